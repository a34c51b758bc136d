"""The graph that joins each article to its nearest neighbours."""

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.events.graphs import Edges, Louvain
from newsloom.analytics.events.space import LASTING, LASTING_AGAINST_RIVALS, Space, faded
from newsloom.analytics.vectors import (
    Floats,
    Indices,
    distinct_pairs,
    overlaps,
    paired_dots_sparse,
    ranks,
    row_numbers,
    top_per_row,
    with_data,
)

NEIGHBOURS = 15
MIN_SIMILARITY = 0.19
MIN_SHARE_OF_NEAREST = 0.55
"""An edge is at least this strong beside the two strongest edges of one of its articles."""
PHRASE_SHARE = 0.15
"""How far the same, or different, phrase communities raise or lower a similarity."""
SAME_SOURCE = 0.75
"""Part of what two articles of one source share is its house style."""
FULL_GRAPH = 100
WEIGHT_PER_ARTICLE = 3.0

INDEXED_TERMS = 40
RUN_LENGTH = 200
CANDIDATES = 40
MIN_OVERLAP = 0.02
MIN_SHARED_TERMS = 2
"""One shared name makes two headlines look alike, and says nothing about what happened."""


def candidate_pairs(space: Space) -> tuple[Indices, Indices]:
    """The pairs worth comparing, found through each article's weightiest terms."""
    firsts, seconds = [], []
    for start, overlap in overlaps(top_per_row(space.words, INDEXED_TERMS), RUN_LENGTH):
        gap = space.times[row_numbers(overlap) + start] - space.times[overlap.indices]
        worthy = overlap.data >= MIN_OVERLAP
        closeness = with_data(overlap, faded(overlap.data, gap, LASTING_AGAINST_RIVALS) * worthy)
        closeness.eliminate_zeros()
        best = top_per_row(closeness, CANDIDATES)
        firsts.append(row_numbers(best) + start)
        seconds.append(best.indices)
    first, second = distinct_pairs(np.concatenate(firsts), np.concatenate(seconds))
    has_term = with_data(space.words, np.ones(space.words.nnz))
    enough = paired_dots_sparse(has_term, first, has_term, second) >= MIN_SHARED_TERMS
    return first[enough], second[enough]


def article_graph(
    space: Space, first: Indices, second: Indices, sources: Indices, profiles: csr_array | None
) -> Edges:
    """Keep the candidate pairs that are alike enough, both outright and beside their other neighbours."""
    similarity = space.dots(first, space, second) * np.where(
        sources[first] == sources[second], SAME_SOURCE, 1
    )
    if profiles is not None:
        agreement = paired_dots_sparse(profiles, first, profiles, second)
        similarity = similarity * (1 + PHRASE_SHARE * (2 * agreement - 1))
    gap = space.times[first] - space.times[second]
    closeness = faded(similarity, gap, LASTING_AGAINST_RIVALS)
    ends, both_ways = np.concatenate([first, second]), np.tile(closeness, 2)
    places = ranks(ends, both_ways)
    nearest: Floats = np.bincount(ends, both_ways * (places < 2), len(space)) / 2
    kept = (
        (places.reshape(2, -1).min(axis=0) < NEIGHBOURS)
        & (faded(similarity, gap, LASTING) >= MIN_SIMILARITY)
        & (closeness >= MIN_SHARE_OF_NEAREST * np.minimum(nearest[first], nearest[second]))
    )
    return Edges(len(space), first[kept], second[kept], closeness[kept])


def communities(edges: Edges, louvain: Louvain) -> Indices:
    """Louvain's levels, as if a small graph were part of one of `FULL_GRAPH` articles.

    Modularity cuts up whatever makes up most of a graph, even a single event. One edge between two
    extra nodes stands for the missing articles.
    """
    count = edges.node_count
    if count >= FULL_GRAPH or len(edges.weight) == 0:
        return louvain(edges)
    weight = np.append(edges.weight, WEIGHT_PER_ARTICLE * (FULL_GRAPH - count))
    padded = Edges(count + 2, np.append(edges.source, count), np.append(edges.target, count + 1), weight)
    return louvain(padded)[:count]
