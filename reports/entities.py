"""The leading people, places and organisations, and which of them are named together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt
from statistics import mode

from newsloom.cypher.graph import Graph
from newsloom.reports.articles import Article, Library, originals
from newsloom.reports.links import page_name

TYPES = {"person": "People", "organisation": "Organisations", "place": "Places"}
PER_TYPE = 16
CANDIDATES = 150


@dataclass(frozen=True, slots=True, eq=False)
class Entity:
    name: str
    type: str
    page: str
    other_names: list[str]
    articles: frozenset[Article]
    """The originals that mention it."""

    @property
    def lang(self) -> str:
        return mode(sorted(article.lang for article in self.articles))


@dataclass(frozen=True, slots=True)
class Tie:
    first: Entity
    second: Entity
    articles: int

    @property
    def strength(self) -> float:
        """The cosine of the two sets of articles, so that the commonest name is not closest to all."""
        return self.articles / sqrt(len(self.first.articles) * len(self.second.articles))


def read_entities(graph: Graph, library: Library) -> list[Entity]:
    """The most mentioned of each type, the most mentioned first."""
    articles = originals(library.covered.values())
    rows = graph.read("report/entities", keys=[article.key for article in articles], limit=CANDIDATES)
    # An outlet names itself in every article, which does not make it news.
    outlets = {_bare(article.source) for article in library.covered.values() if article.source}
    found = [
        Entity(
            name=row["name"],
            type=row["type"],
            page=page_name("entity", row["name"]),
            other_names=[name for name in row["names"] if name != row["name"]],
            articles=frozenset(articles[place] for group in row["groups"] for place in group),
        )
        for row in rows
        if _bare(row["name"]) not in outlets
    ]
    found.sort(key=lambda entity: (-len(entity.articles), entity.name))
    leading = {e for kind in TYPES for e in [each for each in found if each.type == kind][:PER_TYPE]}
    return [entity for entity in found if entity in leading]


def closest_ties(entities: Sequence[Entity]) -> dict[Entity, list[Tie]]:
    """Each entity's ties, the strongest first, with that entity as `first`."""
    ties: dict[Entity, list[Tie]] = {entity: [] for entity in entities}
    for one, other in combinations(entities, 2):
        if shared := len(one.articles & other.articles):
            ties[one].append(Tie(one, other, shared))
            ties[other].append(Tie(other, one, shared))
    return {entity: sorted(own, key=lambda tie: -tie.strength) for entity, own in ties.items()}


def _bare(outlet: str) -> str:
    return outlet.casefold().partition(" (")[0].removeprefix("the ")
