"""The shared numeric helpers, against plain dense or looping versions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from newsloom.analytics.phrases import mine_phrases
from newsloom.analytics.terms import Terms, tf_idf
from newsloom.analytics.textrank import text_rank
from newsloom.analytics.vectors import paired_dots_sparse, ranks, top_per_row, unit
from newsloom.language.embeddings import embed

seeds = st.integers(0, 2**32 - 1)
documents = st.lists(st.lists(st.sampled_from([".", "_", "a", "b", "c"]), max_size=12), max_size=5)


def random_matrix(random, rows, columns):
    return (random.random((rows, columns)) * (random.random((rows, columns)) < 0.4)).astype(np.float32)


@given(seeds, st.sampled_from([7, 400_000]))
def test_paired_dots_equal_the_dense_product(seed, width):
    random = np.random.default_rng(seed)
    left, right = random_matrix(random, 5, 7), random_matrix(random, 9, 7)
    i, j = random.integers(5, size=20), random.integers(9, size=20)
    wide_left, wide_right = csr_array(left), csr_array(right)
    wide_left.resize(5, width)
    wide_right.resize(9, width)
    assert paired_dots_sparse(wide_left, i, wide_right, j) == pytest.approx((left @ right.T)[i, j], abs=1e-5)
    assert paired_dots_sparse(wide_right, i, wide_right, j) == pytest.approx(
        (right @ right.T)[i, j], abs=1e-5
    )


@given(seeds)
def test_top_per_row_keeps_the_largest(seed):
    matrix = random_matrix(np.random.default_rng(seed), 6, 12)
    top = top_per_row(csr_array(matrix), 3).toarray()
    assert np.array_equal(top, matrix * (matrix >= np.sort(matrix)[:, [-3]]))


def test_ranks_count_within_a_group_and_break_ties_by_order():
    assert ranks(np.array([1, 0, 1, 1]), np.array([0.2, 0.1, 0.9, 0.2])).tolist() == [1, 0, 0, 2]


def test_tf_idf_favours_rare_terms_and_leaves_empty_documents_empty():
    terms = Terms.of([["rare", "common"], ["common"], ["_", "."]])
    vectors = tf_idf(terms.counts()).toarray()
    assert vectors[0, terms.vocabulary.index("rare")] > vectors[0, terms.vocabulary.index("common")] > 0
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1, 0])


def test_phrases_are_whole():
    lines = [
        "harbour toll bridge open",
        "close harbour toll bridge",
        "bank _ sarn . rate",
        "bank _ sarn . rate",
    ]
    phrases = mine_phrases(Terms.of([line.split() for line in lines]))
    found = {" ".join(phrases.words(example)) for example in phrases.examples()}
    assert found == {"harbour toll bridge", "bank _ sarn", "rate"}


@given(documents)
def test_every_phrase_recurs_inside_documents_and_between_content_terms(texts):
    phrases = mine_phrases(Terms.of(texts))
    spellings = {}
    for occurrence, phrase in enumerate(phrases.ids):
        words = phrases.words(occurrence)
        position = phrases.terms.positions[phrases.starts[occurrence]]
        assert texts[phrases.rows[occurrence]][position : position + len(words)] == words
        assert "." not in words and "_" not in (words[0], words[-1])
        assert spellings.setdefault(phrase, words) == words
    assert (np.bincount(phrases.ids) >= 2).all()


def test_text_rank_prefers_the_sentence_that_the_others_resemble():
    scores = text_rank(unit(np.array([[1.0, 0.1], [1, 1], [0.1, 1]])), np.ones(3))
    assert scores.argmax() == 1
    assert scores.sum() == pytest.approx(1)


def test_an_embedding_follows_meaning_and_ignores_its_batch():
    flood, deluge, vote, empty = embed(["The river flooded", "Heavy rain and floodwater", "A tax vote", ""])
    assert flood @ deluge > flood @ vote + 0.2
    assert np.array_equal(flood, embed(["The river flooded"])[0])
    assert not empty.any()
