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
LAST_RESORT = 1e-4
"""For a sentence about another time, and for one that merely follows a sentence naming the day."""


@dataclass(frozen=True, slots=True)
class Ties:
    days: Indices
    weights: csr_array
    """Days x sentences: how firmly each sentence belongs to each day."""
    firm_days: Indices
    """Those with more than a last resort."""

    @classmethod
    def of(cls, corpus: Corpus, evidence: Evidence) -> Self:
        """A sentence belongs to the days that it names and, by its place, to that of its article's news."""
        sentences, references = corpus.sentences, evidence.references
        by_name = np.select([references.lags < 0, references.lags > 1], [ANNOUNCED, RECALLED], 1)
        by_name /= np.bincount(references.sentences)[references.sentences]
        by_place = np.where(sentences.indices < LEAD, 1, PAST_THE_LEAD) / (1 + FADING * sentences.indices)
        by_place[evidence.elsewhen] *= LAST_RESORT
        continues = np.append((sentences.indices > 0) & ~evidence.elsewhen, False)[references.sentences + 1]
        ties = [
            (references.days, references.sentences, by_name),
            (
                references.days[continues],
                references.sentences[continues] + 1,
                LAST_RESORT * by_name[continues],
            ),
            (evidence.reported_days[sentences.articles], np.arange(len(sentences)), by_place),
        ]
        tied_days, owners, weights = map(np.concatenate, zip(*ties, strict=True))
        weights *= evidence.article_relevance[sentences.articles[owners]]
        days, numbers = np.unique(tied_days, return_inverse=True)
        firm_days = np.union1d(
            references.days, evidence.reported_days[sentences.articles[~evidence.elsewhen]]
        )
        return cls(days, sparse(weights, numbers, owners, (len(days), len(sentences))), firm_days)

    def to(self, day: int) -> tuple[Indices, Floats]:
        """The sentences of a day, and their weights."""
        first, stop = self.weights.indptr[np.searchsorted(self.days, [day, day + 1])]
        return self.weights.indices[first:stop], self.weights.data[first:stop]
