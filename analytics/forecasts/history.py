"""All that was known on one day, as arrays with a row for each calendar day."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsloom.analytics.forecasts.days import read_matches
from newsloom.analytics.forecasts.patterns import Distinct, Pattern
from newsloom.analytics.vectors import Floats, Indices, membership, sparse
from newsloom.cypher.graph import Graph

Flags = NDArray[np.bool_]

WINDOW = 3
"""A forecast is about this many days after its origin."""
YEARS = 3
"""Whole years of history before the origin's month."""
CATALOGUE_DAYS = 366
CATALOGUE_SIZE = 400


@dataclass(frozen=True, slots=True)
class Finding:
    """A pattern as one month's mining found it."""

    day: int
    """The last of that month, from which it is known."""
    pattern: int
    support: int
    wording: str


@dataclass(frozen=True)
class History:
    """Days are numbered from `first`, and the last is the origin. Copies are left out."""

    first: date
    volumes: Indices
    """The articles of each day."""
    patterns: list[Pattern]
    findings: list[Finding]
    """In order of day."""
    article_days: Indices
    """The day of each article that matches a pattern, in order."""
    matches: csr_array
    """Those articles x patterns."""
    announcements: Indices
    """Rows of an article, and a later day that its opening names."""

    @property
    def origin(self) -> int:
        return len(self.volumes) - 1

    def date_of(self, day: int) -> date:
        return self.first + timedelta(days=int(day))

    @cached_property
    def counts(self) -> Floats:
        """Days x patterns: the articles that match."""
        by_day = membership(self.article_days)
        by_day.resize((len(self.volumes), len(self.article_days)))
        return np.asarray((by_day @ self.matches).toarray())

    def month_ends(self) -> list[int]:
        return [day for day in range(len(self.volumes)) if self.date_of(day + 1).day == 1]

    @cached_property
    def wordings(self) -> dict[int, str]:
        """Each pattern's latest."""
        return {finding.pattern: finding.wording for finding in self.findings}

    def catalogue(self, day: int) -> Indices:
        """The patterns to forecast from `day` on: the latest found first, without near-duplicates."""
        known = [finding for finding in self.findings if day - CATALOGUE_DAYS < finding.day <= day]
        known.sort(key=lambda finding: (-finding.day, -finding.support, finding.pattern))
        distinct = Distinct()
        chosen: list[int] = []
        for number in dict.fromkeys(finding.pattern for finding in known):
            if len(chosen) < CATALOGUE_SIZE and not distinct.resembles(self.patterns[number]):
                distinct.add(self.patterns[number])
                chosen.append(number)
        return np.array(sorted(chosen), dtype=np.int64)

    def matches_between(self, first: int, last: int) -> csr_array:
        start, stop = np.searchsorted(self.article_days, [first, last + 1])
        return self.matches[start:stop]


def read_volumes(graph: Graph, origin: date) -> dict[date, int]:
    """The days of the history that have articles, in order, with how many."""
    since = date(max(1, origin.year - YEARS), origin.month, 1)
    return {row["day"]: row["articles"] for row in graph.read("forecasts/volumes", since=since, until=origin)}


def read_history(graph: Graph, origin: date, volumes: dict[date, int]) -> History:
    first = min(volumes)
    found = graph.read("forecasts/findings", since=first, until=origin)
    by_id = {row["id"]: _pattern(row) for row in found}
    ids = sorted(by_id, key=by_id.__getitem__)
    numbers = {id: number for number, id in enumerate(ids)}
    days: list[int] = []
    rows: list[int] = []
    columns: list[int] = []
    announced: list[tuple[int, int]] = []
    for day, article in read_matches(graph, first, origin):
        # Patterns that were found after the origin are stored too.
        if known := [numbers[id] for id in article.patterns if id in numbers]:
            rows += [len(days)] * len(known)
            columns += known
            announced += [(len(days), (named - first).days) for named in article.announces]
            days.append((day - first).days)
    return History(
        first,
        np.array([volumes.get(first + timedelta(days=day), 0) for day in range((origin - first).days + 1)]),
        [by_id[id] for id in ids],
        [Finding((r["end"] - first).days, numbers[r["id"]], r["support"], r["wording"]) for r in found],
        np.array(days, dtype=np.int64),
        sparse(1, np.array(rows, dtype=np.int64), np.array(columns, dtype=np.int64), (len(days), len(ids))),
        np.array(announced, dtype=np.int64).reshape(-1, 2),
    )


def _pattern(row: dict[str, Any]) -> Pattern:
    return Pattern(tuple(row["terms"]), tuple(zip(row["sources"], row["targets"], strict=True)))


def ahead(values: NDArray[Any]) -> Floats:
    """For each day whose window has closed, the sum of the values in that window."""
    totals = np.cumsum(values, axis=0, dtype=np.float32)
    return totals[WINDOW:] - totals[:-WINDOW]
