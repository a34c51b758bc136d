"""Calendar days, weeks, months or years, whichever suits a chart of the period."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from newsloom.reports.articles import Article

MAX_BUCKETS = 140
STRAGGLERS = 0.02
"""The share of articles at either end that a chart may leave out, where they lie far from the rest."""
BACKLOG = 0.1
"""The share of the oldest that it may leave out, where they would take up two thirds of its width."""

_ONE_DAY = timedelta(days=1)
_UNITS: dict[str, tuple[int, Callable[[date], date]]] = {
    "day": (1, lambda day: day),
    "week": (7, lambda day: day - timedelta(days=day.weekday())),
    "month": (31, lambda day: day.replace(day=1)),
    "year": (366, lambda day: day.replace(month=1, day=1)),
}
"""Each unit's greatest length in days, and how to find its first day."""


@dataclass(frozen=True, slots=True)
class Bucket:
    first: date
    last: date
    partial: bool
    """The articles begin or end inside it, so it cannot be compared with the others."""


@dataclass(frozen=True, slots=True)
class Calendar:
    unit: str
    buckets: list[Bucket]

    @property
    def first(self) -> date:
        return self.buckets[0].first

    @property
    def last(self) -> date:
        return self.buckets[-1].last

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    def counts(self, articles: Iterable[Article]) -> list[int]:
        days = sorted(article.day for article in articles if article.day)
        return [bisect_right(days, each.last) - bisect_left(days, each.first) for each in self.buckets]


def calendar_of(days: Sequence[date], today: date = date.max, most: int = MAX_BUCKETS) -> Calendar | None:
    """Up to about `most` buckets for these days, which are in order. A single day makes no chart."""
    if not days or days[0] == days[-1]:
        return None
    first, last = _extent(days)
    unit = next((name for name, (size, _) in _UNITS.items() if (last - first).days < size * most), "year")
    size, floor = _UNITS[unit]
    buckets = []
    start = floor(first)
    while start <= last:
        end = floor(start + timedelta(days=size)) - _ONE_DAY
        buckets.append(Bucket(start, end, partial=start < first or end > last or start <= today <= end))
        start = end + _ONE_DAY
    return Calendar(unit, buckets)


def _extent(days: Sequence[date]) -> tuple[date, date]:
    """Feeds carry the odd entry from years ago, which would squeeze all the others into one bar."""
    few = int(len(days) * STRAGGLERS)
    first, last = days[few], days[-1 - few]
    reach = max((last - first).days, 14)
    near = [day for day in days if (first - day).days <= reach and (day - last).days <= reach]
    # A thin backlog, as of feeds when they are first read, can do the same.
    start, end = days[int(len(days) * BACKLOG)], near[-1]
    recent = [day for day in near if start - day <= max(end - start, timedelta(days=14))]
    return (recent[0] if end - near[0] > 3 * (end - recent[0]) else near[0]), end
