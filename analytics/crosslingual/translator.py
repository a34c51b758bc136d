"""Which words and names of two languages mean the same. This needs no database."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from newsloom.analytics.crosslingual.anchors import countries_of
from newsloom.analytics.vectors import STORED_VECTOR, Floats
from newsloom.language.glossary import Glossary
from newsloom.language.multilingual import embed
from newsloom.language.spelling import surname
from newsloom.language.transliteration import consonants, romanised, sino_vietnamese, spelling

LISTED, SPELT = 3.0, 2.0
"""The likeness of a pair in the user's dictionary, and of one that a rule gives. A guess is 1 at most."""
_SOUND_SHARE = 0.5
_FAMOUS = 0.96
"""The cosine of two names that the model has learnt."""
_FULL_SOUND = 4
"""Fewer consonants than this agree by chance."""
_CHANCE_WORD = 4
"""Two languages may spell different words alike, up to this length."""
_UNCAPITALISED = 0.15
"""Taken from the likeness of a name and a common word."""


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    lang: str
    key: str
    """Its entity's name, or its dictionary form."""
    type: str | None = None
    """That of its entity, if it is one."""


class Translator:
    def __init__(
        self, glossary: Glossary, channel: str, vectors: dict[str, Floats], *, use_model: bool = True
    ) -> None:
        self.glossary = glossary
        self.use_model = use_model
        self.vectors = vectors
        """Those of the texts that the model has read."""
        self._channel = channel

    def likeness(self, ones: Sequence[Wording], others: Sequence[Wording]) -> Floats:
        """A row for each of `ones`. What the dictionary settles leaves no room for a rule or a guess."""
        found = self._guesses(ones, others) if self.use_model else np.zeros((len(ones), len(others)))
        for row, column in self.spelt(ones, others):
            found[row, column] = SPELT
        listed = list(self.listed(ones, others))
        found[[row for row, _ in listed], :] = found[:, [column for _, column in listed]] = 0
        found[list(map(self.is_barred, ones)), :] = found[:, list(map(self.is_barred, others))] = 0
        for row, column in listed:
            found[row, column] = LISTED
        return found

    def listed(self, ones: Sequence[Wording], others: Sequence[Wording]) -> Iterator[tuple[int, int]]:
        """The pairs that the user's dictionary gives."""
        return _joined(
            ones,
            lambda one: {word for form in _forms(one) for word in self.glossary.translations(form)},
            others,
            lambda other: map(spelling, _forms(other)),
        )

    def spelt(self, ones: Sequence[Wording], others: Sequence[Wording]) -> Iterator[tuple[int, int]]:
        """The pairs that are one country, or are written alike, or would be if read aloud."""
        langs = {wording.lang for wording in (*ones, *others)}
        return _joined(
            ones, lambda one: self._spellings(one, langs), others, lambda other: self._spellings(other, langs)
        )

    def is_barred(self, wording: Wording) -> bool:
        return any(map(self.glossary.bars, _forms(wording)))

    def confusable(self, ones: Sequence[Wording], others: Sequence[Wording]) -> NDArray[np.bool_]:
        """Names that the model finds alike in error: a country and its capital, a father and his daughter."""
        found = for_pairs(np.not_equal, self.country, ones, others)
        for row, column in _joined(ones, _family, others, _family):
            one, other = ones[row].key.split(), others[column].key.split()
            found[row, column] = one[0][0] != other[0][0] and one[0] not in other and other[0] not in one
        return found & for_pairs(np.logical_and, lambda w: w.type, ones, others)

    def country(self, wording: Wording) -> str | None:
        return countries_of(wording.lang, self._channel).get(wording.key) if wording.type else None

    def embedded(self, texts: Sequence[str]) -> Floats:
        new = sorted(set(texts) - self.vectors.keys())
        # Rounded as the graph stores them, so that it makes no difference where one came from.
        self.vectors.update(zip(new, embed(new).astype(STORED_VECTOR), strict=True))
        return np.array([self.vectors[text] for text in texts], dtype=np.float32)

    def _spellings(self, wording: Wording, langs: set[str]) -> set[str]:
        if country := self.country(wording):
            return {f"country {country}", spelling(wording.key)}
        name = model_text(wording)
        is_telling = wording.type or len(name) > _CHANCE_WORD or "zh" in langs
        found = {
            spelling(name) if is_telling else None,
            sino_vietnamese(name) if "vi" in langs else None,
            # Vietnamese without its marks looks like pinyin.
            romanised(name) if wording.type and not (wording.lang == "vi" and "zh" in langs) else None,
        }
        return set(filter(None, found))

    def _guesses(self, ones: Sequence[Wording], others: Sequence[Wording]) -> Floats:
        """The model's cosine. It knows few names and confuses the rest, so a person must also sound right."""
        if not (ones and others):
            return np.zeros((len(ones), len(others)))
        left, right = (self.embedded([model_text(wording) for wording in side]) for side in (ones, others))
        cosines = left @ right.T
        sound = sound_likeness(ones, others)
        blend = (1 - _SOUND_SHARE) * cosines + _SOUND_SHARE * sound
        is_famous = (cosines >= _FAMOUS) & (sound >= _SOUND_SHARE)
        cosines -= _UNCAPITALISED * for_pairs(
            np.not_equal, lambda w: w.type or w.text[0].isupper(), ones, others
        )
        person = for_pairs(np.logical_or, lambda w: w.type == "person", ones, others)
        found: Floats = np.where(person & ~is_famous, blend, np.maximum(cosines, blend))
        found[for_pairs(np.logical_and, self.country, ones, others)] = 0
        return found


