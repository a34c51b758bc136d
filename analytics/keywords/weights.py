"""The four-part weight of each word. Numbers in brackets are the paper's formulas."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from newsloom.analytics.keywords.press import Press
from newsloom.analytics.terms import idf_of
from newsloom.analytics.vectors import Floats, Indices

FREQUENCY, SPAN, PART_OF_SPEECH, LOCATION = 0.4, 0.2, 0.2, 0.2
CLASS_WEIGHTS = {"NPV": 1.0, "T": 0.5, "AR": 0.2}
"""Words of any other class are no vertices."""


@dataclass(frozen=True, slots=True)
class Background:
    """In how many of a language's articles each term is: what makes a word rare."""

    articles: int
    frequencies: Counter[str]

    @classmethod
    def of(cls, articles: Iterable[Iterable[str]]) -> Self:
        frequencies: Counter[str] = Counter()
        count = 0
        for terms in articles:
            frequencies.update(set(terms))
            count += 1
        return cls(count, frequencies)

    def idf(self, terms: Sequence[str]) -> Floats:
        return idf_of(np.array([self.frequencies.get(term, 0) for term in terms]), self.articles)


class Words:
    """The vertices of one language. Each array has one entry a word, and is the mean over the articles."""

    def __init__(self, press: Press, background: Background) -> None:
        self.press = press
        terms = press.terms
        class_weights = sum(weight * press.of_class(letters) for letters, weight in CLASS_WEIGHTS.items())
        self.tokens: Indices = np.flatnonzero(class_weights)
        """The tokens that are one of the words."""
        ids, self.of_tokens = np.unique(terms.ids[self.tokens], return_inverse=True)
        self.keys = [terms.vocabulary[term] for term in ids.tolist()]
        self.at = np.full(len(terms.ids), -1)
        """Each token's word, or -1."""
        self.at[self.tokens] = self.of_tokens
        self.counts = self._total(self.of_tokens)
        self.part_of_speech = (
            self._total(self.of_tokens, np.asarray(class_weights)[self.tokens]) / self.counts
        )
        self.idf = background.idf(self.keys)
        self._weigh_in_articles()

    def __len__(self) -> int:
        return len(self.keys)

    def weights(self, abroad: int = 0, translated: Floats | float = 0) -> Floats:
        """W(v) [7], given how many articles other languages have, and how many of them say each word.

        The paper's log(C / (C_t + 1)) [6] has no value in one language, and is negative for a word that all
        articles share. 1 + log((C + 1) / (C_t + 1)) is never below 1, and leaves plain TF-IDF when C is 0.
        """
        cross = self.tf_idf * (1 + np.log((abroad + 1) / (translated + 1)))
        weights: Floats = (
            FREQUENCY * cross / cross.max(initial=1e-9)
            + SPAN * self.span
            + PART_OF_SPEECH * self.part_of_speech
            + LOCATION * self.location
        )
        return weights

    def _weigh_in_articles(self) -> None:
        press, count = self.press, len(self.press.texts)
        codes = self.of_tokens * count + press.terms.rows[self.tokens]
        pairs, openings, pair_of, repeats = np.unique(
            codes, return_index=True, return_inverse=True, return_counts=True
        )
        words, rows = np.divmod(pairs, count)
        lasts = np.zeros(len(pairs), dtype=np.int64)
        lasts[pair_of] = self.tokens
        firsts = self.tokens[openings]
        most = int(press.paragraphs.max(initial=0)) + 1
        paragraphs = np.bincount(np.unique(pair_of * most + press.paragraphs[self.tokens]) // most)
        all_paragraphs = np.bincount(np.unique(press.terms.rows * most + press.paragraphs) // most)
        span = (lasts - firsts + 1) / press.lengths[rows] * paragraphs / all_paragraphs[rows]
        location = 1 - press.terms.positions[firsts] / press.lengths[rows] * (press.paragraphs[firsts] > 0)
        self.span: Floats = self._total(words, span) / count  # [4]
        self.location: Floats = self._total(words, location) / count  # [5]
        tf_idf = self._total(words, repeats) * self.idf
        self.tf_idf: Floats = tf_idf / tf_idf.max(initial=1e-9)

    def _total(self, words: Indices, values: Floats | Indices | None = None) -> Floats:
        return np.bincount(words, values, len(self.keys)).astype(np.float64)
