"""Dates written in digits with their year: 2025-03-14, 14.03.2025, 3/14/2025."""

import re
from datetime import date

from newsloom.language.dates.calendar import DateMention, Rule, on_calendar

# Each begins with a digit, not a look-behind, which lets the search skip ahead quickly.
_FIRST_DIGIT = r"[0-9](?<![0-9A-Za-z/.-][0-9])"
_END = r"(?![0-9]|[/.-][0-9])"
_YEAR_FIRST = re.compile(rf"({_FIRST_DIGIT}(?<=[12])[0-9]{{3}})([/.-])([0-9]{{1,2}})\2([0-9]{{1,2}}){_END}")
_YEAR_LAST = re.compile(rf"({_FIRST_DIGIT}[0-9]?)([/.-])([0-9]{{1,2}})\2((?:19|20)[0-9]{{2}}){_END}")


def _year_first(match: re.Match[str], published: date) -> DateMention:
    return on_calendar(match.span(), published, int(match[1]), int(match[3]), int(match[4]))


def _day_first(match: re.Match[str], published: date) -> DateMention:
    return on_calendar(match.span(), published, int(match[4]), int(match[3]), int(match[1]))


def _either_order(match: re.Match[str], published: date) -> DateMention | None:
    """English is written both ways, so take the reading that is nearer to publication."""
    one, other, year = int(match[1]), int(match[3]), int(match[4])
    readings = [
        on_calendar(match.span(), published, year, month, day)
        for month, day in ((one, other), (other, one))
        if month <= 12
    ]
    return min(readings, key=lambda reading: abs(reading.day - published), default=None)


DAY_FIRST: list[Rule] = [(_YEAR_FIRST, _year_first), (_YEAR_LAST, _day_first)]
EITHER_ORDER: list[Rule] = [(_YEAR_FIRST, _year_first), (_YEAR_LAST, _either_order)]