def for_pairs(
    combine: np.ufunc, test: Callable[[Wording], object], ones: Sequence[Wording], others: Sequence[Wording]
) -> NDArray[np.bool_]:
    """For each pair, the two results of `test`, combined."""
    left, right = (np.array([bool(test(w)) for w in side], dtype=bool) for side in (ones, others))
    combined: NDArray[np.bool_] = combine.outer(left, right)
    return combined


def model_text(wording: Wording) -> str:
    return wording.key if wording.type else wording.text


def sound_likeness(ones: Sequence[Wording], others: Sequence[Wording]) -> Floats:
    """From 0 to 1, where one of a pair is a name. A name of one word may be the other's surname."""
    (left, left_surnames), (right, right_surnames) = _sounds(ones), _sounds(others)
    best = np.zeros((len(ones), len(others)))
    for rows, columns, allowed in [
        (left, right, for_pairs(np.logical_or, lambda w: w.type, ones, others)),
        (left_surnames, right_surnames, _one_is_bare(ones, others)),
    ]:
        lengths = np.minimum.outer(list(map(len, rows)), list(map(len, columns)))
        trust = np.minimum(1, (lengths + 2) / (_FULL_SOUND + 2)) * (lengths > 0) * allowed
        best = np.maximum(best, cdist(rows, columns, scorer=Indel.normalized_similarity) * trust)
    return best


def _one_is_bare(ones: Sequence[Wording], others: Sequence[Wording]) -> NDArray[np.bool_]:
    """Two full names with one surname may be a father and his daughter."""
    is_bare = for_pairs(np.logical_or, lambda w: " " not in model_text(w), ones, others)
    return is_bare & for_pairs(np.logical_or, lambda w: w.type == "person", ones, others)


def _sounds(wordings: Sequence[Wording]) -> tuple[list[str], list[str]]:
    whole = [model_text(wording) for wording in wordings]
    last = [(w.type == "person" and surname(name)) or name for w, name in zip(wordings, whole, strict=True)]
    return list(map(consonants, whole)), list(map(consonants, last))


def _family(wording: Wording) -> list[str]:
    """The last word of a person's full name."""
    return wording.key.split()[1:][-1:] if wording.type == "person" else []


def _forms(wording: Wording) -> set[str]:
    return {wording.text, wording.key.replace("_", " ")}


def _joined(
    ones: Sequence[Wording],
    keys_of_one: Callable[[Wording], Iterable[str]],
    others: Sequence[Wording],
    keys_of_other: Callable[[Wording], Iterable[str]],
) -> Iterator[tuple[int, int]]:
    columns: defaultdict[str, list[int]] = defaultdict(list)
    for column, other in enumerate(others):
        for key in keys_of_other(other):
            columns[key].append(column)
    for row, one in enumerate(ones):
        found = {column for key in keys_of_one(one) for column in columns.get(key, ())}
        yield from ((row, column) for column in sorted(found))


def mutual_best(scores: Floats, least: float) -> list[tuple[int, int]]:
    """The pairs in which each is the other's best. A tie goes to the earlier."""
    if scores.size == 0:
        return []
    columns, rows = scores.argmax(axis=1).tolist(), scores.argmax(axis=0).tolist()
    return [(row, c) for row, c in enumerate(columns) if rows[c] == row and scores[row, c] >= least]
