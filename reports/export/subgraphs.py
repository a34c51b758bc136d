"""The two subgraphs: entities that appear together, and articles with what they are linked to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from newsloom.cypher.graph import Row
from newsloom.reports.export.entities import Entity, mentions_of
from newsloom.reports.export.graphml import Edge, Node, Subgraph
from newsloom.reports.export.selection import Chosen

Pair = tuple[int, int]

_NODE_TYPES = {"label": str, "type": str, "articles": int, "first_day": str, "last_day": str}


def network(chosen: Chosen, entities: Sequence[Entity]) -> Subgraph:
    """An edge weighs the number of originals that name both of its ends."""
    pairs: Counter[Pair] = Counter()
    for key, named in mentions_of(chosen, entities):
        if key in chosen.originals:
            pairs.update(combinations([number for number, _ in named], 2))

    jaccards = {
        (one, other): round(both / max(both, entities[one].originals + entities[other].originals - both), 4)
        for (one, other), both in pairs.items()
    }
    edges = (
        (f"n{pair[0]}", f"n{pair[1]}", {"weight": pairs[pair], "jaccard": jaccards[pair], "rank": rank})
        for pair, rank in _ranks(jaccards)
    )
    edge_types = {"weight": float, "jaccard": float, "rank": int}
    return Subgraph(False, _NODE_TYPES, edge_types, _entity_nodes(entities), edges)


def _ranks(strengths: Mapping[Pair, float]) -> Iterator[tuple[Pair, int]]:
    """Each edge's best place among those of either end. Frequent names all meet, so a drawing needs this."""
    stronger: Counter[int] = Counter()
    for pair in sorted(strengths, key=lambda pair: (-strengths[pair], pair)):
        stronger.update(pair)
        yield pair, min(stronger[end] for end in pair)


def linked_articles(chosen: Chosen, entities: Sequence[Entity]) -> Subgraph:
    links = _Links(chosen, entities)
    node_types = _NODE_TYPES | dict.fromkeys(["article", "lang", "url"], str)
    return Subgraph(True, node_types, {"relationship": str, "weight": float}, links.nodes(), links.edges())


class _Links:
    def __init__(self, chosen: Chosen, entities: Sequence[Entity]) -> None:
        self._chosen = chosen
        self._entities = entities
        self._written: set[str] = set()
        self._links: dict[tuple[str, str], str] = {}

    def nodes(self) -> Iterator[Node]:
        yield from _entity_nodes(self._entities)
        for keys in self._chosen.batches("Exporting articles"):
            for row in self._chosen.graph.read("export/links", keys=keys):
                for id, data in self._nodes_of(row):
                    if id not in self._written:
                        self._written.add(id)
                        yield id, data

    def edges(self) -> Iterator[Edge]:
        for (source, target), relationship in self._links.items():
            if target in self._written:
                yield source, target, {"relationship": relationship, "weight": 1}
        for key, named in mentions_of(self._chosen, self._entities):
            for number, mentions in named:
                yield key, f"n{number}", {"relationship": "MENTIONS", "weight": mentions}

    def _nodes_of(self, row: Row) -> Iterator[Node]:
        key, event, story = row["key"], row["event"], row["story"]
        days = {"first_day": row["day"], "last_day": row["day"]}
        about = {"article": row["id"], "lang": row["lang"], "url": row["url"]}
        yield key, {"label": row["label"], "type": "article", "articles": 1, **days, **about}
        if row["original"]:
            self._links[key, row["original"]] = "COPY_OF"
        if row["source"]:
            self._links[key, f"source:{row['source']}"] = "FROM"
            yield f"source:{row['source']}", {"label": row["source"], "type": "source"}
        if event:
            self._links[key, event["id"]] = "REPORTS"
            yield _finding_node(event, "event")
        if story:
            self._links[event["id"], story["id"]] = "PART_OF"
            yield _finding_node(story, "story")


def _finding_node(finding: Row, kind: str) -> Node:
    days = {"first_day": finding["start"], "last_day": finding["end"]}
    return finding["id"], {
        "label": finding["title"],
        "type": kind,
        "articles": finding["article_count"],
        **days,
    }


def _entity_nodes(entities: Sequence[Entity]) -> Iterator[Node]:
    for number, entity in enumerate(entities):
        days = {"first_day": entity.first_day, "last_day": entity.last_day}
        yield f"n{number}", {"label": entity.name, "type": entity.type, "articles": entity.originals, **days}
