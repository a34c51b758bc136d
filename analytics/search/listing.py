"""Search, and read one article."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args
from zoneinfo import ZoneInfo

from newsloom.analytics.search.selection import Search
from newsloom.analytics.search.snippets import Span, finder, snippet
from newsloom.core.batches import batched
from newsloom.core.errors import InputError
from newsloom.core.search import Hit, Hits, Order, StoredArticle
from newsloom.core.selection import Selection
from newsloom.cypher.graph import Graph, Row

_ARTICLES_AT_ONCE = 500


def search(
    graph: Graph, selections: Sequence[Selection], order: Order, limit: int | None, zone: ZoneInfo
) -> Hits:
    if order not in get_args(Order):
        raise InputError(f"There is no order called {order!r}. Choose from {', '.join(get_args(Order))}.")
    wanted = Search.of(graph, selections)
    scores, total = wanted.run(graph, order, limit)
    words = finder(wanted.texts)

    def hit(row: Row) -> Hit:
        text, marks = snippet(row["text"], words, _in_text(row))
        return Hit(
            **_listed(row, zone), snippet=text, marks=marks, score=round(scores[row["listed"]["key"]], 3)
        )

    return Hits(map(hit, _read(graph, list(scores), wanted.names)), total)


def read_article(graph: Graph, key: str, zone: ZoneInfo) -> StoredArticle:
    with graph.lock("findings"):
        (details,) = graph.read("search/article", key=key)
        (row,) = _read(graph, [key], [])
    details["columns"] = dict(details["columns"])
    return StoredArticle(**_listed(row, zone), **details, text=row["text"])


def _read(graph: Graph, keys: list[str], names: list[str]) -> Iterator[Row]:
    with graph.lock("findings"):
        for batch in batched(keys, _ARTICLES_AT_ONCE):
            yield from graph.read("search/read", keys=batch, names=names)


def _listed(row: Row, zone: ZoneInfo) -> dict[str, Any]:
    return {**row["listed"], "published": row["time"].astimezone(zone) if row["time"] else row["day"]}


def _in_text(row: Row) -> list[Span]:
    """The stored offsets count the title's line too."""
    title = len(row["listed"]["title"]) + 1
    return [(start - title, start - title + len(text)) for start, text in row["mentions"] if start >= title]
