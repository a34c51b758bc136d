"""An entity's weighted degree, block by block, as Cypher sums it."""

from collections.abc import Sequence
from datetime import date

from newsloom.analytics.bursts.blocks import DAY, MONDAY, Blocks, day_of, midnight
from newsloom.analytics.search.names import identify
from newsloom.core.bursts import Degree
from newsloom.core.errors import InputError
from newsloom.core.results import Period, Results
from newsloom.core.settings import Settings
from newsloom.cypher.graph import Graph
from newsloom.language.spelling import unaliased

MOST_BLOCKS = 200_000

Series = dict[int, tuple[float, int]]
"""For the start of each block in which the entity is named: its degree, and its number of articles."""


def degree_series(
    graph: Graph, entity: str, period: Period, block: str | None, settings: Settings
) -> Results[Degree]:
    """Every block of the period in which the workspace has articles, or lies between two that have."""
    blocks = Blocks.suiting(graph, block or settings.bursts.block, settings.zone)
    with graph.lock("findings"):
        name = identify(graph, unaliased(entity, settings.aliases)).name
        (span,) = graph.read("bursts/span")
        if span["first"] is None:
            return Results[Degree]()
        since, until = (
            max(period.since or date.min, span["first"]),
            min(period.until or date.max, span["last"]),
        )
        starts = range(blocks.floor(midnight(since)), midnight(until) + DAY, blocks.seconds)
        if len(starts) > MOST_BLOCKS:
            raise InputError(
                f"That series would have {len(starts):,} blocks, and the limit is {MOST_BLOCKS:,}. "
                "Choose a shorter period or a longer block."
            )
        (series,) = read_series(graph, [(name, starts)], blocks) if since <= until else [None]
    if series is None:
        return Results[Degree]()
    return Results[Degree](Degree(blocks.shown(start), *series.get(start, (0.0, 0))) for start in starts)


def read_series(graph: Graph, requests: Sequence[tuple[str, range]], blocks: Blocks) -> list[Series]:
    """For each name of an Entity and starts of blocks, the series over the days that those blocks touch."""
    rows = graph.read(
        "bursts/series",
        requests=[
            {"name": name, "since": day_of(starts[0]), "until": day_of(starts[-1] + blocks.seconds - 1)}
            for name, starts in requests
        ],
        seconds=blocks.seconds,
        origin=MONDAY,
        zone=blocks.zone.key,
    )
    columns = [zip(row["starts"], row["degrees"], row["articles"], strict=True) for row in rows]
    return [{start: (round(degree, 3), articles) for start, degree, articles in found} for found in columns]
