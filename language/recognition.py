"""Named-entity recognition that shows the model only what can tell it something new.

The model is much of ingest's cost, and it sees no further than four tokens to either side. So it reads
a window around the first occurrence of each run of capitalised words; `names` finds the later occurrences.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from newsloom.language.document import PUNCTUATION, STOP
from newsloom.language.entity_model import Reading, read_names
from newsloom.language.mentions import Passage, Span

if TYPE_CHECKING:
    from newsloom.language.general import Language

_CONTEXT = 4
_FULL_ARTICLE = 8
"""Sentences. A body this long names whoever its headlines do, and without their misleading capitals."""


class Recogniser:
    def __init__(self, language: "Language") -> None:
        self._language = language

    def find(self, passages: Sequence[Passage]) -> list[list[Span]]:
        excerpts = list(map(self._excerpt, passages))
        readings = [reading for reading, _ in excerpts]
        found = read_names(self._language.model, self._language.channel, readings)
        return [
            [Span(places[span.first], places[span.stop - 1] + 1, span.type) for span in spans]
            for (_, places), spans in zip(excerpts, found, strict=True)
        ]

    def _excerpt(self, passage: Passage) -> tuple[Reading, list[int]]:
        """What the model must read of a passage, and where each of those words stands in it."""
        words, bounds = list(passage.words), passage.document.sentence_bounds.tolist()
        seen: set[tuple[str, ...]] = set()
        windows: list[tuple[int, int]] = []
        for first, stop in pairwise(bounds):
            sentence, terms = words[first:stop], passage.document.terms[first:stop]
            if is_headline_case(sentence, terms):
                if len(bounds) > _FULL_ARTICLE:
                    continue
                # The model reads A SHOUTED HEADLINE no worse than our guess at its case, given a body.
                if len(bounds) == 2 or not "".join(sentence).isupper():
                    words[first:stop] = map(self._language.usual_case, sentence)
                # A headline's names are read better in the body, so they do not count as seen.
                runs = list(self._runs(words[first:stop], terms))
            else:
                runs = []
                for start, end in self._runs(sentence, terms):
                    if (run := tuple(sentence[start:end])) not in seen:
                        seen.add(run)
                        runs.append((start, end))
            windows += [(first + start, first + end) for start, end in runs]
        places = _widen(windows, words)
        starts = set(bounds)
        cuts = [n for n, place in enumerate(places) if not n or place in starts or place > places[n - 1] + 1]
        return Reading([words[place] for place in places], list(pairwise([*cuts, len(places)]))), places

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


def _widen(runs: list[tuple[int, int]], words: list[str]) -> list[int]:
    """The words of the runs and of their context, which never cuts a name in two."""
    places: list[int] = []
    for first, stop in runs:
        taken = places[-1] + 1 if places else 0
        start, end = max(first - _CONTEXT, taken), min(stop + _CONTEXT, len(words))
        while start > taken and words[start][0].isupper():
            start -= 1
        while end < len(words) and words[end - 1][0].isupper():
            end += 1
        places.extend(range(start, end))
    return places
