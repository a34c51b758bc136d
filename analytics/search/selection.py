"""The articles that selections choose. An article must satisfy all of them."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from newsloom.analytics.search.names import UnknownNameError, did_you_mean, identify, look_up
from newsloom.core.search import Order
from newsloom.core.selection import Selection
from newsloom.cypher import lucene
from newsloom.cypher.graph import Graph
from newsloom.language.searchable import name_code, spellings

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Search:
    """Selections, with their names looked up."""

    parameters: dict[str, Any] | None
    """Those of cypher/search/select.cypher, or None if nothing can match."""
    texts: list[str]
    names: list[str]
    """The words and entities to point out in what is found."""

    @classmethod
    def of(cls, graph: Graph, selections: Sequence[Selection]) -> Self:
        queries = [selection.query for selection in selections if selection.query is not None]
        known = look_up(graph, (name for query in queries for name in lucene.possible_names(query)))
        translated = {typed: name.translations for typed, name in known.items() if name.translations}
        codes = {typed: list(map(name_code, names)) for typed, names in translated.items()}
        entities = [_all_names(graph, typed) for selection in selections for typed in selection.entities]
        query = lucene.to_lucene(queries, spellings, codes, [list(map(name_code, e)) for e in entities])
        return cls(
            None
            if query is None
            else {"lucene": query or None, "worded": bool(queries), **population(graph, selections)},
            [text for typed in queries for text in lucene.texts(typed)],
            [name for names in (*entities, *translated.values()) for name in names],
        )

    def run(
        self, graph: Graph, order: Order = "best", limit: int | None = None
    ) -> tuple[dict[str, float], int]:
        """The first keys, each with the index's score or 0 where there are no words, and how many match."""
        if self.parameters is None:
            return {}, 0
        (found,) = graph.read("search/select", order=order, limit=limit, **self.parameters)
        return dict(zip(found["keys"], found["scores"], strict=True)), found["total"]


def scored_keys(graph: Graph, *selections: Selection) -> dict[str, float]:
    """Every selected article's key and score: the best match first, or without words the newest first."""
    return Search.of(graph, selections).run(graph)[0]


def population(graph: Graph, selections: Sequence[Selection]) -> dict[str, Any]:
    """The days, sources and languages that the selections leave open. None narrows nothing."""
    since: list[date] = [s.period.since for s in selections if s.period.since]
    until: list[date] = [s.period.until for s in selections if s.period.until]
    return {
        "since": max(since, default=None),
        "until": min(until, default=None),
        "sources": _shared(stored_sources(graph, s.sources) for s in selections if s.sources),
        "languages": _shared({code.lower() for code in s.languages} for s in selections if s.languages),
    }


def stored_sources(graph: Graph, typed: Sequence[str]) -> set[str]:
    """The sources of those names, in any case."""
    found = graph.read("search/sources", typed=list(typed))
    for row in found:
        if not row["names"]:
            hint = did_you_mean(row["near"], otherwise="`counts --by source` lists them.")
            _log.warning("No article is from %r. %s", row["typed"], hint)
    return {name for row in found for name in row["names"]}


def _shared(choices: Iterable[set[str]]) -> list[str] | None:
    sets = list(choices)
    return sorted(set.intersection(*sets)) if sets else None


def _all_names(graph: Graph, typed: str) -> list[str]:
    try:
        known = identify(graph, typed)
    except UnknownNameError as error:  # A topic may name someone who is not in the news yet.
        _log.warning("%s", error)
        return []
    return known.variants + known.translations
