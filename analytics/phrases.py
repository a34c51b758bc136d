"""Statistical phrase mining: runs of terms that recur, hold together and are complete."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

from newsloom.analytics.terms import PUNCTUATION_ID, Terms
from newsloom.analytics.vectors import Indices, sparse

LONGEST = 4
MIN_COHESION = 0.15
"""A phrase accounts for at least this share of the occurrences of its rarer half."""
MAX_NESTING = 0.8
"""A run that is inside one longer phrase more often than this is a fragment of it."""


@dataclass(frozen=True, slots=True)
class Phrases:
    """Every occurrence of every phrase. Each array has one entry an occurrence; they may overlap."""

    terms: Terms
    ids: Indices
    starts: Indices
    """Its first token, as an index into the arrays of `terms`."""
    lengths: Indices

    @property
    def rows(self) -> Indices:
        return self.terms.rows[self.starts]

    def counts(self, weights: ArrayLike = 1) -> csr_array:
        """Documents x phrases, each occurrence counting for the weight of its first token."""
        values = np.broadcast_to(weights, self.terms.ids.shape)[self.starts]
        shape = (self.terms.document_count, int(self.ids.max(initial=-1)) + 1)
        return sparse(values, self.rows, self.ids, shape)

    def examples(self) -> Indices:
        """For each phrase, its first occurrence."""
        return np.unique(self.ids, return_index=True)[1]

    def words(self, occurrence: int) -> list[str]:
        start = self.starts[occurrence]
        return [
            self.terms.vocabulary[term] for term in self.terms.ids[start : start + self.lengths[occurrence]]
        ]


@dataclass(frozen=True, slots=True)
class _Runs:
    """The runs of one length that recur, by the token at which they start."""

    ids: Indices
    """-1 where no such run starts."""
    counts: Indices


def mine_phrases(terms: Terms, min_count: int = 2) -> Phrases:
    """Find the phrases of one to four terms, which have content terms at both ends and no punctuation."""
    runs = _recurring_runs(terms, min_count)
    found: list[tuple[Indices, Indices, Indices]] = []
    phrase_count = 0
    nested = np.zeros(len(terms.ids), dtype=np.int64)
    longer: list[tuple[int, Indices, Indices]] = []
    for length in range(LONGEST, 0, -1):
        run = runs[length - 1]
        starts = np.flatnonzero(run.ids >= 0)
        starts = starts[terms.is_content[starts] & terms.is_content[starts + length - 1]]
        starts = starts[_cohesive(runs, starts, length)]
        nested[:] = 0
        for outer_length, outer_starts, outer_counts in longer:
            for shift in range(outer_length - length + 1):
                np.maximum.at(nested, outer_starts + shift, outer_counts)
        most_nested = np.zeros(len(terms.ids), dtype=np.int64)
        np.maximum.at(most_nested, run.ids[starts], nested[starts])
        starts = starts[most_nested[run.ids[starts]] <= MAX_NESTING * run.counts[starts]]
        longer.append((length, starts, run.counts[starts]))
        distinct, ids = np.unique(run.ids[starts], return_inverse=True)
        found.append((ids + phrase_count, starts, np.full(len(starts), length)))
        phrase_count += len(distinct)
    return Phrases(terms, *map(np.concatenate, zip(*found, strict=True)))


def _recurring_runs(terms: Terms, min_count: int) -> list[_Runs]:
    """Apriori: a run can recur only if both of its runs that are one term shorter do."""
    size = len(terms.ids)
    starts = np.flatnonzero(terms.ids != PUNCTUATION_ID)
    codes = terms.ids[starts]
    runs: list[_Runs] = []
    for length in range(1, LONGEST + 1):
        _, numbers, counts = np.unique(codes, return_inverse=True, return_counts=True)
        run = _Runs(np.full(size, -1), np.zeros(size, dtype=np.int64))
        run.counts[starts] = counts[numbers]
        run.ids[starts] = np.where(counts[numbers] >= min_count, numbers, -1)
        runs.append(run)
        starts = np.flatnonzero((run.ids[:-1] >= 0) & (run.ids[1:] >= 0) & (terms.positions[1:] > 0))
        codes = run.ids[starts] * len(terms.vocabulary) + terms.ids[starts + length]
    return runs


def _cohesive(runs: list[_Runs], starts: Indices, length: int) -> NDArray[np.bool_]:
    """Whether, wherever the run is cut in two, the rarer half is often found in it."""
    holds = np.ones(len(starts), dtype=bool)
    for cut in range(1, length):
        rarer = np.minimum(runs[cut - 1].counts[starts], runs[length - cut - 1].counts[starts + cut])
        holds &= runs[length - 1].counts[starts] >= MIN_COHESION * rarer
    return holds
