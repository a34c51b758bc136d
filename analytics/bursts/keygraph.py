"""A block's KeyGraph: the entities, nouns and phrases of the articles that name a peaking entity."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from newsloom.analytics.bursts.detection import PeakingBlock
from newsloom.analytics.bursts.leads import Lead, noun_phrases
from newsloom.analytics.bursts.peaks import Peak
from newsloom.analytics.bursts.stream import Stream
from newsloom.analytics.vectors import Floats
from newsloom.language.spelling import fold

Kind = Literal["peak", "entity", "phrase"]

_MOST_PEAKS = 150
_OTHER_NODES = 30
_NODES_PER_PEAK = 4

_Item = int | str
"""An entity's identity, or a phrase."""


@dataclass(frozen=True, slots=True)
class Node:
    label: str
    kind: Kind
    key: str
    """An entity's identity, which other blocks share; for a phrase, its label."""
    name: str | None = None
    """The name of its Entity in the graph."""
    is_outlet: bool = False
    """Outlets are mostly named to credit them, so they are left out unless they peak."""


@dataclass(frozen=True, slots=True)
class KeyGraph:
    block: PeakingBlock
    peaks: list[Peak]
    """Peak i is node i."""
    articles: list[int]
    nodes: list[Node]
    significance: Floats
    """Articles x nodes: the paper's S."""

    @classmethod
    def of(cls, block: PeakingBlock, leads: Mapping[str, Lead]) -> Self:
        stream, peaks = block.view.stream, block.peaks[:_MOST_PEAKS]
        articles = sorted({article for peak in peaks for article in peak.articles})
        entities, spellings = _entities(block, articles)
        names = [stream.names[name] for written in spellings.values() for name in written]
        phrases = noun_phrases([leads[stream.keys[article]] for article in articles], names)
        shares = [_halved(found) | _halved(written) for found, written in zip(entities, phrases, strict=True)]

        known = stream.outlets(block.view.first, articles[-1] + 1)
        outlets = {entity for entity, written in spellings.items() if not known.isdisjoint(written)}
        peaking = [peak.entity for peak in peaks]
        room = _OTHER_NODES + _NODES_PER_PEAK * len(peaks)
        others = _heaviest(shares, {*peaking, *outlets}, room)
        nodes = [_entity_node(stream, item, spellings[item], "peak", item in outlets) for item in peaking] + [
            Node(item, "phrase", item)
            if isinstance(item, str)
            else _entity_node(stream, item, spellings[item])
            for item in others
        ]
        significance = [[share.get(item, 0.0) for item in (*peaking, *others)] for share in shares]
        return cls(block, peaks, articles, nodes, np.array(significance))

    def weights(self, rows: list[int] | slice = slice(None)) -> Floats:
        """The paper's W: each article that holds both i and j adds S(i) + S(j) to their edge."""
        significance = self.significance[rows]
        one_way = significance.T @ (significance > 0)
        weights: Floats = one_way + one_way.T
        np.fill_diagonal(weights, 0)
        return weights


def _entities(block: PeakingBlock, articles: list[int]) -> tuple[list[Counter[int]], dict[int, Counter[int]]]:
    """How often each article names each entity, and in how many articles each entity has each name."""
    view, stream = block.view, block.view.stream
    counts: list[Counter[int]] = []
    spellings: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for article in articles:
        part = stream.mentions(article, article + 1)
        names = stream.mentioned[part]
        counts.append(Counter())
        for name, entity, count in zip(
            names.tolist(), view.entities(part).tolist(), stream.counts[part].tolist(), strict=True
        ):
            counts[-1][entity] += count
            spellings[entity][name] += 1
    return counts, spellings


def _halved(counts: Counter[int] | Counter[str]) -> dict[_Item, float]:
    """Entities are counted in all of a text and phrases in its lead, so each kind gets half of its weight."""
    total = 2 * counts.total()
    return {item: count / total for item, count in counts.items()}


def _heaviest(shares: list[dict[_Item, float]], without: set[int], count: int) -> list[_Item]:
    """The items that two articles or more hold, by their total significance."""
    values: defaultdict[_Item, list[float]] = defaultdict(list)
    for article in shares:
        for item, share in article.items():
            values[item].append(share)
    shared = [item for item, found in values.items() if len(found) > 1 and item not in without]
    return sorted(shared, key=lambda item: (-sum(values[item]), isinstance(item, str), item))[:count]


def _entity_node(
    stream: Stream, entity: int, written: Counter[int], kind: Kind = "entity", is_outlet: bool = False
) -> Node:
    name = stream.names[max(written, key=lambda name: (stream.identity[name] == entity, written[name], name))]
    return Node(stream.aliases.get(fold(name), name), kind, stream.identities[entity], name, is_outlet)
