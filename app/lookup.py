"""From what a user types to the one article or entity that it names."""

from collections.abc import Collection

from newsloom.analytics.search.names import identify
from newsloom.core.errors import InputError
from newsloom.cypher.graph import Graph
from newsloom.ingest.removal import find_article
from newsloom.language.searchable import loosely


def article_key(graph: Graph, typed: str, among: Collection[str] = ()) -> str:
    """The key of the article with this id, key or URL. Of several, it is the one `among` these keys."""
    found = find_article(graph, typed, among)
    if id := found.get("correction"):
        raise InputError(f"The article {typed!r} is excluded. `newsloom correct undo {id}` brings it back.")
    return str(found["key"])


def entity_names(graph: Graph, typed: str) -> tuple[str, list[str]]:
    """The stored spelling of a name, and all the names of its entity, the usual one first."""
    from newsloom.analytics.entities import unwritten_surname

    known = identify(graph, typed)
    names = list(dict.fromkeys([known.name, *known.variants]))
    alike = (name for name in names if loosely(name) == loosely(typed))
    spelling = typed if typed in names else next(alike, known.name)
    surname = unwritten_surname(graph, known.name)
    return spelling, [*names, surname] if surname else names
