"""The graph that joins each article to its nearest neighbours."""

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.events.graphs import Edges, distinct_pairs
from newsloom.analytics.events.space import LASTING, LASTING_AGAINST_RIVALS, REACH_DAYS, Space, faded
from newsloom.analytics.vectors import (
    Floats,
    Indices,
    paired_dots_sparse,
    ranks,
    row_numbers,
    sparse,
    top_per_row,
    with_data,
)

NEIGHBOURS = 20
MIN_SIMILARITY = 0.23
MIN_SHARE_OF_NEAREST = 0.65
PHRASE_SHARE = 0.1

INDEXED_TERMS = 40
RUN_LENGTH = 200
CANDIDATES = 40
MIN_OVERLAP = 0.02
_ROWS_AT_ONCE = 1000


def candidate_pairs(space: Space) -> tuple[Indices, Indices]:
    """The pairs worth comparing, found in linear time through each article's weightiest terms.

    The articles that have a term are cut into runs, in order of time, and only those of one run meet.
    """
    postings = top_per_row(space.words, INDEXED_TERMS).T.tocsr()
    places = np.arange(postings.nnz) - postings.indptr[row_numbers(postings)]
    runs = np.cumsum(places % RUN_LENGTH == 0) - 1
    index = sparse(postings.data, runs, postings.indices, (int(runs.max(initial=0)) + 1, len(space)))
    articles = index.T.tocsr()
    firsts, seconds = [], []
    for start in range(0, len(space), _ROWS_AT_ONCE):
        overlap = articles[start : start + _ROWS_AT_ONCE] @ index
        gap = space.times[row_numbers(overlap) + start] - space.times[overlap.indices]
        worthy = (overlap.data >= MIN_OVERLAP) & (np.abs(gap) <= REACH_DAYS)
        overlap = with_data(overlap, faded(overlap.data, gap, LASTING_AGAINST_RIVALS) * worthy)
        overlap.eliminate_zeros()
        best = top_per_row(overlap, CANDIDATES)
        firsts.append(row_numbers(best) + start)
        seconds.append(best.indices)
    return distinct_pairs(np.concatenate(firsts), np.concatenate(seconds))


def article_graph(space: Space, first: Indices, second: Indices, profiles: csr_array | None) -> Edges:
    """Keep the candidate pairs that are alike enough, both outright and beside their other neighbours."""
    similarity = space.dots(first, space, second)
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
