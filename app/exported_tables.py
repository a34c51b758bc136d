"""The rows of each table that can be exported."""

import logging
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from newsloom.analytics.bursts.listing import list_bursts
from newsloom.analytics.events.listing import list_events
from newsloom.analytics.forecasts.listing import live_outlook
from newsloom.analytics.stories.listing import list_stories
from newsloom.core.bursts import Burst
from newsloom.core.events import Event
from newsloom.core.forecasts import Forecast
from newsloom.core.keywords import Keyword
from newsloom.core.results import Period
from newsloom.core.selection import Filters
from newsloom.core.stories import Story
from newsloom.reports.export.articles import article_table
from newsloom.reports.export.entities import Entity, count_entities
from newsloom.reports.export.selection import Chosen
from newsloom.reports.export.table import StreamedTable

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

_log = logging.getLogger(__name__)

_TIMELINE = {
    "story": str,
    "title": str,
    "date": date,
    "text": str,
    "article": str,
    "source": str,
    "url": str,
    "published": date,
}


@dataclass(frozen=True, slots=True)
class Request:
    workspace: "Workspace"
    period: Period
    within: list[str] | None
    """The keys of the articles that match the query and filters, whatever their dates, if there are any."""
    query: str | None
    with_text: bool
    top: int

    @classmethod
    def of(cls, workspace: "Workspace", query: str | None, text: bool, top: int, filters: Filters) -> Self:
        period = workspace.period(filters.get("since"), filters.get("until"))
        undated: Any = {name: value for name, value in filters.items() if name not in ("since", "until")}
        is_narrowed = query is not None or any(value not in (None, (), []) for value in undated.values())
        within = workspace.matching(query, **undated) if is_narrowed else None
        return cls(workspace, period, within, query, text, top)

    def articles(self) -> Chosen:
        return Chosen.of(self.workspace.graph, self.workspace.progress, self.period, self.within)


def build_table(what: str, request: Request) -> StreamedTable:
    graph, period, within = request.workspace.graph, request.period, request.within
    builders: dict[str, Callable[[], StreamedTable]] = {
        "articles": lambda: article_table(
            request.articles(), request.workspace.settings.zone, with_text=request.with_text
        ),
        "events": lambda: StreamedTable.of(Event, list_events(graph, period, None, within)),
        "bursts": lambda: StreamedTable.of(Burst, list_bursts(graph, period, None, within)),
        "stories": lambda: StreamedTable.of(Story, list_stories(graph, period, None, within)),
        "entities": lambda: StreamedTable.of(Entity, count_entities(request.articles())),
        "timelines": lambda: _timelines(request),
        "forecasts": lambda: _forecasts(request),
        "keywords": lambda: _keywords(request),
    }
    return builders[what]()


def _timelines(request: Request) -> StreamedTable:
    """The stored timelines of the leading stories, or one that is made of the chosen articles."""
    graph, period = request.workspace.graph, request.period
    if request.within is None:
        stored = graph.read("export/timelines", since=period.since, until=period.until)
        return StreamedTable(_TIMELINE, ([row[name] for name in _TIMELINE] for row in stored))
    from newsloom.analytics.stories.timeline import make_timeline

    timeline = make_timeline(graph, request.query, period, within=request.within)
    rows = (
        [None, request.query, entry.date, q.text, q.article, q.source, q.url, q.published]
        for entry in timeline
        for q in entry.sentences
    )
    return StreamedTable(_TIMELINE, rows)


def _forecasts(request: Request) -> StreamedTable:
    request.workspace.catch_up(["forecasts"])
    outlook = live_outlook(request.workspace.graph, request.period, request.within)
    flat = [replace(f, evidence=[seen.article for seen in f.evidence]) for f in outlook]  # type: ignore[misc]
    return StreamedTable.of(Forecast, flat, evidence=list[str])


def _keywords(request: Request) -> StreamedTable:
    """Those of the most important events. They are found on demand."""
    workspace, top = request.workspace, request.top
    events = list_events(workspace.graph, request.period, None, request.within)
    if len(events) > top:
        _log.warning("These are the keywords of %d of %d events. Ask for more with --top.", top, len(events))
    columns = {"event": str, "event_title": str, **StreamedTable.of(Keyword, []).columns}
    rows = (
        [event.id, event.title, *astuple(keyword)]
        for event in events[:top]
        for keyword in workspace.keywords.event(event.id)
    )
    return StreamedTable(columns, rows)
