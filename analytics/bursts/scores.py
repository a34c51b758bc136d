"""The arithmetic of the surprise rule. Scores are powers of ten."""

import numpy as np
from scipy.special import betainc, betaln

from newsloom.analytics.vectors import Floats, Indices

FAINT = -2.0
"""A lower score is not looked at, even in company."""

_DRIFT = 0.1
"""The variance, over its square, of a share from one ordinary block to the next."""
_COMPANION_WEIGHTS = 0.5 / np.arange(1, 7)
"""Names in the same articles are far from independent, so each adds less than the one before."""


def surprise(hits: Floats, others: Floats, share: Floats, seen: Floats) -> Floats:
    """-log10 of the chance of so many hits beside so many other articles, at an uncertain usual share.

    At a known share, the hits before the next other article are negative binomial. Its variance is widened
    for a share that was estimated from `seen` articles, and that drifts.
    """
    mean = (others + 1) * share / (1 - share)
    size = 1 / ((1 + 1 / (others + 1)) * (1 + 1 / seen) * (1 + _DRIFT) - 1)
    odds = mean / (mean + size)
    tail = betainc(hits, size, odds)
    # Where the tail underflows, its first term is all of it that matters.
    first_term = hits * np.log(odds) + size * np.log1p(-odds) - np.log(hits) - betaln(hits, size)
    scores: Floats = -np.where(tail > 0, np.log(np.maximum(tail, 1e-308)), first_term) / np.log(10)
    return scores


def support(hits: Floats, entities: Indices, moments: Indices, columns: Indices, scores: Floats) -> Floats:
    """What each score gains from other entities that have risen, though less, in the same articles.

    `hits` is articles x signals, and `entities` gives each signal's entity, in order. A score is that of the
    signal in `columns` once the article in `moments` is in, and only what was known by then supports it.
    """
    gains, best = np.zeros(len(scores)), np.full(len(entities), FAINT)
    firsts = np.flatnonzero(np.diff(entities, prepend=-1))
    counts = hits.cumsum(axis=0)
    for moment in np.unique(moments) if len(firsts) > 1 else ():
        now = np.flatnonzero(moments == moment)
        own, sizes = columns[now], counts[moment]
        best[own] = np.maximum(best[own], scores[now])
        shared = hits[: moment + 1, own].T @ hits[: moment + 1]
        together = (shared >= 0.75 * sizes) & (shared >= 0.5 * sizes[own, None])
        companions = together & (best <= scores[now, None]) & (entities != entities[own, None])
        rises = np.maximum.reduceat(np.where(companions, best - FAINT, 0), firsts, axis=1)
        highest = -np.sort(-rises)[:, : len(_COMPANION_WEIGHTS)]
        gains[now] = (highest * _COMPANION_WEIGHTS[: highest.shape[1]]).sum(axis=1)
    return gains
