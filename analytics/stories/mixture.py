"""The topic mixture with a background model, fitted by expectation maximisation."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.vectors import Floats, row_numbers

MAX_ITERATIONS = 40
TOLERANCE = 2e-4
"""EM stops once the log-likelihood gains less than this for each word."""
_TINY = 1e-30


@dataclass(frozen=True, slots=True)
class Mixture:
    background: Floats
    """p(w | z_B)."""
    themes: Floats
    """p(w | z_k), one row a theme."""
    shares: Floats
    """p(z_k | d), one row an article."""


def in_time_order(counts: csr_array, theme_count: int) -> Mixture:
    """A start for EM that needs no chance: each theme leans towards one stretch of the articles."""
    stretches = np.arange(counts.shape[0]) * theme_count // counts.shape[0]
    leaning = normalised(np.eye(theme_count)[stretches] + 0.1)
    even = np.full_like(leaning, 1 / theme_count)
    return Mixture(normalised(counts.sum(axis=0).astype(float)), normalised((counts.T @ leaning).T), even)


def fit_mixture(
    counts: csr_array, start: Mixture, background_weight: float, iterations: int = MAX_ITERATIONS
) -> Mixture:
    """Fit p(w | d) = lambda_B p(w | z_B) + (1 - lambda_B) sum_k p(z_k | d) p(w | z_k) to articles x words."""
    rows, words = row_numbers(counts), counts.indices.astype(np.intp)
    from_background = background_weight / (1 - background_weight) * start.background[words]
    themes, shares, before = start.themes, start.shares, -np.inf
    for _ in range(iterations):
        likelihoods = from_background.copy()
        for theme, share in zip(themes, shares.T, strict=True):
            likelihoods += theme.take(words) * share.take(rows)
        # The posteriors of the E step are never stored: the M step needs only their sums.
        ratios = csr_array((counts.data / likelihoods, counts.indices, counts.indptr), shape=counts.shape)
        themes, shares = normalised(themes * (ratios.T @ shares).T), normalised(shares * (ratios @ themes.T))
        fit = np.average(np.log(likelihoods), weights=counts.data)
        if fit - before < TOLERANCE:
            break
        before = fit
    return Mixture(start.background, themes, shares)


def normalised(weights: Floats) -> Floats:
    """Make the last axis sum to 1, with no probability at zero. Zeros alone become an even spread."""
    positive = weights + _TINY
    probabilities: Floats = positive / positive.sum(axis=-1, keepdims=True)
    return probabilities
