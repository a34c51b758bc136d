"""A block's KeyGraph: the entities, nouns and phrases of the articles that name a peaking entity."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from newsloom.analytics.bursts.detection import PeakingBlock
from newsloom.analytics.bursts.leads import Lead, noun_phrases
from newsloom.analytics.bursts.peaks import Peak
from newsloom.analytics.sentences import outlet_key
from newsloom.analytics.vectors import Floats
from newsloom.language.spelling import fold

Kind = Literal["peak", "entity", "phrase"]

_MOST_PEAKS = 150
_OTHER_NODES = (30, 4)
"""Beside the peaking entities: so many, and so many more for each of them."""


@dataclass(frozen=True, slots=True)
class Node:
    label: str
    kind: Kind
    key: str
    """An entity's identity, which other blocks share; for a phrase, its label."""
    name: str | None = None
    """The name of its Entity in the graph."""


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
        outlets = {
            outlet_key(stream.source_names[source]) for source in set(stream.sources[articles].tolist())
        }

        # Entities are counted in all of the text and phrases in its lead, so each kind weighs half.
        shares: list[dict[int | str, float]] = [
            {
                item: count / (2 * total)
                for counts in both
                for total in [counts.total()]
                for item, count in counts.items()
            }
            for both in zip(entities, phrases, strict=True)
        ]
        peaking = [peak.entity for peak in peaks]
        credits = {e for e, written in spellings.items() if outlet_key(stream.names[min(written)]) in outlets}
        items = [
            *peaking,
            *_heaviest(shares, {*peaking, *credits}, _OTHER_NODES[0] + _OTHER_NODES[1] * len(peaks)),
        ]
        nodes = [
            Node(item, "phrase", item)
            if isinstance(item, str)
            else _entity_node(block, item, spellings[item], "peak" if number < len(peaks) else "entity")
            for number, item in enumerate(items)
        ]
        return cls(
            block, peaks, articles, nodes, np.array([[s.get(item, 0) for item in items] for s in shares])
        )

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


def _heaviest(shares: list[dict[int | str, float]], without: set[int], count: int) -> list[int | str]:
    """The items that two articles or more hold, by their total significance."""
    values: defaultdict[int | str, list[float]] = defaultdict(list)
    for article in shares:
        for item, share in article.items():
            values[item].append(share)
    shared = [item for item, found in values.items() if len(found) > 1 and item not in without]
    return sorted(shared, key=lambda item: (-sum(values[item]), isinstance(item, str), item))[:count]


def _entity_node(block: PeakingBlock, entity: int, written: Counter[int], kind: Kind) -> Node:
    stream = block.view.stream
    name = stream.names[max(written, key=lambda name: (stream.identity[name] == entity, written[name], name))]
    return Node(stream.aliases.get(fold(name), name), kind, stream.identities[entity], name)
