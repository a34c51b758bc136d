"""The sparse walk and the vertex weights, against the paper's formulas written out."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.keywords.candidates import Candidate
from newsloom.analytics.keywords.contrast import keyness
from newsloom.analytics.keywords.extraction import Ranking
from newsloom.analytics.keywords.hypergraph import FEEDBACK, MOST_ROUNDS, Hypergraph, walk
from newsloom.analytics.keywords.press import Press, Text
from newsloom.analytics.keywords.weights import Background, Words
from newsloom.language.document import Document


def dense_walk(incidence, first_weights, factors):
    count = len(first_weights)
    scores, weights = np.full(count, 1 / count), first_weights
    for _ in range(MOST_ROUNDS):
        weighted = incidence * weights[:, None]
        edge_weights = (1 + weighted.sum(axis=0)) / incidence.sum(axis=0) ** 2 * factors
        degrees = incidence @ edge_weights
        steps = (
            np.diag(1 / np.where(degrees > 0, degrees, 1))
            @ incidence
            @ np.diag(edge_weights)
            @ np.diag(1 / weighted.sum(axis=0))
            @ weighted.T
        )
        np.fill_diagonal(steps, 0)
        steps[steps.sum(axis=1) == 0] = 1
        steps /= steps.sum(axis=1, keepdims=True)
        scores, previous = 0.85 * steps.T @ scores + 0.15 / count, scores
        if np.abs(scores - previous).max() < 1e-4:
            break
        weights = (1 - FEEDBACK) * first_weights + FEEDBACK * first_weights.sum() * scores
    return scores


@st.composite
def hypergraphs(draw):
    weights = draw(st.lists(st.floats(0.01, 1), min_size=2, max_size=12))
    edges = draw(st.lists(st.sets(st.integers(0, len(weights) - 1), min_size=2), max_size=8))
    factors = [draw(st.just(1.0) | st.just(0.0) | st.floats(0.01, 1)) for _ in edges]
    incidence = np.array([[vertex in edge for edge in edges] for vertex in range(len(weights))], dtype=float)
    return incidence, np.array(weights), np.array(factors)


@given(hypergraphs())
def test_the_walk_is_the_dense_computation(case):
    incidence, weights, factors = case
    vertices, edges = np.nonzero(incidence)
    found = walk(Hypergraph(vertices, edges, weights, factors))
    assert found.scores == pytest.approx(dense_walk(*case), abs=1e-8)
    assert found.scores.sum() == pytest.approx(1)
    # The flows explain all of a score but the restart, which is the same for every vertex.
    assert np.ptp(found.scores - np.bincount(vertices, found.flows, len(weights))) < 1e-12


def words_of(text, classes, lang="en"):
    """One-letter words. Each line is a paragraph of one sentence, and the first is the title."""
    starts = np.array([place for place, char in enumerate(text) if char.isalpha()])
    bounds = np.cumsum([0, *(len(line.split()) for line in text.split("\n"))])
    document = Document(text, np.column_stack([starts, starts + 1]), text.split(), bounds)
    return Words(Press([Text("key", "id", lang, document, classes, [])]), Background.of([["a"], ["a", "b"]]))


def test_a_weight_has_the_papers_four_parts():
    words = words_of("a b\nc a d\nc c e", "NANNTNNx")
    assert words.keys == ["a", "b", "c", "d"]
    assert words.span == pytest.approx([4 / 8 * 2 / 3, 1 / 8 / 3, 5 / 8 * 2 / 3, 1 / 8 / 3])
    assert words.location == pytest.approx([1, 1, 1 - 2 / 8, 1 - 4 / 8])
    assert words.part_of_speech == pytest.approx([1, 0.2, 1, 0.5])
    tf_idf = np.array([2 * math.log(102 / 3), math.log(102 / 2), 3 * math.log(102), math.log(102)])
    rest = 0.2 * (words.span + words.location + words.part_of_speech)
    assert words.weights() == pytest.approx(0.4 * tf_idf / tf_idf.max() + rest)

    # What the other press also says weighs less, and never less than nothing.
    cross = tf_idf * (1 + np.log([4 / 4, 4 / 1, 4 / 2, 4 / 1]))
    assert words.weights(3, np.array([3, 0, 1, 0])) == pytest.approx(0.4 * cross / cross.max() + rest)


def test_sentences_and_translations_are_the_hyperedges():
    one, other = words_of("a b\nc a a\nd", "NNNNNN"), words_of("e f\nf g", "NNNN", "vi")
    ranking = Ranking([one, other], [{0: Candidate("b", None, [(1, 2)]), 1: Candidate("f", None, [(1, 2)])}])
    graph, names = ranking.graph, np.array([*one.keys, *other.keys])
    assert ["".join(names[graph.vertices[graph.edges == edge]]) for edge in range(5)] == [
        "ab",
        "ac",
        "ef",
        "fg",
        "bf",
    ]
    spread = abs(one.tf_idf[1] - other.tf_idf[1]) / 2**0.5
    assert graph.edge_factors == pytest.approx([1, 1, 1, 1, spread])


def test_keyness_allows_for_the_sizes_of_the_groups():
    counts = np.array([[10.0, 100], [10, 10], [0, 30]])
    assert keyness(counts, np.array([100.0, 1000])) == pytest.approx([0, 4.705, -2.391], abs=0.001)
