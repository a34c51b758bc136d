"""Iterative document selection: each event takes the articles nearest to its centroid."""

import numpy as np

from newsloom.analytics.events.graphs import distinct_pairs
from newsloom.analytics.events.space import LASTING, LASTING_AGAINST_RIVALS, Space, faded
from newsloom.analytics.vectors import Floats, Indices, membership, ranks

ROUNDS = 2
MIN_FIT = 0.22
SAME_EVENT = 0.65
"""Two groups whose centroids have this cosine are one event."""


def select_documents(space: Space, first: Indices, second: Indices, groups: Indices) -> Indices:
    """Improve a grouping. An article, or a group, is only offered the groups of its candidate neighbours."""
    for _ in range(ROUNDS):
        groups = _reassign(space, first, second, _merge(space, first, second, groups))
    return groups


def fits(space: Space, groups: Indices, articles: Indices, offered: Indices) -> tuple[Floats, Floats]:
    """Each article's cosine with the centroid of the other articles in a group, and its distance in days."""
    sums = space.sums(membership(groups))
    inside = groups[articles] == offered
    own = space.squared_lengths()[articles] * inside
    dots = space.dots(articles, sums, offered) - own
    squares = sums.squared_lengths()[offered] - 2 * dots * inside - own
    others = np.bincount(groups)[offered] - inside
    cosines = np.where(others > 0, dots / np.sqrt(np.maximum(squares, 1e-6)), 0)
    gaps = (space.times[articles] - sums.times[offered]) * (others + inside) / np.maximum(others, 1)
    return cosines, gaps


def _reassign(space: Space, first: Indices, second: Indices, groups: Indices) -> Indices:
    count = len(space)
    articles = np.concatenate([first, second, np.arange(count)])
    offered = np.concatenate([groups[second], groups[first], groups])
    codes = np.unique((articles * count + offered)[np.bincount(groups)[offered] > 1])
    articles, offered = codes // count, codes % count
    cosines, gaps = fits(space, groups, articles, offered)
    enough = faded(cosines, gaps, LASTING) >= MIN_FIT
    best = enough & (ranks(articles, faded(cosines, gaps, LASTING_AGAINST_RIVALS) * enough) == 0)
    chosen = np.arange(count) + count
    chosen[articles[best]] = offered[best]
    return np.unique(chosen, return_inverse=True)[1]


def _merge(space: Space, first: Indices, second: Indices, groups: Indices) -> Indices:
    """Join pairs of groups that are each other's nearest, until no two are alike enough."""
    while True:
        sums = space.sums(membership(groups))
        lengths = np.sqrt(np.maximum(sums.squared_lengths(), 1e-6))
        one, other = distinct_pairs(groups[first], groups[second])
        cosines = sums.dots(one, sums, other) / (lengths[one] * lengths[other])
        cosines = faded(cosines, sums.times[one] - sums.times[other], LASTING)
        places = ranks(np.concatenate([other, one]), np.tile(cosines, 2)).reshape(2, -1)
        joined = (places.max(axis=0) == 0) & (cosines >= SAME_EVENT)
        if not joined.any():
            return groups
        renamed = np.arange(len(sums))
        renamed[other[joined]] = one[joined]
        groups = np.unique(renamed[groups], return_inverse=True)[1]
