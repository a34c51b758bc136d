"""Which sentences could stand under which day."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.evidence import LEAD, Evidence
from newsloom.analytics.vectors import Floats, Indices, sparse

RECALLED, ANNOUNCED = 2.0, 0.2
"""Beside 1 for naming the day in its own report. A later article sums a day up in one plain sentence."""
FADING, PAST_THE_LEAD = 0.3, 0.1
ABOUT_ANOTHER_TIME = 0.01


@dataclass(frozen=True, slots=True)
class Ties:
    days: Indices
    weights: csr_array
    """Days x sentences: how firmly each sentence belongs to each day."""

    @classmethod
    def of(cls, corpus: Corpus, evidence: Evidence) -> Self:
        """A sentence belongs to the days that it names and, by its place, to the day that its article reports."""
        sentences, references = corpus.sentences, evidence.references
        by_name = np.select([references.lags < 0, references.lags > 1], [ANNOUNCED, RECALLED], 1)
        by_name /= np.bincount(references.sentences)[references.sentences]
        by_place = np.where(sentences.indices < LEAD, 1, PAST_THE_LEAD) / (1 + FADING * sentences.indices)
        by_place[evidence.elsewhen] *= ABOUT_ANOTHER_TIME
        owners = np.concatenate([references.sentences, np.arange(len(sentences))])
        weights = np.concatenate([by_name, by_place]) * evidence.article_relevance[sentences.articles[owners]]
        days, numbers = np.unique(
            np.concatenate([references.days, evidence.reported_days[sentences.articles]]), return_inverse=True
        )
        return cls(days, sparse(weights, numbers, owners, (len(days), len(sentences))))

    def to(self, day: int) -> tuple[Indices, Floats]:
        """The sentences of a day, and their weights."""
        first, stop = self.weights.indptr[np.searchsorted(self.days, [day, day + 1])]
        return self.weights.indices[first:stop], self.weights.data[first:stop]
