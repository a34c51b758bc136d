"""Word segmentation and parts of speech, by underthesea's conditional random fields.

The models are read straight from its wheel: importing the package would import torch where that is installed.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import pairwise

import joblib
import numpy as np
from underthesea_core import CRFFeaturizer, CRFTagger

from newsloom.language.document import Offsets
from newsloom.language.gazetteer import Names, countries, listed_names
from newsloom.language.tones import early_tones, late_tones

_SYLLABLE = re.compile(
    r"(?:https?://|www\.)\S+|[\w.+-]{1,64}@[\w.-]+\w|TP\.HCM|(?:TP|Tp|TS|GS|PGS|ThS|BS|TT|TX|Mr|Mrs|Ms|Dr|St|Jr)\."
    r"|(?:[A-ZĐ]\.){2,}(?:[A-ZĐ]\b)?|[A-ZĐ]\.(?!\w)|\d+(?:[.,:/]\d+)+|\w+(?:[-&'’]\w+|\.(?:com|net|org|vn)\b)*"
    r"|\.{3}|\S"
)
_NATIVE = re.compile(r"(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdđghklmnprstvx])?[aeiouy]{1,3}(?:ch|n[gh]|[cmnpt])?")
_MARKS = re.compile("[\u0300-\u036f]")
_LONGEST_RUN = 30
_SPACES = (" ", "\u00a0")
_UNIVERSAL = {
    "N": "NOUN",
    "V": "VERB",
    "A": "ADJ",
    "E": "ADP",
    "R": "ADV",
    "M": "NUM",
    "P": "PRON",
    "L": "DET",
}
_UNIVERSAL |= {"Np": "PROPN", "Cc": "CCONJ", "C": "SCONJ", "CH": "PUNCT", "T": "PART", "I": "INTJ"}


@cache
def known_names() -> Names:
    return countries("vi") | listed_names("vietnamese/names.tsv")


class _Field:
    def __init__(self, path: str) -> None:
        folder = distribution("underthesea").locate_file(f"underthesea/pipeline/{path}")
        self.dictionary: set[str] = joblib.load(f"{folder}/dictionary.bin")
        self._featurizer = CRFFeaturizer(joblib.load(f"{folder}/features.bin"), self.dictionary)
        self._tagger = CRFTagger()
        self._tagger.load(f"{folder}/models.bin")

    def labels(self, items: Sequence[str]) -> list[str]:
        # The models learnt from text that writes "khoẻ", not "khỏe".
        rows = [[late_tones(item)] for item in items]
        return list(self._tagger.tag(self._featurizer.process([rows])[0]))


@cache
def _segmenter() -> _Field:
    return _Field("word_tokenize/models/ws_crf_vlsp2013_20230727")


@cache
def _tagger() -> _Field:
    return _Field("pos_tag/models/pos_crf_vlsp2013_20230303")


@lru_cache(maxsize=300_000)
def standard(word: str) -> str:
    """One spelling for "hoà" and "hòa", for the two letters that look like Đ, and for any space."""
    return early_tones(" ".join(word.split()))


@lru_cache(maxsize=100_000)
def is_native(syllable: str) -> bool:
    """Tells "Nguyễn" and "Kim" from "Trump" and "WHO"."""
    return _NATIVE.fullmatch(_MARKS.sub("", unicodedata.normalize("NFD", syllable.lower()))) is not None


def is_native_name(name: str) -> bool:
    return all(map(is_native, name.split()))


def is_word(syllables: str) -> bool:
    return syllables.lower() in _segmenter().dictionary


def segment(text: str) -> Offsets:
    """The model reads only the runs of syllables that could hold a longer word, and each run only once."""
    matches = list(_SYLLABLE.finditer(text))
    syllables = [standard(match[0]) for match in matches]
    starts: list[int] = []
    first = 0
    for stop, may_join in enumerate(_joints(syllables), 1):
        if (
            may_join
            and stop - first < _LONGEST_RUN
            and text[matches[stop - 1].end() : matches[stop].start()] in _SPACES
        ):
            continue
        starts += [first + start for start in _word_starts(*syllables[first:stop])]
        first = stop
    spans = np.array([match.span() for match in matches], dtype=np.int64).reshape(-1, 2)
    bounds = np.array([*starts, len(syllables)], dtype=np.int64)
    return np.column_stack([spans[bounds[:-1], 0], spans[bounds[1:] - 1, 1]])


def _joints(syllables: list[str]) -> Iterator[bool]:
    """Whether each syllable may make a word with the next: by the dictionary, by recurring, or as a name."""
    pairs = list(pairwise(map(str.lower, syllables)))
    counts, known = Counter(pairs), _known_pairs()
    for pair, (one, other) in zip(pairs, pairwise(syllables), strict=True):
        is_new = counts[pair] > 1 or (one.istitle() and other.istitle() and pair[0] not in ("ông", "bà"))
        yield pair in known or (is_new and is_native(pair[0]) and is_native(pair[1]))
    if syllables:
        yield False


def universal_tags(sentence: Sequence[str]) -> list[str]:
    labels = (label.removeprefix("B-") for label in _tagger().labels(list(map(standard, sentence))))
    return [_UNIVERSAL.get(label) or _UNIVERSAL.get(label[0], "X") for label in labels]


@lru_cache(maxsize=200_000)
def _word_starts(*run: str) -> list[int]:
    if len(run) == 1:
        return [0]
    # The model leans on what stands before and after, and a comma tells it the least.
    labels = _segmenter().labels([",", *run, ","])[1:-1]
    return [index for index, label in enumerate(labels) if index == 0 or label != "I-W"]


@cache
def _known_pairs() -> frozenset[tuple[str, str]]:
    """The syllables that follow each other in some word of the dictionary."""
    words = [early_tones(word).lower().split() for word in _segmenter().dictionary]
    return frozenset(pair for word in words for pair in pairwise(word) if "".join(pair).isalpha())
