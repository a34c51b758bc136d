"""Dates in text, resolved against the day of publication. One module a language."""

from collections.abc import Iterator
from datetime import date

from newsloom.language.dates import chinese, english, numeric, vietnamese
from newsloom.language.dates.calendar import DateMention, Precision, Rule

__all__ = ["DateMention", "Precision", "find_dates"]

_RULES = {
    "en": [*english.RULES, *numeric.EITHER_ORDER],
    "vi": [*vietnamese.RULES, *numeric.DAY_FIRST],
    "zh": [*chinese.RULES, *numeric.DAY_FIRST],
}


def find_dates(text: str, published: date, lang: str = "en") -> list[DateMention]:
    """The dates that a text names, in order and without overlap.

    A language without a module of its own has only its numeric dates read.
    """
    rules = _RULES.get(lang.partition("-")[0], numeric.DAY_FIRST)
    kept: list[DateMention] = []
    for mention in sorted(_mentions(text, published, rules), key=lambda found: (found.start, -found.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept


def _mentions(text: str, published: date, rules: list[Rule]) -> Iterator[DateMention]:
    for pattern, resolve in rules:
        for match in pattern.finditer(text):
            try:
                mention = resolve(match, published)
            except (ValueError, OverflowError):  # No calendar has it: "31 February".
                continue
            if mention:
                yield mention
