"""gSpan, PrefixSpan and RuleGen against brute force."""

from collections import Counter, defaultdict
from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.forecasts.gspan import LabelledGraph, OverBudgetError, gspan
from newsloom.analytics.forecasts.sequences import Width, prefixspan, rulegen

ITEMS = 3


@st.composite
def graphs(draw):
    labels = draw(st.lists(st.integers(0, 1), min_size=2, max_size=5))
    pairs = draw(st.sets(st.sampled_from(list(combinations(range(len(labels)), 2))), max_size=6))
    return labels, [(a, b, draw(st.integers(0, 1))) for a, b in sorted(pairs)]


def canonical(labels, edges):
    vertices = {vertex for edge in edges for vertex in edge[:2]}
    return min(
        (
            tuple(labels[vertex] for vertex in order),
            tuple(sorted((*sorted((order.index(a), order.index(b))), label) for a, b, label in edges)),
        )
        for order in permutations(vertices)
    )


def is_connected(edges):
    reached = set(edges[0][:2])
    for a, b, _ in edges * len(edges):
        if reached & {a, b}:
            reached |= {a, b}
    return all(a in reached for a, _, _ in edges)


@given(st.lists(graphs(), min_size=1, max_size=4), st.integers(1, 2))
def test_gspan_finds_each_frequent_subgraph_once(database, support):
    expected = defaultdict(set)
    for number, (labels, edges) in enumerate(database):
        for size in range(1, len(edges) + 1):
            for chosen in filter(is_connected, combinations(edges, size)):
                expected[canonical(labels, chosen)].add(number)

    found = []
    for code, holders in gspan([LabelledGraph.of(*graph) for graph in database], support).items():
        labels = {0: code[0].source_label} | {step.target: step.target_label for step in code}
        found.append((canonical(labels, [(s.source, s.target, s.label) for s in code]), sorted(holders)))

    assert sorted(found) == sorted((g, sorted(held)) for g, held in expected.items() if len(held) >= support)


def test_gspan_gives_up_on_a_clique_past_its_budget():
    clique = LabelledGraph.of([0] * 12, [(a, b, 0) for a, b in combinations(range(12), 2)])
    with pytest.raises(OverBudgetError):
        gspan([clique], 1, budget=10_000)


databases = st.lists(
    st.lists(st.frozensets(st.integers(0, ITEMS - 1)), min_size=3, max_size=3), min_size=1, max_size=5
)


def as_array(database):
    return np.array([[[item in day for item in range(ITEMS)] for day in days] for days in database])


def subsequences(days):
    found = {()}
    for day in days:
        subsets = [part for size in range(1, ITEMS + 1) for part in combinations(sorted(day), size)]
        found |= {(*prefix, part) for prefix in found for part in subsets}
    return found - {()}


@given(databases, st.integers(1, 3))
def test_prefixspan_counts_every_frequent_subsequence(database, support):
    counts = Counter(found for days in database for found in subsequences(days))
    assert prefixspan(as_array(database), support) == {s: n for s, n in counts.items() if n >= support}


@given(databases)
def test_widths_only_leave_sequences_out(database):
    narrow = prefixspan(as_array(database), 1, [Width(later=1, together=1)])
    assert narrow.items() <= prefixspan(as_array(database), 1).items()
    assert len(narrow) <= 3 * ITEMS


@given(databases)
def test_rulegen_gives_every_confident_rule(database):
    frequent = prefixspan(as_array(database), 2)
    expected = {
        (part, whole, frequent[whole], frequent[whole] / frequent[part])
        for whole in frequent
        for part in subsequences(whole) - {whole}
        if frequent[whole] / frequent[part] >= 0.7
    }
    assert sorted(rulegen(frequent, 0.7)) == sorted(expected)
