"""Coverage as a table: articles and their shares, for every combination of period, source and so on."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from math import prod
from typing import Any

from newsloom.analytics.search.selection import population, scored_keys, stored_sources
from newsloom.core.errors import InputError, SettingsError
from newsloom.core.results import Table
from newsloom.core.selection import Selection
from newsloom.cypher.graph import Graph, Row

MOST_ROWS = 1_000_000
UNITS = ("day", "week", "month", "year")
MEASURES = ("articles", "originals", "total", "share", "portion")
_BUILT_IN = (*UNITS, "source", "group", "language")
_COLUMN = "column."

Cell = tuple[Any, ...]
"""A row's value for each of the things that it is counted by."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Layout:
    by: Sequence[str]
    unit: str | None
    properties: dict[str, str]
    """The Article property behind `language` and each of the user's columns."""
    groups: dict[str, set[str]]

    def tally(self, rows: Sequence[Row], measure: str) -> Counter[Cell]:
        counts: Counter[Cell] = Counter()
        for row in rows:
            for cell in self._cells(row):
                counts[cell] += row[measure]
        return counts

    def _cells(self, row: Row) -> Iterator[Cell]:
        """Several, for a source that is in several groups."""
        values = dict(zip(self.properties, row["properties"], strict=True))
        values |= {"source": row["source"], **dict.fromkeys(UNITS, row["period"])}
        groups: list[str | None] = [name for name, sources in self.groups.items() if row["source"] in sources]
        for group in groups or [None]:
            yield tuple(group if name == "group" else values[name] for name in self.by)


def count(
    graph: Graph,
    selections: Sequence[Selection],
    by: Sequence[str],
    groups: Mapping[str, Sequence[str]],
    *,
    reprints: bool,
) -> Table:
    """Days, sources and languages choose the population. Words and entities choose the articles among it."""
    layout = _layout(graph, by, groups)
    limits = population(graph, selections)

    def read(keys: list[str] | None) -> list[Row]:
        return graph.read(
            "counts/cells",
            keys=keys,
            unit=layout.unit,
            by_source=not {"source", "group"}.isdisjoint(by),
            properties=list(layout.properties.values()),
            reprints=reprints,
            **limits,
        )

    searches = [
        Selection(s.query, entities=s.entities) for s in selections if s.query is not None or s.entities
    ]
    with graph.lock("findings"):
        keys = list(scored_keys(graph, *searches)) if searches else None
        everything = read(None)
        matching = everything if keys is None else read(keys)
    if layout.unit:
        if undated := sum(row["articles"] for row in matching if row["period"] is None):
            _log.warning("Left out for want of a date: %s of the articles.", f"{undated:,}")
        everything, matching = ([row for row in rows if row["period"]] for rows in (everything, matching))
    totals = layout.tally(everything, "articles")
    cells = _grid(layout, totals, limits["since"], limits["until"])
    rows = _measure(cells, layout.tally(matching, "articles"), layout.tally(matching, "originals"), totals)
    return Table([*by, *MEASURES], rows)


def _layout(graph: Graph, by: Sequence[str], groups: Mapping[str, Sequence[str]]) -> _Layout:
    units = [name for name in by if name in UNITS]
    if not by or len(units) > 1 or len(set(by)) < len(by):
        raise InputError(
            "Count by one or more different things, of which one at most is a period: week,source."
        )
    if "group" in by and not groups:
        raise SettingsError("There are no groups of sources. Add them under [groups] in newsloom.toml.")
    columns = [row["name"] for row in graph.read("counts/columns")]
    properties = {"language": "lang"} if "language" in by else {}
    for name in (name for name in by if name not in _BUILT_IN):
        column = name.lower().removeprefix(_COLUMN)  # Ingest stores their names in lower case.
        if column not in columns or name in MEASURES:
            known = ", ".join([*_BUILT_IN, *(_COLUMN + other for other in columns)])
            raise InputError(f"There is no {name!r} to count by. Choose from {known}.")
        properties[name] = _COLUMN + column
    members = {name: stored_sources(graph, sources) for name, sources in groups.items() if "group" in by}
    return _Layout(by, next(iter(units), None), properties, members)


def _grid(layout: _Layout, totals: Counter[Cell], since: date | None, until: date | None) -> list[Cell]:
    """Every combination of the population's values, with no gap in time. A source keeps to its own groups."""
    axes: list[Sequence[Any]] = []
    for place, name in enumerate(layout.by):
        seen = {cell[place] for cell in totals}
        if name == layout.unit:
            axes.append(_periods(name, since or min(seen, default=None), until or max(seen, default=None)))
        elif name == "group":
            axes.append([*layout.groups, *(seen & {None})])
        else:
            axes.append([*sorted(seen - {None}, key=lambda text: (text.casefold(), text)), *(seen & {None})])
    if (size := prod(map(len, axes))) > MOST_ROWS:
        raise InputError(
            f"That table would have {size:,} rows, and the limit is {MOST_ROWS:,}. "
            "Count by a longer period or by fewer things, or narrow it with --since or --source."
        )
    if "source" not in layout.by or "group" not in layout.by:
        return list(product(*axes))
    source, group = layout.by.index("source"), layout.by.index("group")
    pairs = {(cell[source], cell[group]) for cell in totals}
    return [cell for cell in product(*axes) if (cell[source], cell[group]) in pairs]


def _periods(unit: str, first: date | None, last: date | None) -> list[date]:
    """The first day of each. Weeks start on Monday."""
    if first is None or last is None:
        return []
    if unit == "year":
        return [date(year, 1, 1) for year in range(first.year, last.year + 1)]
    if unit == "month":
        months = range(first.year * 12 + first.month - 1, last.year * 12 + last.month)
        return [date(month // 12, month % 12 + 1, 1) for month in months]
    start, step = (first - timedelta(days=first.weekday()), 7) if unit == "week" else (first, 1)
    return list(map(date.fromordinal, range(start.toordinal(), last.toordinal() + 1, step)))


def _measure(
    cells: list[Cell], articles: Counter[Cell], originals: Counter[Cell], totals: Counter[Cell]
) -> Iterator[Cell]:
    subtotals: Counter[Cell] = Counter()
    for cell, number in articles.items():
        subtotals[cell[:-1]] += number
    for cell in cells:
        found, total = articles[cell], totals[cell]
        yield *cell, found, originals[cell], total, _ratio(found, total), _ratio(found, subtotals[cell[:-1]])


def _ratio(part: int, whole: int) -> float | None:
    """A share of nothing is missing, not zero: an outlet that published nothing did not ignore the topic."""
    return round(part / whole, 6) if whole else None
