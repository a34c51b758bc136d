"""A date in a text, and the calendar arithmetic that all languages share."""

import re
from calendar import monthrange
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

Precision = Literal["day", "week", "month", "year"]
Direction = Literal[-1, 0, 1]
"""Whether the wording points back, neither way, or ahead."""

_REACH = {-1: 1, 0: 90, 1: 300}
"""By direction, how many days ahead a date without a year may lie."""
_NEAR = 30
"""Days. A day this near is the coming one in any tense: "he focused on the March 3 contests"."""


@dataclass(frozen=True, slots=True)
class DateMention:
    start: int
    end: int
    """Offsets into the text."""
    day: date
    """The day, or the first day of the week (a Monday), month or year."""
    precision: Precision
    future: bool
    """Whether it begins after the day of publication."""
    relative: bool
    """Whether it was written as "Tuesday" or "last month" rather than as a calendar date."""

    @property
    def last(self) -> date:
        """The last day that it covers."""
        if self.precision == "year":
            return self.day.replace(month=12, day=31)
        if self.precision == "month":
            return self.day.replace(day=monthrange(self.day.year, self.day.month)[1])
        return self.day + timedelta(days=6 if self.precision == "week" else 0)


Rule = tuple[re.Pattern[str], Callable[[re.Match[str], date], DateMention | None]]
"""A pattern, and what its match means in an article published on a given day."""


def on_calendar(
    span: tuple[int, int],
    published: date,
    year: int | None,
    month: int | None,
    day: int | None,
    direction: Direction = 0,
) -> DateMention:
    """A date that is given by some of its parts. Without a year, the latest that is not too far ahead."""
    precision: Precision = "day" if day is not None else "month" if month is not None else "year"
    parts = (1 if month is None else month, 1 if day is None else day)
    reach = _REACH[direction] if day is None else max(_REACH[direction], _NEAR)
    first = date(year, *parts) if year is not None else _latest(published, *parts, reach)
    return DateMention(*span, first, precision, first > published, relative=False)


def shifted(span: tuple[int, int], published: date, count: int, unit: Precision) -> DateMention:
    """The day, week, month or year that lies `count` of them after that of publication."""
    if unit == "year":
        first = date(published.year + count, 1, 1)
    elif unit == "month":
        year, month = divmod(published.year * 12 + published.month - 1 + count, 12)
        first = date(year, month + 1, 1)
    else:
        first = published + timedelta(days=count if unit == "day" else 7 * count - published.weekday())
    return DateMention(*span, first, unit, first > published, relative=True)


def on_weekday(span: tuple[int, int], published: date, weekday: int, direction: Direction) -> DateMention:
    """The latest such weekday (Monday is 0), or the next if the wording points ahead. Today is both."""
    ahead = (weekday - published.weekday()) % 7
    # Where nothing points back, tomorrow is likelier than six days ago.
    is_ahead = direction > 0 or ahead == 0 or (ahead == 1 and direction == 0)
    return shifted(span, published, ahead if is_ahead else ahead - 7, "day")


def in_week(span: tuple[int, int], published: date, weekday: int, weeks: int) -> DateMention:
    """That weekday in the week that lies `weeks` after that of publication."""
    return shifted(span, published, 7 * weeks + weekday - published.weekday(), "day")


def clause_before(match: re.Match[str], stops: str) -> str:
    """The text between the last of the `stops` and the match, or its end if that is long."""
    text = match.string[max(0, match.start() - 120) : match.start()]
    return text[max(map(text.rfind, stops)) + 1 :]


def _latest(published: date, month: int, day: int, reach: int) -> date:
    for year in range(published.year + 1, published.year - 8, -1):
        with suppress(ValueError):  # 29 February
            if (date(year, month, day) - published).days <= reach:
                return date(year, month, day)
    raise ValueError(f"Month {month} has no day {day}.")
