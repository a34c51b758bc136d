"""Row-wise operations on dense and sparse matrices. None of them builds an n x n array."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.floating]
Indices = NDArray[np.integer]

STORED_VECTOR = np.dtype("<f2")
"""How a vector's numbers are kept in the graph, as bytes."""

_PAIRS_AT_ONCE = 20_000
_ROWS_AT_ONCE = 1000


def unit(vectors: Floats) -> Floats:
    """Scale each row to length 1. A row of zeros stays so."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return scaled


def unit_sparse(matrix: csr_array) -> csr_array:
    rows = row_numbers(matrix)
    lengths = np.sqrt(np.bincount(rows, matrix.data**2, matrix.shape[0]))
    return with_data(matrix, matrix.data / np.maximum(lengths, 1e-9)[rows])


def sparse(values: ArrayLike, rows: Indices, columns: Indices, shape: tuple[int, int]) -> csr_array:
    """A matrix of these entries. Those in one place add up."""
    data = np.broadcast_to(np.asarray(values, dtype=np.float32), rows.shape)
    return csr_array((data, (rows, columns)), shape=shape)


def with_data(matrix: csr_array, data: ArrayLike) -> csr_array:
    """A matrix with other values in the same places."""
    values = np.asarray(data, dtype=np.float32)
    return csr_array((values, matrix.indices.copy(), matrix.indptr.copy()), shape=matrix.shape)


def row_numbers(matrix: csr_array) -> Indices:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def membership(labels: Indices) -> csr_array:
    """One row a label, with a 1 in the column of each item that has it."""
    return sparse(1, labels, np.arange(len(labels)), (int(labels.max(initial=-1)) + 1, len(labels)))


def ranks(groups: Indices, scores: Floats) -> Indices:
    """Each item's place in its group, from 0 for the highest score. Ties go to the earlier item."""
    order = np.lexsort((-scores, groups))
    places = np.empty(len(order), dtype=np.int64)
    places[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return places


def distinct_pairs(first: Indices, second: Indices) -> tuple[Indices, Indices]:
    """Each pair of two different nodes once, the lower node first, in order."""
    low, high = np.minimum(first, second).astype(np.int64), np.maximum(first, second)
    codes = np.unique((low << 32 | high)[low != high])
    return codes >> 32, codes & 0xFFFFFFFF


def top_per_row(matrix: csr_array, count: int) -> csr_array:
    """Keep the `count` largest values of each row."""
    keep = np.ones(matrix.nnz, dtype=bool)
    for start, stop in pairwise(matrix.indptr.tolist()):
        if stop - start > count:
            keep[start + np.argsort(-matrix.data[start:stop], kind="stable")[count:]] = False
    top = with_data(matrix, matrix.data * keep)
    top.eliminate_zeros()
    return top


def overlaps(matrix: csr_array, run_length: int) -> Iterator[tuple[int, csr_array]]:
    """Blocks of matrix @ matrix.T, each with the number of its first row, in linear time.

    The rows that have a column are cut into runs, in order, and the column counts only within a run.
    """
    postings = matrix.T.tocsr()
    places = np.arange(postings.nnz) - postings.indptr[row_numbers(postings)]
    runs = np.cumsum(places % run_length == 0) - 1
    index = sparse(postings.data, runs, postings.indices, (int(runs.max(initial=0)) + 1, matrix.shape[0]))
    rows = index.T.tocsr()
    for start in range(0, matrix.shape[0], _ROWS_AT_ONCE):
        yield start, rows[start : start + _ROWS_AT_ONCE] @ index


def paired_dots(left: Floats, i: Indices, right: Floats, j: Indices) -> Floats:
    """The dot product of left[i[k]] and right[j[k]], for each k."""
    dots = np.zeros(len(i))
    for start in range(0, len(i), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        dots[part] = np.einsum("ij,ij->i", left[i[part]], right[j[part]])
    return dots


def paired_dots_sparse(left: csr_array, i: Indices, right: csr_array, j: Indices) -> Floats:
    """As `paired_dots`. Its cost is that of the left rows or, within one matrix, of each pair's shorter."""
    if left is right:
        sizes = np.diff(left.indptr)
        i, j = np.where(sizes[i] <= sizes[j], [i, j], [j, i])
    dots = np.zeros(len(i))
    step = max(1, 1_000_000 // max(1, right.shape[1]))
    order = np.argsort(j, kind="stable")
    bounds = np.searchsorted(j[order], np.arange(0, right.shape[0] + step, step))
    scratch = np.zeros((step, right.shape[1]), dtype=np.float32)
    for block, (start, stop) in enumerate(pairwise(bounds.tolist())):
        if start == stop:
            continue
        pairs, spread = order[start:stop], right[block * step : (block + 1) * step]
        rows, places = left[i[pairs]], (row_numbers(spread), spread.indices)
        pair = row_numbers(rows)
        scratch[places] = spread.data
        products = rows.data * scratch[(j[pairs] - block * step)[pair], rows.indices]
        dots[pairs] = np.bincount(pair, products, len(pairs))
        scratch[places] = 0
    return dots
