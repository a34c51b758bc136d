"""Turkish."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from newsloom.language.document import STOP
from newsloom.language.general import Language, word_set
from newsloom.language.mentions import Passage, Span

_SUFFIX = re.compile(r"(?<=[\w.])['’][^\W\d_]+\b")
_SUFFIX_START = re.compile(r"['’][^\W\d_]")
_IN_OR_FROM = re.compile(r"['’][dt][ae](?:n|ki)?")


class Turkish(Language):
    """The general path, with the two letters i, and a name's suffix as a token: "Afrin" and "'de"."""

    titles = word_set(
        "cumhurbaşkanı başbakan başbakanı bakan bakanı başkan başkanı vali valisi lideri sözcüsü genel prof "
        "dr doç sayın bay bayan milletvekili temsilcisi büyükelçisi orgeneral yardımcısı"
    )
    not_names = word_set(
        "pazartesi salı çarşamba perşembe cuma cumartesi pazar ocak şubat mart nisan mayıs haziran temmuz "
        "ağustos eylül ekim kasım aralık tl son_dakika"
    )

    def find_names(self, passages: Sequence[Passage]) -> list[list[Span]]:
        found = []
        for passage, spans in zip(passages, super().find_names(passages), strict=True):
            parts = [part for span in spans if span.type for part in self._parts(passage.words, span)]
            found.append(sorted([*parts, *_places(passage.words, parts)], key=lambda span: span.first))
        return found

    def lower(self, word: str) -> str:
        return word.replace("İ", "i").replace("I", "ı").lower()

    def _parts(self, words: list[str], span: Span) -> Iterator[Span]:
        """The model knows no Turkish, and runs on past a suffix or a title: "Irak Başbakanı İbadi"."""
        first, kind = span.first, span.type
        for index in range(span.first, span.stop):
            if self.lower(words[index]) in self.titles:
                first, kind = index + 1, "person"
            elif _SUFFIX_START.match(words[index]):
                if first < index:
                    yield Span(first, index, kind)
                first = index + 1
        if first < span.stop:
            yield Span(first, span.stop, kind)

    def _split_chunk(self, chunk: str) -> tuple[int, ...]:
        suffix = _SUFFIX.search(chunk)
        if not suffix:
            return super()._split_chunk(chunk)
        start, end = suffix.span()
        rest = super()._split_chunk(chunk[end:]) if end < len(chunk) else ()
        return *super()._split_chunk(chunk[:start]), start, end, *(end + offset for offset in rest)

    def _term(self, word: str) -> str:
        return STOP if _SUFFIX_START.match(word) else super()._term(word)


def _places(words: list[str], found: Sequence[Span]) -> Iterator[Span]:
    """Only a name takes an apostrophe, and one that something is "in" is mostly a place."""
    taken = {index for span in found for index in range(span.first, span.stop)}
    for index, (word, suffix) in enumerate(pairwise(words)):
        if word.istitle() and index not in taken and _IN_OR_FROM.fullmatch(suffix):
            yield Span(index, index + 1, "place")
