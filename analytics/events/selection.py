"""From communities to events, by their centroids. Groups are numbered from 0, without gaps."""

import numpy as np

from newsloom.analytics.events.graphs import Edges
from newsloom.analytics.events.space import LASTING, LASTING_AGAINST_RIVALS, Space, faded
from newsloom.analytics.vectors import Floats, Indices, distinct_pairs, membership, ranks

ROUNDS = 2
FIT_TO_JOIN = 0.2
FIT_TO_STAY = 0.12
STRAGGLER_SHARE = 0.75
"""Days away from an event, an article needs this share of its members' mean fit, or events become topics."""
SAME_COMMUNITY = 0.25
"""Two parts of a Louvain community are one event if their centroids have this cosine."""
SAME_EVENT = 0.75
"""Any two groups are one event if their centroids have this cosine."""


def join_parts(space: Space, edges: Edges, levels: Indices) -> Indices:
    """Go from Louvain's finest level to its coarsest only where the parts are alike.

    In a large graph, modularity joins any two small groups that share an edge.
    """
    inside = levels[edges.source, -1] == levels[edges.target, -1]
    return _merge(space, edges.source[inside], edges.target[inside], _numbered(levels[:, 0]), SAME_COMMUNITY)


def select_documents(space: Space, first: Indices, second: Indices, groups: Indices) -> Indices:
    """Move each article to its nearest centroid, repeatedly. Only the groups of its pairs are offered."""
    for _ in range(ROUNDS):
        groups = _reassign(space, first, second, _merge(space, first, second, groups, SAME_EVENT))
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
    fit, inside = faded(cosines, gaps, LASTING), groups[articles] == offered
    typical = (np.bincount(offered, fit * inside, count) / np.maximum(np.bincount(groups, None, count), 1))[
        offered
    ]
    straggling = fit < STRAGGLER_SHARE * (typical - faded(typical, gaps, 0))
    enough = (fit >= np.where(inside, FIT_TO_STAY, FIT_TO_JOIN)) & ~straggling
    best = enough & (ranks(articles, faded(cosines, gaps, LASTING_AGAINST_RIVALS) * enough) == 0)
    chosen = np.arange(count) + count
    chosen[articles[best]] = offered[best]
    return _numbered(chosen)


def _merge(space: Space, first: Indices, second: Indices, groups: Indices, min_cosine: float) -> Indices:
    """Join the groups of paired articles that are each other's nearest, until no two are alike enough."""
    one, other = distinct_pairs(groups[first], groups[second])
    while len(one):
        sums = space.sums(membership(groups))
        lengths = np.sqrt(np.maximum(sums.squared_lengths(), 1e-6))
        cosines = sums.dots(one, sums, other) / (lengths[one] * lengths[other])
        cosines = faded(cosines, sums.times[one] - sums.times[other], LASTING)
        places = ranks(np.concatenate([other, one]), np.tile(cosines, 2)).reshape(2, -1)
        joined = (places.max(axis=0) == 0) & (cosines >= min_cosine)
        renamed: Indices = np.arange(len(sums))
        renamed[other[joined]] = one[joined]
        renamed = _numbered(renamed)
        groups = renamed[groups]
        # Only a group that has just grown, or is waiting for its turn, can still be joined.
        grown = np.isin(renamed, renamed[one[joined]])
        again = (grown[one] | grown[other] | (cosines >= min_cosine)) & joined.any()
        one, other = distinct_pairs(renamed[one[again]], renamed[other[again]])
    return groups


def _numbered(labels: Indices) -> Indices:
    return np.unique(labels, return_inverse=True)[1]
