"""The calendar windows in which events are detected. Days are numbered as by `date.toordinal`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from newsloom.analytics.ordinals import date_of

CORE_DAYS = 28
MOST_ARTICLES = 7_000
"""A window that would see more is halved, down to one day. That bounds memory, and the cost of an update."""


@dataclass(frozen=True, slots=True, order=True)
class Window:
    """It decides about the articles of its core, seeing also half as many days before and a quarter after."""

    start: int
    length: int = CORE_DAYS

    @property
    def core(self) -> range:
        return range(self.start, self.start + self.length)

    @property
    def core_dates(self) -> tuple[date, date]:
        return date_of(self.start), date_of(self.core[-1])

    @property
    def seen(self) -> range:
        after = self.length // 4 or self.length // 2
        return range(self.start - max(self.length // 2, 1), self.core.stop + after)

    @property
    def first(self) -> date:
        return date_of(self.seen.start)

    @property
    def last(self) -> date:
        return date_of(self.seen[-1])

    def parts(self, articles: Mapping[int, int]) -> Iterator["Window"]:
        """The windows that take its place, given the number of articles on each day."""
        if self.length == 1 or sum(articles.get(day, 0) for day in self.seen) <= MOST_ARTICLES:
            yield self
        else:
            half = self.length // 2
            yield from Window(self.start, half).parts(articles)
            yield from Window(self.start + half, self.length - half).parts(articles)


def periods_that_see(days: Iterable[int]) -> list[Window]:
    """Whole windows, whose cores tile the calendar whatever is stored."""
    near = {(day, Window((day // CORE_DAYS + shift) * CORE_DAYS)) for day in days for shift in (-1, 0, 1)}
    return sorted({window for day, window in near if day in window.seen})


def stale_windows(changed: set[int], articles: Mapping[int, int], lengths: Mapping[int, int]) -> list[Window]:
    """Those that see a changed day, and those that are not cut as they were.

    `lengths` has, for a day, that of the core which last decided about it.
    """
    return [
        window
        for period in periods_that_see(changed)
        for window in period.parts(articles)
        if not changed.isdisjoint(window.seen)
        or any(lengths.get(day, window.length) != window.length for day in window.core)
    ]
