"""Bring the stored matches between languages up to date with the stored articles."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache

import numpy as np

from newsloom.analytics.crosslingual.anchors import anchors
from newsloom.analytics.crosslingual.matching import Choice, Lead, Pair, choose, counterparts
from newsloom.analytics.crosslingual.scope import REACH, around, compared_languages, mixed_days
from newsloom.analytics.sentences import without_dateline
from newsloom.analytics.vectors import STORED_VECTOR
from newsloom.core.batches import batched
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import Changes, mark_done
from newsloom.cypher.graph import Graph, Row, Transaction
from newsloom.language.multilingual import embed

_LEAD_CHARACTERS = 700
_EMBEDDED_AT_ONCE = 128


def update_crosslingual(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    before = graph.read("crosslingual/last_compared")[0]["languages"]
    languages = compared_languages(graph) if settings.join_languages else []
    links: list[list[object]] = []
    if languages or before:
        # A new article changes what those in reach choose, and so whose choices are mutual.
        days = around(changes.days, 2 * REACH) if languages == before else None
        found = _match(graph, days, languages, settings.ingest.conda_channel, progress)
        (row,) = graph.read("crosslingual/links", days=None if days is None else sorted(days))
        stored = {(key, other): score for key, other, score in row["links"]}
        links = [[*pair, found.get(pair)] for pair in found | stored if found.get(pair) != stored.get(pair)]

    def store(transaction: Transaction) -> None:
        transaction.run("crosslingual/store", links=links, revision=changes.revision)
        transaction.run("crosslingual/compared", languages=languages)
        mark_done(transaction, "crosslingual", changes.revision)

    with graph.lock("findings"):
        graph.transaction(store)


def _match(
    graph: Graph, days: Collection[date] | None, languages: list[str], channel: str, progress: Progress
) -> dict[Pair, float]:
    """The counterparts of the articles of `days`, or of all days."""
    # One reach for those who choose, one for what they choose from, and one to tell whether that is mixed.
    near = None if days is None else sorted(around(days, 3 * REACH))
    rows = graph.read("crosslingual/days", days=near, languages=languages)
    mixed = set(mixed_days({row["day"]: row["languages"] for row in rows}))
    wanted = mixed if days is None else mixed.intersection(days)
    choosing = sorted(around(wanted) & mixed)
    _embed(graph, sorted(around(choosing) & mixed), languages, progress)

    @lru_cache(maxsize=2 * REACH + 1)
    def leads_of(day: date) -> list[Lead]:
        return [
            _lead(row, channel) for row in graph.read("crosslingual/read_day", day=day, languages=languages)
        ]

    choices: dict[Pair, Choice] = {}
    keys: set[str] = set()
    with progress.task("Matching languages", len(choosing)) as advance:
        for day in choosing:
            nearby = [lead for other in sorted(around([day]) & mixed) for lead in leads_of(other)]
            choices.update(choose(leads_of(day), nearby))
            keys.update(lead.key for lead in leads_of(day) if day in wanted)
            advance(1)
    return {pair: score for pair, score in counterparts(choices).items() if pair[0] in keys}


def _embed(graph: Graph, days: Sequence[date], languages: list[str], progress: Progress) -> None:
    """Vectors are stored batch by batch, so an interrupted run loses little."""
    rows = graph.read("crosslingual/unembedded", days=days, languages=languages, characters=_LEAD_CHARACTERS)
    with progress.task("Reading across languages", len(rows)) as advance:
        for batch in batched(rows, _EMBEDDED_AT_ONCE):
            vectors = embed([f"{row['title']} {without_dateline(row['lead'])}".strip() for row in batch])
            packed = [
                [row["key"], row["digest"], vector.astype(STORED_VECTOR).tobytes()]
                for row, vector in zip(batch, vectors, strict=True)
            ]
            graph.write("crosslingual/store_vectors", vectors=packed)
            advance(len(batch))


def _lead(row: Row, channel: str) -> Lead:
    shared = sorted(anchors(row["terms"], row["entities"], row["lang"], channel))
    return Lead(row["key"], row["lang"], np.frombuffer(row["vector"], STORED_VECTOR), shared)
