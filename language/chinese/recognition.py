"""Finding Chinese names. No capital marks them, so the dictionary says where the model should look.

Reading everything would take the model six times as long as all the rest of the language pass.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from newsloom.language.chinese.words import UNKNOWN, is_transcription, known_names, word_class
from newsloom.language.entity_model import Reading, read_names
from newsloom.language.foreign import guess_types
from newsloom.language.general import word_set
from newsloom.language.mentions import EntityType, Passage, Span
from newsloom.language.models import Model
from newsloom.language.simplified import simplified

_CONTEXT = 2
_HAN = re.compile(r"[\u3400-\u9fff\U00020000-\U0003134f]{2,}")
_CLASSES: dict[str, EntityType] = {
    "nr": "person",
    "nrfg": "person",
    "nrt": "person",
    "ns": "place",
    "nt": "organisation",
}
_ENDINGS = word_set("公司 集团 大学 学院 银行 协会 委员会 基金会 医院 法院 研究院 研究所 议会 党 署 部 局")


class Recogniser:
    def __init__(self, model: Model, channel: str) -> None:
        self._model, self._channel = model, channel
        self._verdicts: dict[str, EntityType | None] = {}
        """What each name in the dictionary is. Many are plain words: a machine tagged them."""

    def find(self, passages: Sequence[Passage]) -> list[list[Span]]:
        """For each passage, at least the first mention of each name that is not known in advance."""
        texts = [list(map(simplified, passage.words)) for passage in passages]
        firsts = [{word: index for index, word in reversed(list(enumerate(words)))} for words in texts]
        self._judge({word for first in firsts for word in first})
        found = [
            [
                *_dotted_names(words),
                *(Span(i, i + 1, kind) for w, i in first.items() if (kind := self._verdicts.get(w))),
            ]
            for words, first in zip(texts, firsts, strict=True)
        ]
        for row, span in chain(self._unlisted_names(texts, firsts), self._latin_names(passages, texts)):
            found[row].append(span)
        return found

    def _unlisted_names(
        self, texts: list[list[str]], firsts: list[dict[str, int]]
    ) -> Iterator[tuple[int, Span]]:
        """What the model finds where the dictionary fails, each with the number of its text."""
        windows = [
            (row, *window) for row, words in enumerate(texts) for window in _windows(words, firsts[row])
        ]
        readings = self._read([texts[row][first:stop] for row, first, stop in windows])
        for (row, first, _), spans in zip(windows, readings, strict=True):
            for span in spans:
                yield row, Span(first + span.first, first + span.stop, span.type)

    def _latin_names(self, passages: Sequence[Passage], texts: list[list[str]]) -> Iterator[tuple[int, Span]]:
        runs = [(row, *run) for row, passage in enumerate(passages) for run in _latin_runs(passage)]
        names = [" ".join(texts[row][first:stop]) for row, first, stop in runs]
        types = guess_types(names, self._channel)
        for (row, first, stop), name in zip(runs, names, strict=True):
            yield row, Span(first, stop, types[name])

    def _judge(self, words: set[str]) -> None:
        """The model reads a dictionary name once, in a neutral setting, so that no article sways another."""
        new = sorted(w for w in words - self._verdicts.keys() if _listed_as(w) and w not in known_names())
        for word, spans in zip(new, self._read([["，", word, "的"] for word in new]), strict=True):
            read = next((span.type for span in spans if (span.first, span.stop) == (1, 2)), None)
            self._verdicts[word] = _verdict(word, read)

    def _read(self, windows: list[list[str]]) -> list[list[Span]]:
        return read_names(self._model, self._channel, list(map(Reading.whole, windows)))


def _listed_as(word: str) -> EntityType | None:
    return _CLASSES.get(word_class(word)) if len(word) > 1 else None


def _verdict(word: str, read: EntityType | None) -> EntityType | None:
    listed = _listed_as(word)
    if read == listed or (read and is_transcription(word)):
        return read
    if listed == "place" and len(word) > 2 and word[-1] in "省市县州区镇岛":
        return listed
    if listed == "organisation" and len(word) > 2 and word[-1] in "部局院会党社署行学":
        return listed
    return listed if len(word) > 2 and is_transcription(word) else None


def _windows(words: list[str], firsts: dict[str, int]) -> list[tuple[int, int]]:
    """A few words around each word that is not in the dictionary, and before "公司" and its like."""
    wanted = [
        (index - _CONTEXT, index + _CONTEXT)
        for word, index in firsts.items()
        if word_class(word) == UNKNOWN and _HAN.fullmatch(word)
    ]
    endings = {(words[i - 1], words[i]): i for i in range(len(words) - 1, 0, -1) if words[i] in _ENDINGS}
    wanted += [(index - 2 * _CONTEXT, index + 1) for index in endings.values()]
    windows: list[tuple[int, int]] = []
    for first, last in sorted(wanted):
        start, stop = windows.pop() if windows and first <= windows[-1][1] else (max(first, 0), 0)
        windows.append((start, max(stop, last + 1)))
    return windows


def _dotted_names(words: list[str]) -> Iterator[Span]:
    """The parts of a foreigner's name are joined by a dot: 佐兰·扎耶夫."""
    first = stop = 0
    for index in range(1, len(words) - 1):
        if words[index] == "·" and _is_name_part(words[index - 1]) and _is_name_part(words[index + 1]):
            first, stop = first if stop == index else index - 1, index + 2
            if words[stop : stop + 1] != ["·"]:
                yield Span(first, stop, "person")


def _is_name_part(word: str) -> bool:
    return (
        is_transcription(word)
        or _listed_as(word) == "person"
        or (word_class(word) == UNKNOWN and word.isalpha())
    )


def is_latin_name(word: str) -> bool:
    return word[0].isupper() and len(word) > 1 and not word.isupper()


def _latin_runs(passage: Passage) -> Iterator[tuple[int, int]]:
    document, first = passage.document, None
    for index, word in enumerate([*passage.words, "."]):
        is_name = is_latin_name(word)
        if first is not None and (not is_name or "\n" in document.written(index - 1, index + 1)):
            yield first, index
            first = None
        if is_name and first is None:
            first = index
