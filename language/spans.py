"""Cleaning up after the model: a span becomes the name alone, or nothing."""

import re

from newsloom.language.document import PUNCTUATION, STOP
from newsloom.language.general import Language
from newsloom.language.mentions import EntityType, Mention, Passage, Span

_LONGEST_NAME = 80
POSSESSIVES = frozenset(["'s", "’s", "'S", "’S"])
_NEVER_IN_A_NAME = re.compile(r"[@#/|<>\[\]()\"“”:;!?=—–]|--")
_PLACE_ENDINGS = frozenset(
    "Avenue Boulevard City County Dam Island Reef River Road Street Town Valley".split()
)
_PLACE_WORDS = frozenset(["in", "near", "across", "outside"])
_GLUED = re.compile("[a-z]{4}[A-Z]")  # a scraper ran a name into the next link's text
_MIDDLE_INITIAL = re.compile(r"(?<=\w\w) [A-Z]\.?(?= \w)")


def tidy(passage: Passage, span: Span, language: Language, headlines: set[int]) -> Mention | None:
    """Trim a span to the name itself, or reject it."""
    first, stop = _trim(passage, span, language)
    if span.type is None or first == stop or _is_retweet(passage.words, first, stop):
        return None
    kind = _corrected_type(passage.words, first, stop, span.type, language)
    name = passage.document.written(first, stop).replace("’", "'")
    if name not in language.known_names and name.isupper() and (stop - first > 1 or len(name) > 5):
        name = " ".join(_unshout(word, language) for word in name.split())
    elif first in headlines and name.isupper():
        name = language.usual_case(name)
    # The model takes any word for a name if it has a capital, even one that it owes to its place.
    may_be_plain = stop - first == 1 and (
        _opens_sentence(passage, first) or (kind == "person" and name.isupper())
    )
    if may_be_plain and language.usual_case(name).islower():
        return None
    if kind == "person":
        if _GLUED.search(name):
            return None
        name = _MIDDLE_INITIAL.sub("", name)
    return Mention(first, stop, name, kind) if _is_name(name, language) else None


def _is_retweet(words: list[str], first: int, stop: int) -> bool:
    """In "RT @name", it is not the broadcaster."""
    return words[first:stop] == ["RT"] and stop < len(words) and words[stop].startswith("@")


def _unshout(word: str, language: Language) -> str:
    if word in language.known_names:
        return word
    return word.title().replace("i\u0307", "i")  # Python lowers İ to an i and a second dot


def _corrected_type(
    words: list[str], first: int, stop: int, kind: EntityType, language: Language
) -> EntityType:
    """The model guesses the type of an unfamiliar name from its shape. The words around it know better."""
    before, after = words[first - 1] if first else "", words[stop : stop + 3]
    if kind == "person":
        if stop - first > 1 and words[stop - 1] in _PLACE_ENDINGS:
            return "place"
        is_located = before in _PLACE_WORDS and not POSSESSIVES.intersection(after[:1])
        return "place" if is_located and stop - first == 1 else kind
    if stop - first > 2 or not all(word.istitle() for word in words[first:stop]):
        return kind
    is_titled = _is_title(before, language) and (
        before.istitle() or (stop - first == 2 and language.usual_case(words[stop - 1]).istitle())
    )
    has_age = len(after) == 3 and after[0] == after[2] == "," and after[1].isdigit() and len(after[1]) <= 2
    return "person" if (is_titled or has_age) and (kind != "place" or stop - first == 2) else kind


def _trim(passage: Passage, span: Span, language: Language) -> tuple[int, int]:
    words, terms, tokens = passage.words, passage.document.terms, passage.document.tokens
    first, stop, person = span.first, span.stop, span.type == "person"

    def hyphenated(index: int) -> bool:
        return (
            0 < index < len(words) - 1
            and words[index] == "-"
            and tokens[index + 1, 0] - tokens[index - 1, 1] == 1
        )

    def leads(index: int) -> bool:
        word = words[index]
        if terms[index] == PUNCTUATION or word.lower() in language.determiners:
            return True
        if word.islower() and len(word) > 3:  # unlike "de Blasio" and "al-Assad"
            return True
        return person and index < stop - 1 and _is_title(word, language)

    def trails(index: int) -> bool:
        word = words[index]
        if terms[index] == PUNCTUATION or word in POSSESSIVES:
            return True
        if span.type == "organisation" and word.lower().rstrip(".") in language.company_suffixes:
            return True
        return word.islower() and not hyphenated(index - 1) and (person or terms[index] == STOP)

    if person and hyphenated(stop) and len(words[stop + 1]) <= 2:  # "Moon Jae-in"
        stop += 2
    while first < stop and leads(first):
        first += 1
    while first < stop and trails(stop - 1):
        stop -= 1
    return first, stop


def _opens_sentence(passage: Passage, index: int) -> bool:
    return index in passage.document.sentence_bounds or passage.words[index - 1] in '“"‘('


def _is_title(word: str, language: Language) -> bool:
    return word.lower().rstrip(".") in language.titles


def _is_name(name: str, language: Language) -> bool:
    return (
        1 < len(name) <= _LONGEST_NAME
        and not name.islower()
        and any(map(str.isalpha, name))
        and not _NEVER_IN_A_NAME.search(name)
        and name.lower() not in language.not_names
        and not _is_title(name, language)
    )
