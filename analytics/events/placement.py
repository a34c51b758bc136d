"""Run detection on one window, and say where it puts each article of its core."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from newsloom.analytics.events.detection import detect
from newsloom.analytics.events.features import Report
from newsloom.analytics.events.graphs import Edges
from newsloom.analytics.events.method import Method
from newsloom.analytics.events.naming import name_groups
from newsloom.analytics.events.windows import Window
from newsloom.analytics.vectors import Indices
from newsloom.cypher import gds
from newsloom.cypher.graph import Graph, Row
from newsloom.language.document import Document

# They add up to less than 1, so that of two windows that see a group a little differently, one links it.
SHARE_TO_LOOK_BACK = 0.25
SHARE_TO_LOOK_AHEAD = 0.6
_SECONDS_A_DAY = 86_400


@dataclass(frozen=True, slots=True)
class Placement:
    anchor: str | None = None
    """The key of an article of the same event. Events are what anchors connect."""
    fit: float | None = None
    """How representative the article is."""
    phrases: list[str] | None = None
    """The phrases of its group, kept on the group's most representative article in the core."""


def place_articles(graph: Graph, window: Window, method: Method) -> dict[str, Placement]:
    """The placement of each original article in the window's core, by its key."""
    by_language: defaultdict[str, list[Row]] = defaultdict(list)
    start, end = window.core_dates
    for row in graph.read("events/read_window", first=window.first, last=window.last, start=start, end=end):
        by_language[row["lang"]].append(row)
    # Each language alone: beside another, all of its words look rare and all of its articles alike.
    placements: dict[str, Placement] = {}
    for rows in by_language.values():
        placements |= _place_language(graph, rows, window, method)
    return placements


def _place_language(
    graph: Graph, rows: Sequence[Row], window: Window, method: Method
) -> dict[str, Placement]:
    reports = [_report(row, window) for row in rows]
    if not any(report.day in window.core for report in reports):
        return {}

    def louvain(edges: Edges) -> Indices:
        return gds.louvain(graph, edges.node_count, edges.source, edges.target, edges.weight)

    grouping = detect(reports, louvain, method)
    fits = grouping.fits.round(5).tolist()
    members: defaultdict[int, list[int]] = defaultdict(list)
    for index in sorted(range(len(reports)), key=lambda index: -fits[index]):
        members[int(grouping.groups[index])].append(index)

    placements = {report.key: Placement() for report in reports if report.day in window.core}
    events = [
        group
        for group in members.values()
        if (len(group) > 1 or rows[group[0]]["echoed"]) and any(reports[i].key in placements for i in group)
    ]
    for group, phrases in zip(events, name_groups(events, reports, grouping), strict=True):
        core = [index for index in group if reports[index].key in placements]
        anchor = reports[choose_anchor(group, reports, window)].key
        for index in core:
            placements[reports[index].key] = Placement(
                anchor, fits[index], phrases if index == core[0] else None
            )
    return placements


def choose_anchor(group: Sequence[int], reports: Sequence[Report], window: Window) -> int:
    """The most representative article on the side where much of the group lies, else in the core.

    A stray article over the border must not be the anchor: its own window may put it in another event.
    """
    earlier = [index for index in group if reports[index].day < window.core.start]
    later = [index for index in group if reports[index].day >= window.core.stop]
    if len(earlier) >= SHARE_TO_LOOK_BACK * len(group):
        return earlier[0]
    if len(later) >= SHARE_TO_LOOK_AHEAD * len(group):
        return later[0]
    return next(index for index in group if reports[index].day in window.core)


def _report(row: Row, window: Window) -> Report:
    # An article with only a date is stored at midnight; noon is the better guess.
    time = row["seconds"] / _SECONDS_A_DAY + (0.5 if row["precision"] == "day" else 0)
    return Report(
        row["key"],
        window.first.toordinal() + row["days_in"],
        time,
        row["source"],
        Document.unpack(row),
        row["lang"],
    )
