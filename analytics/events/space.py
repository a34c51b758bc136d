"""How alike two articles are, in what they say and in when they say it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.vectors import Floats, Indices, paired_dots, paired_dots_sparse, row_numbers, unit

EMBEDDING_SHARE = 0.25
CENTRING_PRIOR = 20
FOREIGN_SHARE, FOREIGN_PRIOR = 0.1, 1
"""The embedding is English. In another language it tells less, and all texts are alike until centred."""
DECAY_DAYS = 3.0
LASTING = 0.6
"""The share of a similarity that is left after many days, when asking if it is enough for one event."""
LASTING_AGAINST_RIVALS = 0.1
"""The share that is left when asking which of several neighbours is nearest."""


@dataclass(frozen=True, slots=True)
class Space:
    """Articles, or sums of articles. A row is its TF-IDF vector beside its embedding."""

    words: csr_array
    meanings: Floats
    times: Floats
    """In days."""

    @classmethod
    def of(cls, words: csr_array, embeddings: Floats, times: Floats, lang: str = "en") -> Self:
        # What all the articles share says nothing about any pair, unless they are too few to tell.
        share, prior = (EMBEDDING_SHARE, CENTRING_PRIOR) if lang == "en" else (FOREIGN_SHARE, FOREIGN_PRIOR)
        centred = unit(embeddings - embeddings.sum(axis=0) / (len(embeddings) + prior))
        return cls(words * (1 - share) ** 0.5, centred * share**0.5, times)

    def __len__(self) -> int:
        return len(self.times)

    def dots(self, i: Indices, other: "Space", j: Indices) -> Floats:
        words = paired_dots_sparse(self.words, i, other.words, j)
        return words + paired_dots(self.meanings, i, other.meanings, j)

    def squared_lengths(self) -> Floats:
        words = np.bincount(row_numbers(self.words), self.words.data**2, len(self))
        lengths: Floats = words + (self.meanings**2).sum(axis=1)
        return lengths

    def sums(self, members: csr_array) -> "Space":
        """One row for each row of a membership matrix, at its members' mean time."""
        times = members @ self.times / np.maximum(members.sum(axis=1), 1)
        return Space(members @ self.words, members @ self.meanings, times)


def faded(similarity: Floats, gap: Floats, lasting: float) -> Floats:
    """Similarity after a gap of so many days, falling towards the `lasting` share of it."""
    return similarity * (lasting + (1 - lasting) * np.exp(-np.abs(gap) / DECAY_DAYS))
