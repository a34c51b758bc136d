"""The articles of one language, as the arrays that keywords are found in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsloom.analytics.terms import PUNCTUATION_ID, Terms
from newsloom.analytics.vectors import Indices
from newsloom.language.document import Document
from newsloom.language.sentences import paragraph_numbers

CLASSES = {"NOUN": "N", "PROPN": "P", "VERB": "V", "ADJ": "A", "ADV": "R", "TIME": "T", "NUM": "9"}
"""One letter a part of speech, so that a regular expression can find phrases."""
OTHER = "x"

Span = tuple[int, int]
"""The first token, and the one after the last."""


class Name(NamedTuple):
    """Tokens first to stop - 1 mention an entity."""

    first: int
    stop: int
    entity: str
    type: str


@dataclass(frozen=True, slots=True)
class Text:
    key: str
    id: str
    lang: str
    document: Document
    classes: str
    """A letter of `CLASSES`, or `OTHER`, for each token."""
    names: Sequence[Name]


class Press:
    """Texts of one language, end to end. Each array has one entry a token."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self.texts = texts
        self.lang = texts[0].lang
        self.terms = Terms.of([text.document.terms for text in texts])
        self.lengths = np.array([len(text.classes) for text in texts])
        self.starts = np.cumsum(self.lengths) - self.lengths
        letters = np.frombuffer("".join(text.classes for text in texts).encode(), dtype="S1")
        self.letters = np.where(self.terms.is_content, letters, OTHER.encode())
        self._is_number = letters == CLASSES["NUM"].encode()
        sizes = np.concatenate([np.diff(text.document.sentence_bounds) for text in texts])
        self.sentences: Indices = np.repeat(np.arange(len(sizes)), sizes)
        self.paragraphs: Indices = np.concatenate(
            [paragraph_numbers(text.document.text, text.document.tokens[:, 0]) for text in texts]
        )
        """Counted in each text. The title is 0."""

    def of_class(self, letters: str) -> NDArray[np.bool_]:
        chosen = np.zeros(128, dtype=bool)
        chosen[list(letters.encode())] = True
        return chosen[self.letters.view(np.uint8)]

    def sentence_spans(self) -> Iterable[Span]:
        return pairwise([0, *np.cumsum(np.bincount(self.sentences)).tolist()])

    def rows_of(self, spans: Iterable[Span]) -> Indices:
        """The numbers of the texts that have any of these spans."""
        return np.unique(self.terms.rows[[first for first, _ in spans]])

    def numbers_before(self, spans: Iterable[Span]) -> set[str]:
        """The different numbers that these spans follow."""
        return {self._written(at - 1, at) for at, _ in spans if at and self._is_number[at - 1]}

    def is_unbroken(self, first: int, stop: int) -> bool:
        return bool(self.sentences[first] == self.sentences[stop - 1])

    @cached_property
    def names(self) -> list[Name]:
        return [
            Name(first + start, stop + start, entity, kind)
            for text, start in zip(self.texts, self.starts.tolist(), strict=True)
            for first, stop, entity, kind in text.names
        ]

    @cached_property
    def sentence_places(self) -> list[tuple[str, int]]:
        """For each sentence, its article's key and its index there."""
        return [(text.key, index) for text in self.texts for index in range(len(text.document))]

    @cached_property
    def hyphens(self) -> Indices:
        """The tokens that tie two others into one word, as in "anti-war"."""
        offsets = np.concatenate([text.document.tokens for text in self.texts])
        touching = offsets[1:, 0] == offsets[:-1, 1]
        between = np.flatnonzero(touching[:-1] & touching[1:] & (self.terms.ids[1:-1] == PUNCTUATION_ID)) + 1
        return np.array([at for at in between.tolist() if self._written(at, at + 1) == "-"], dtype=np.int64)

    def wordings(self, spans: Iterable[Span]) -> list[str]:
        """How these spans are written, the commonest first. An idle capital counts for little."""
        forms: Counter[str] = Counter()
        for first, stop in spans:
            opens = first == 0 or self.sentences[first - 1] != self.sentences[first]
            forms[self._written(first, stop)] += 1 if opens or self.paragraphs[first] == 0 else 10
        return [form for form, _ in forms.most_common()]

    def _written(self, first: int, stop: int) -> str:
        place = int(self.terms.positions[first])
        return self.texts[int(self.terms.rows[first])].document.written(place, place + stop - first)
