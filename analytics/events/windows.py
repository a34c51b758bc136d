"""The calendar windows in which events are detected."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

CORE_DAYS = 28
DAYS_BEFORE = 14
DAYS_AFTER = 7


@dataclass(frozen=True, slots=True, order=True)
class Window:
    """It decides about the articles of its core, seeing also those just before and after.

    Cores tile the calendar, whatever is stored. Days are numbered as by `date.toordinal`.
    """

    number: int

    @property
    def core(self) -> range:
        return range(self.number * CORE_DAYS, (self.number + 1) * CORE_DAYS)

    @property
    def first(self) -> date:
        return date.fromordinal(max(self.core.start - DAYS_BEFORE, 1))

    @property
    def last(self) -> date:
        return date.fromordinal(min(self.core[-1] + DAYS_AFTER, date.max.toordinal()))


def windows_that_see(days: Iterable[date]) -> list[Window]:
    numbers = {
        (day.toordinal() + shift) // CORE_DAYS for day in days for shift in (-DAYS_AFTER, 0, DAYS_BEFORE)
    }
    return [Window(number) for number in sorted(numbers)]
