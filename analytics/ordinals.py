"""Days as numbers, as by `date.toordinal`."""

from datetime import date
from typing import SupportsInt


def date_of(day: SupportsInt) -> date:
    """The nearest that the calendar has: a window around a day may reach past either end of it."""
    return date.fromordinal(min(max(int(day), 1), date.max.toordinal()))
