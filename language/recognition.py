"""Named-entity recognition that shows the model only what can tell it something new.

The model is nearly all of ingest's cost, and it sees no further than four tokens to either side. So it reads
a window around the first occurrence of each run of capitalised words; `names` finds the later occurrences.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from newsloom.language.document import PUNCTUATION, STOP
from newsloom.language.mentions import EntityType, Passage, Span
from newsloom.language.models import load

if TYPE_CHECKING:
    from newsloom.language.general import Language

_BEFORE, _AFTER = 3, 3
_FULL_ARTICLE = 8
"""Sentences. A body this long names whoever its headlines do, and without their misleading capitals."""
TYPES: dict[str, EntityType] = {
    "PERSON": "person",
    "PER": "person",
    "ORG": "organisation",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
}

Window = tuple[int, list[str]]
"""The index of its first token, and its words as the model should see them."""


class Recogniser:
    def __init__(self, language: "Language") -> None:
        self._language = language

    def find(self, passages: Sequence[Passage]) -> list[list[Span]]:
        from spacy.tokens import Doc

        found: list[list[Span]] = [[] for _ in passages]
        work = [
            (spans, *window) for spans, p in zip(found, passages, strict=True) for window in self.windows(p)
        ]
        if work:
            nlp = load(self._language.model, self._language.channel, "ner")
            docs = nlp.pipe((Doc(nlp.vocab, words=words) for _, _, words in work), batch_size=256)
            for (spans, offset, _), doc in zip(work, docs, strict=True):
                spans.extend(Span(offset + e.start, offset + e.end, TYPES.get(e.label_)) for e in doc.ents)
        return found

    def windows(self, passage: Passage) -> Iterator[Window]:
        """The stretches of a passage that the model must read, in order."""
        seen: set[tuple[str, ...]] = set()
        sentences = list(pairwise(passage.document.sentence_bounds.tolist()))
        for first, stop in sentences:
            words, terms = passage.words[first:stop], passage.document.terms[first:stop]
            if is_headline_case(words, terms):
                if len(sentences) >= _FULL_ARTICLE:
                    continue
                words = [self._language.usual_case(word) for word in words]
                # A headline's names are read better in the body, so they do not count as seen.
                runs = list(self._runs(words, terms))
            else:
                runs = []
                for start, end in self._runs(words, terms):
                    if (run := tuple(words[start:end])) not in seen:
                        seen.add(run)
                        runs.append((start, end))
            for start, end in _widen(runs, words):
                yield first + start, words[start:end]

    def _runs(self, words: list[str], terms: list[str]) -> Iterator[tuple[int, int]]:
        """Runs of capitalised words, without those that are capitalised only by convention."""
        start = end = -1
        for index, word in enumerate(words):
            if word.islower() or word == word.lower() or not self._may_name(words, terms, index):
                continue
            if index != end:
                if start >= 0:
                    yield start, end
                start = index
            end = index + 1
        if start >= 0:
            yield start, end

    def _may_name(self, words: list[str], terms: list[str], index: int) -> bool:
        word = words[index]
        if terms[index] == PUNCTUATION:
            return False
        if word.lower() in self._language.not_names:
            # Alone, "Police" names nothing, but it makes another name of "Seattle".
            return index > 0 and words[index - 1].istitle() and terms[index - 1] != STOP
        if terms[index] == STOP:
            return len(word) > 1 and word.isupper()
        if index == 0 or (index == 1 and terms[0] == PUNCTUATION):
            return not self._language.usual_case(word).islower()
        return True


def is_headline_case(words: Sequence[str], terms: Sequence[str]) -> bool:
    """Whether A Sentence Is Written Like This, OR LIKE THIS, so that capitals do not mark names."""
    if words[-1] == "." and any(map(str.islower, words)):
        return False
    content = 0
    for word, term in zip(words, terms, strict=True):
        if term != STOP and len(word) > 3 and word.isalpha():
            if word.islower() or word.lower() == word.upper():
                return False
            content += 1
    return content >= 3


def _widen(runs: list[tuple[int, int]], words: list[str]) -> list[tuple[int, int]]:
    """Add context to each run, without cutting a name in two, and join those that then touch."""
    windows: list[tuple[int, int]] = []
    for first, stop in runs:
        start, end = max(first - _BEFORE, 0), min(stop + _AFTER, len(words))
        while start > 0 and words[start][0].isupper():
            start -= 1
        while end < len(words) and words[end - 1][0].isupper():
            end += 1
        if windows and start <= windows[-1][1]:
            start = windows.pop()[0]
        windows.append((start, end))
    return windows
