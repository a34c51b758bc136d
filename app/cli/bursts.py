"""`newsloom bursts`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import (
    TABLE_ROWS,
    json_option,
    limit_option,
    period_options,
    row_limit,
    topic_option,
)
from newsloom.cli.output import print_json, print_table, warn_if_stale, when
from newsloom.core.bursts import BLOCK_SECONDS, Burst, Degree

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

_BARS = 40
_BAR_WIDTH = 24


@click.command()
@click.option("--series", "entity", metavar="ENTITY", help="Plot this entity's weighted degree instead.")
@click.option("--block", type=click.Choice(list(BLOCK_SECONDS)), help="The block of the series.")
@period_options
@limit_option(f"{TABLE_ROWS} bursts in a table, all in JSON; all the blocks of a series")
@json_option
@topic_option
@pass_workspace
def bursts(
    workspace: "Workspace",
    entity: str | None,
    block: str | None,
    topic: str | None,
    since: str | None,
    until: str | None,
    limit: int | None,
    as_json: bool,
) -> None:
    """List bursts of attention to a person, place or organisation, the most unusual first.

    Example: newsloom bursts --since 7d
    """
    if entity is None:
        if block:
            raise click.UsageError("--block goes with --series. For bursts, set block under [bursts].")
        found = workspace.bursts(since=since, until=until, limit=row_limit(limit, as_json), topic=topic)
        (print_json if as_json else _print_bursts)(found)
        warn_if_stale(workspace, "bursts")
        return
    if topic:
        raise click.UsageError("--topic narrows the list of bursts, not a series. Leave one of them out.")
    series = workspace.degree_series(entity, since=since, until=until, block=block)
    (print_json if as_json else _plot)(series if limit is None else series[max(0, len(series) - limit) :])


def _print_bursts(found: Sequence[Burst]) -> None:
    print_table(
        ["id", "start", "score", "articles", "entities", "headline"],
        [
            [b.id, when(b.start), b.score, len(b.articles), ", ".join(b.entities[:3]), b.headline]
            for b in found
        ],
        empty="No bursts.",
    )


def _plot(series: Sequence[Degree]) -> None:
    """A bar for each block or, in a long series, for the highest block of each stretch."""
    step = max(1, -(-len(series) // _BARS))
    shown = [max(series[i : i + step], key=lambda block: block.degree) for i in range(0, len(series), step)]
    scale = _BAR_WIDTH / (max((block.degree for block in shown), default=0) or 1)
    print_table(
        ["block" if step == 1 else f"highest of {step} blocks", "articles", "degree", ""],
        [[when(b.start), b.articles, round(b.degree, 1), "█" * round(b.degree * scale)] for b in shown],
        empty="No articles in that period.",
    )
