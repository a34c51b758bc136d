"""Finding the articles of a selection."""

from newsloom.core.selection import Selection
from newsloom.cypher.graph import Graph
from newsloom.cypher.lucene import to_lucene


def matching_keys(graph: Graph, selection: Selection) -> list[str]:
    """The keys of the selected articles: the best match first, or without words the newest first."""
    return list(scored_keys(graph, selection))


def scored_keys(graph: Graph, selection: Selection) -> dict[str, float]:
    """Each selected article's key, with the full-text index's score, or 0 where there are no words."""
    filters = {
        "since": selection.period.since,
        "until": selection.period.until,
        "entities": list(selection.entities),
        "sources": [name.lower() for name in selection.sources],
        "languages": list(selection.languages),
    }
    if selection.query is None:
        (found,) = graph.read("search/select", lucene=None, **filters)
    elif lucene := to_lucene(selection.query):
        (found,) = graph.read("search/select", lucene=lucene, **filters)
    else:
        return {}
    return dict(zip(found["keys"], found["scores"], strict=True))
