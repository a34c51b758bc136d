"""The numerical stages, each against an independent implementation."""

from itertools import combinations

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.spatial.distance import jensenshannon
from scipy.special import softmax

from newsloom.analytics.stories import linking
from newsloom.analytics.stories.hmm import Chain, Stream, baum_welch, viterbi
from newsloom.analytics.stories.kmeans import spherical_k_means
from newsloom.analytics.stories.mixture import fit_mixture, in_time_order
from newsloom.analytics.stories.themes import find_breakpoints, jensen_shannon
from newsloom.analytics.vectors import unit

seeds = st.integers(0, 10_000).map(np.random.default_rng)


def textbook_step(counts, background, weight, themes, shares):
    """One round of Zhai, Velivelli and Yu's update formulas, word by word."""
    new_themes, new_shares = np.zeros_like(themes), np.zeros_like(shares)
    for (article, word), count in np.ndenumerate(counts):
        joint = shares[article] * themes[:, word]
        is_background = weight * background[word] / (weight * background[word] + (1 - weight) * joint.sum())
        expected = count * (1 - is_background) * joint / joint.sum()
        new_themes[:, word] += expected
        new_shares[article] += expected
    return new_themes / new_themes.sum(1, keepdims=True), new_shares / new_shares.sum(1, keepdims=True)


@given(seeds, st.floats(0.1, 0.9))
def test_an_em_step_is_the_textbooks(random, weight):
    counts = random.poisson(1.5, (7, 12)) + np.eye(7, 12) + np.eye(7, 12, 5)
    start = in_time_order(csr_array(counts), 3)
    themes, shares = start.themes, start.shares
    for _ in range(2):
        themes, shares = textbook_step(counts, counts.sum(0) / counts.sum(), weight, themes, shares)
    fitted = fit_mixture(csr_array(counts), start, weight, iterations=2)
    assert fitted.themes == pytest.approx(themes)
    assert fitted.shares == pytest.approx(shares)


def test_em_reaches_the_likelihood_that_a_general_optimiser_finds():
    random = np.random.default_rng(1)
    planted = np.repeat([[6, 6, 6, 1, 1, 1, 9, 9], [1, 1, 1, 6, 6, 6, 9, 9]], 3, axis=0)
    counts = random.poisson(4 * planted).astype(float)
    background = counts.sum(0) / counts.sum()

    def loss(themes, shares):
        return -(counts * np.log(0.5 * background + 0.5 * shares @ themes)).sum() / counts.sum()

    best = minimize(
        lambda x: loss(softmax(x[:16].reshape(2, 8), 1), softmax(x[16:].reshape(6, 2), 1)),
        random.normal(size=28),
    )
    fitted = fit_mixture(csr_array(counts), in_time_order(csr_array(counts), 2), 0.5)
    assert loss(fitted.themes, fitted.shares) == pytest.approx(best.fun, abs=2e-3)
    assert fitted.shares.argmax(1).tolist() == [0, 0, 0, 1, 1, 1]


@given(seeds, st.lists(st.integers(2, 40), min_size=1, max_size=6))
def test_baum_welch_and_viterbi_agree_with_hmmlearn(random, lengths):
    emissions = random.dirichlet(np.ones(9), 3)
    chain = Chain(random.dirichlet(np.ones(3)), random.dirichlet(np.ones(3), 3))
    words = random.integers(9, size=sum(lengths))
    theirs = CategoricalHMM(3, n_features=9, params="st", init_params="", n_iter=1)
    theirs.startprob_, theirs.transmat_, theirs.emissionprob_ = chain.initial, chain.transitions, emissions
    stream = Stream.of(words, np.array(lengths))
    for _ in range(3):
        theirs.fit(words[:, None], lengths)
        chain = baum_welch(stream, emissions, chain, iterations=1)
    assert chain.initial == pytest.approx(theirs.startprob_)
    assert chain.transitions == pytest.approx(theirs.transmat_)

    def likelihood(states):
        """Two paths can tie, so they are compared by this."""
        pieces = np.split(states, np.cumsum(lengths)[:-1])
        moves = sum(
            np.log(chain.initial[p[0]]) + np.log(chain.transitions[p[:-1], p[1:]]).sum() for p in pieces
        )
        return moves + np.log(emissions[states, words]).sum()

    assert likelihood(viterbi(stream, emissions, chain)) == pytest.approx(
        theirs.decode(words[:, None], lengths)[0]
    )


@given(seeds)
def test_the_divergence_is_scipys(random):
    one, other = random.dirichlet(np.ones(5), (2, 4))
    assert jensen_shannon(one, other) == pytest.approx(jensenshannon(one, other, 2, axis=1) ** 2)


def test_a_breakpoint_varies_more_than_both_its_neighbours():
    variations = np.array([0, 0.1, 0.2, 0.6, 0.3, 0.3, 0.1, 0.4, 0.2, 0.1])
    strengths = np.tile([0.5, 0.2, 0.3], (10, 1))
    strengths[1] = [0.1, 0.1, 0.8]
    assert find_breakpoints(variations, strengths).tolist() == [0, 3, 7, 9]


@given(seeds, st.integers(1, 4))
def test_each_vector_ends_nearest_its_own_centroid(random, count):
    vectors, weights = unit(random.random((15, 6)) ** 4), random.random(15) + 0.1
    labels = spherical_k_means(vectors @ vectors.T, weights, count)
    centroids = unit(np.array([(weights * (labels == label)) @ vectors for label in range(count)]))
    assert (vectors @ centroids.T).argmax(1).tolist() == labels.tolist()
    assert len(set(labels)) == count


def together(labels):
    return {(i, j) for i, j in combinations(range(len(labels)), 2) if labels[i] == labels[j]}


@given(seeds)
def test_linking_is_average_link_clustering(random):
    vectors = unit(random.random((14, 30)) ** 12)
    expected = fcluster(linkage(vectors, "average", "cosine"), 1 - linking.THRESHOLD, "distance")
    pairs = np.array(np.triu_indices(len(vectors), 1))
    labels = linking.average_link(csr_array(vectors), pairs, (vectors @ vectors.T)[tuple(pairs)])
    assert together(labels) == together(expected)


def test_a_long_silence_or_the_lack_of_a_shared_name_parts_like_events():
    vectors = csr_array(unit(np.eye(4) + 0.5))
    names = [{"Tolvey"}, {"Tolvey"}, {"Norrick"}, {"Tolvey"}]
    assert together(linking.link_events(vectors, np.array([0, 90, 100, 900]), names)) == {(0, 1)}


def test_events_that_are_only_faintly_alike_are_no_story():
    vectors = unit(np.eye(3) + 0.1)
    assert linking.THRESHOLD < vectors[0] @ vectors[1] < linking.CORE
    assert together(linking.link_events(csr_array(vectors), np.arange(3), [{"Tolvey"}] * 3)) == set()
