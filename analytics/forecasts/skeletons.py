"""One month's patterns: TF-IDF-filtered term graphs, gSpan, and the merging of near-duplicates."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from newsloom.analytics.forecasts.gspan import Code, LabelledGraph, OverBudgetError, gspan
from newsloom.analytics.forecasts.patterns import GAP, Distinct, Pattern, overlap
from newsloom.analytics.terms import document_frequencies, tf_idf
from newsloom.analytics.vectors import sparse, top_per_row

KEPT_TERMS = 16
MAX_EDGES = 3
MIN_SUPPORT = 3
SUPPORT_SHARE = 0.01
BUDGET = 400_000
"""Embeddings that one search may make: a count, so that results do not depend on the machine."""
PATTERNS_A_MONTH = range(40, 81)
_SAME_ARTICLES = 0.7
_VARIANTS = 2
"""Patterns that may share an edge, so that one big story does not take up the month."""
_LONGEST_TERM = 40
_AGAINST_ORDER, _IN_ORDER = 0, 1


@dataclass(frozen=True, slots=True)
class LeadingTerms:
    """The terms that an article CONTAINS."""

    source: str | None
    positions: dict[str, list[int]]


@dataclass(frozen=True, slots=True)
class Skeletons:
    holders: dict[Pattern, set[int]]
    """The numbers of each pattern's articles, the most telling pattern first."""
    support: int
    raised: bool
    """Whether the budget forced the support up."""


def mine_skeletons(articles: Sequence[LeadingTerms], budget: int = BUDGET) -> Skeletons:
    vocabulary = sorted({term for article in articles for term in article.positions if _is_word(term)})
    graphs = list(_term_graphs(articles, vocabulary))
    usual = support = max(MIN_SUPPORT, math.ceil(SUPPORT_SHARE * len(articles)))
    while True:
        try:
            found = gspan(_frequent_edges_only(graphs, support), support, MAX_EDGES, budget)
            break
        except OverBudgetError:
            support = math.ceil(support * 1.5)
    holders = {_decode(code, vocabulary): numbers for code, numbers in found.items()}
    return Skeletons(_merge(holders, articles), support, support > usual)


def _is_word(term: str) -> bool:
    return 1 < len(term) <= _LONGEST_TERM and any(map(str.isalpha, term))


def _term_graphs(articles: Sequence[LeadingTerms], vocabulary: list[str]) -> Iterator[set[tuple[int, int]]]:
    """Each article's FOLLOWED_BY edges, between those of its terms that TF-IDF keeps."""
    numbers = {term: number for number, term in enumerate(vocabulary)}
    entries = [
        (len(positions), row, numbers[term])
        for row, article in enumerate(articles)
        for term, positions in article.positions.items()
        if term in numbers
    ]
    values, rows, columns = np.array(entries, dtype=np.int64).reshape(-1, 3).T
    counts = sparse(values, rows, columns, (len(articles), len(vocabulary)))
    everywhere = document_frequencies(counts) > max(len(articles) / 2, MIN_SUPPORT)
    weights = tf_idf(counts)
    weights.data[everywhere[weights.indices]] = 0
    kept = top_per_row(weights, KEPT_TERMS)
    for article, (start, stop) in zip(articles, pairwise(kept.indptr.tolist()), strict=True):
        terms = kept.indices[start:stop].tolist()
        order = sorted((position, term) for term in terms for position in article.positions[vocabulary[term]])
        written = Counter(
            (a, b) for (here, a), (there, b) in pairwise(order) if there - here <= GAP and a != b
        )
        # A pair written both ways keeps its usual order, so that one edge label can hold the direction.
        yield {(a, b) for (a, b), count in written.items() if (count, b) > (written[b, a], a)}


def _frequent_edges_only(graphs: list[set[tuple[int, int]]], support: int) -> list[LabelledGraph]:
    counts = Counter(edge for graph in graphs for edge in graph)
    return [_labelled([edge for edge in graph if counts[edge] >= support]) for graph in graphs]


def _labelled(edges: list[tuple[int, int]]) -> LabelledGraph:
    """No term is in a graph twice, so an edge's label can say whether it leads to the higher term."""
    terms = sorted({term for edge in edges for term in edge})
    labelled = ((terms.index(a), terms.index(b), _IN_ORDER if a < b else _AGAINST_ORDER) for a, b in edges)
    return LabelledGraph.of(terms, labelled)


def _decode(code: Code, vocabulary: list[str]) -> Pattern:
    pairs = (sorted((s.source_label, s.target_label), reverse=s.label == _AGAINST_ORDER) for s in code)
    return Pattern.of((vocabulary[first], vocabulary[second]) for first, second in pairs)


def _merge(holders: dict[Pattern, set[int]], articles: Sequence[LeadingTerms]) -> dict[Pattern, set[int]]:
    """Of patterns with much the same terms or articles, keep the one that says most about most articles."""
    quota = int(np.clip(len(articles) // 5, PATTERNS_A_MONTH[0], PATTERNS_A_MONTH[-1]))
    outlets = Counter(article.source for article in articles)
    kept: dict[Pattern, set[int]] = {}
    uses: Counter[tuple[str, str]] = Counter()
    distinct = Distinct()
    for pattern in sorted(holders, key=lambda p: (-len(holders[p]) * math.sqrt(len(p.terms)), p)):
        numbers = holders[pattern]
        ((outlet, count),) = Counter(articles[number].source for number in numbers).most_common(1)
        # What only one of many outlets writes is its byline, its plug or its house style.
        house_style = (
            outlet is not None and count > 0.8 * len(numbers) and outlets[outlet] < len(articles) / 4
        )
        crowded = any(uses[pair] >= _VARIANTS for pair in pattern.pairs)
        if house_style or crowded or distinct.resembles(pattern):
            continue
        if all(overlap(numbers, others) < _SAME_ARTICLES for others in kept.values()):
            kept[pattern] = numbers
            distinct.add(pattern)
            uses.update(pattern.pairs)
            if len(kept) == quota:
                break
    return kept
