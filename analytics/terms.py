"""Documents as one array of term numbers, and their TF-IDF vectors."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

from newsloom.analytics.vectors import Floats, Indices, sparse, unit_sparse, with_data
from newsloom.language.document import PUNCTUATION, STOP

PUNCTUATION_ID, STOP_ID = 0, 1

UNSEEN_DOCUMENTS = 100
"""IDF pretends to this many more documents that share no term. Without them, the words that a
handful of articles on one event have in common would weigh nothing."""


@dataclass(frozen=True, slots=True)
class Terms:
    """The tokens of some documents, end to end. Each array has one entry a token."""

    vocabulary: list[str]
    ids: Indices
    rows: Indices
    """The number of the token's document."""
    positions: Indices
    """The number of the token in its document."""
    document_count: int

    @classmethod
    def of(cls, documents: Sequence[Sequence[str]]) -> Self:
        """Take each document as `Document.terms`, or a slice of it."""
        numbers = defaultdict(count(2).__next__, {PUNCTUATION: PUNCTUATION_ID, STOP: STOP_ID})
        ids = np.fromiter(map(numbers.__getitem__, chain.from_iterable(documents)), dtype=np.int64)
        lengths = np.fromiter(map(len, documents), dtype=np.int64)
        rows = np.repeat(np.arange(len(documents)), lengths)
        positions = np.arange(len(ids)) - (np.cumsum(lengths) - lengths)[rows]
        return cls(list(numbers), ids, rows, positions, len(documents))

    @property
    def is_content(self) -> NDArray[np.bool_]:
        return self.ids > STOP_ID

    def counts(self, weights: ArrayLike = 1) -> csr_array:
        """Documents x vocabulary: how often each content term occurs, each token counting for its weight."""
        keep = self.is_content
        values = np.broadcast_to(weights, keep.shape)[keep]
        return sparse(values, self.rows[keep], self.ids[keep], (self.document_count, len(self.vocabulary)))


def document_frequencies(counts: csr_array) -> Indices:
    return np.bincount(counts.indices, minlength=counts.shape[1])


def idf(counts: csr_array) -> Floats:
    return idf_of(document_frequencies(counts), counts.shape[0])


def idf_of(frequencies: Indices, documents: int) -> Floats:
    """The IDF of terms that are each in so many of the `documents`."""
    weights: Floats = np.log((documents + UNSEEN_DOCUMENTS) / (frequencies + 1))
    return weights


def tf_idf(counts: csr_array) -> csr_array:
    """Unit rows of (1 + log count) x IDF, from counts of 1 or more."""
    return unit_sparse(with_data(counts, (1 + np.log(counts.data)) * idf(counts)[counts.indices]))
