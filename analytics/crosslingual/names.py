"""Which names of different languages are one thing's. This needs no database."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from newsloom.analytics.crosslingual.groups import translation_groups
from newsloom.analytics.crosslingual.translator import (
    SPELT,
    Translator,
    Wording,
    mutual_best,
    sound_likeness,
)
from newsloom.language.spelling import UNSPACED

SURE, SURE_MARGIN = 0.9, 0.05
"""The likeness that links two names anywhere, and by which it must beat the next best of either."""
HEARD, HEARD_MARGIN = 0.62, 0.1
"""The same for two names of one event that also sound alike."""
_SOUNDS_ALIKE = {"person": 0.6, "place": 0.85, "organisation": 0.85}
_EXACT = 0.8
"""The likeness that two names need outside an event, if all their consonants agree."""
_SOUNDS_SAME = 0.88
_TWO_SYLLABLES = 0.75
"""Two characters may by chance read like a Vietnamese place, or "Kate": the model must agree this far."""


@dataclass(frozen=True, slots=True)
class Link:
    score: float
    evidence: str


Pool = Mapping[str, Sequence[Wording]]
"""Names by language, the most mentioned first."""
Pair = tuple[str, str]


def link_names(
    everyone: Pool, leading: Pool, events: Sequence[Pool], translator: Translator
) -> dict[Pair, Link]:
    """Each pair is in alphabetical order. A Wording's text may be a variant, and its key is the entity."""
    found: dict[Pair, Link] = {}
    if translator.use_model:
        votes: defaultdict[Pair, list[float]] = defaultdict(list)
        for pool, in_event in [(leading, False), *((event, True) for event in events)]:
            for pair, score in _guessed(pool, translator, in_event=in_event):
                votes[pair].append(score)
        # Each further event that agrees halves the doubt.
        found |= {p: Link(round(1 - (1 - max(s)) / 2 ** (len(s) - 1), 3), "model") for p, s in votes.items()}
    found |= dict.fromkeys(_spelt(everyone, events, translator), Link(1.0, "spelling"))
    listed = {
        _pair(ones[row], others[column]): (ones[row], others[column])
        for ones, others in combinations(everyone.values(), 2)
        for row, column in translator.listed(ones, others)
    }
    barred = {name.key for names in everyone.values() for name in names if translator.is_barred(name)}
    found = {pair: link for pair, link in found.items() if barred.isdisjoint(pair)}
    given = {pair: Link(1.0, "dictionary") for pair in sorted(listed) if pair[0] != pair[1]}
    return _closed(given, found, _homes(everyone))


def _closed(
    given: Mapping[Pair, Link], found: Mapping[Pair, Link], homes: Mapping[str, str]
) -> dict[Pair, Link]:
    """Link every two names of a group, so that a search needs one step. What is `given` always stands."""
    surest = sorted(found, key=lambda pair: (found[pair].evidence != "spelling", -found[pair].score, pair))
    links = dict(given)
    for group in translation_groups([*given, *surest], homes.__getitem__):
        pairs = list(combinations(sorted(group), 2))
        known = {pair: link for pair in pairs if (link := given.get(pair) or found.get(pair))}
        indirect = Link(min(link.score for link in known.values()), "indirect")
        links |= {pair: known.get(pair, indirect) for pair in pairs}
    return links


def _homes(everyone: Pool) -> dict[str, str]:
    """The language that each name stands for: the one in which it is most prominent."""
    places = sorted(
        (place / len(names), lang, name.key)
        for lang, names in everyone.items()
        for place, name in enumerate(names)
    )
    return {key: lang for _, lang, key in reversed(places)}


def _guessed(pool: Pool, translator: Translator, *, in_event: bool) -> Iterator[tuple[Pair, float]]:
    for ones, others in _sides(pool):
        likeness = translator.likeness(ones, others)
        likeness[translator.confusable(ones, others) & (likeness < SPELT)] = 0
        sounds = sound_likeness(ones, others)
        for row, column in mutual_best(likeness, HEARD):
            score, sound = float(likeness[row, column]), float(sounds[row, column])
            one, other = ones[row], others[column]
            rivals = np.concatenate([np.delete(likeness[row], column), np.delete(likeness[:, column], row)])
            margin = score - rivals.max(initial=0)
            is_exact = sound == 1 and score >= _EXACT and one.type == other.type
            is_near = in_event and sound >= _SOUNDS_ALIKE[one.type or "place"]
            is_heard = (is_exact or is_near) and margin >= HEARD_MARGIN
            is_sure = score >= SURE and margin >= SURE_MARGIN
            if score < SPELT and (is_heard or is_sure) and _may_agree(one, other, sound):
                yield _pair(one, other), min(score, 0.99)


def _may_agree(one: Wording, other: Wording, sound: float) -> bool:
    """The model finds a city like its club, and neighbours like each other."""
    in_one_alphabet = (one.key + other.key).isascii() or (
        one.type == "person" and not re.search(f"[{UNSPACED}]", one.key + other.key)
    )
    return sound >= _SOUNDS_SAME or (one.type == other.type and not in_one_alphabet)


def _sides(pool: Pool) -> Iterator[tuple[list[Wording], list[Wording]]]:
    """Each two languages. A name that both use is left to the one whose letters it is written in."""
    for first, second in combinations(pool.values(), 2):
        shared = {name.key for name in first} & {name.key for name in second}
        ones, others = (
            [n for n in side if n.lang != "zh" or n.key not in shared] for side in (first, second)
        )
        if ones and others:
            yield ones, others


def _spelt(everyone: Pool, events: Sequence[Pool], translator: Translator) -> Iterable[Pair]:
    """Names that a rule gives. Homophones are common, so one of them must clearly lead."""
    together = {
        _pair(ones[row], others[column])
        for event in events
        for ones, others in _sides(event)
        for row, column in translator.spelt(ones, others)
    }
    for ones, others in combinations(everyone.values(), 2):
        pairs = {(ones[row], others[column]) for row, column in translator.spelt(ones, others)}
        pairs = {(one, other) for one, other in pairs if one.key != other.key}
        partners = Counter(key for pair in {_pair(*pair) for pair in pairs} for key in pair)
        for one, other in pairs:
            is_country = translator.country(one) and translator.country(other)
            is_plain = partners[one.key] == partners[other.key] == 1 and one.type == other.type
            if (
                is_country
                or _pair(one, other) in together
                or (is_plain and _is_no_accident(one, other, translator))
            ):
                yield _pair(one, other)


def _is_no_accident(one: Wording, other: Wording, translator: Translator) -> bool:
    short, long = sorted((one.key, other.key), key=len)
    if len(short) > 2 or (one.type == "person" and " " in long):
        return True
    if not translator.use_model:
        return False
    left, right = translator.embedded([one.key, other.key])
    return bool(left @ right >= _TWO_SYLLABLES)


def _pair(one: Wording, other: Wording) -> Pair:
    return min(one.key, other.key), max(one.key, other.key)
