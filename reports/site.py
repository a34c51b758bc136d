"""The report: a static site that works from disk, with a front page that can be forwarded alone."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from newsloom.core.progress import Progress
from newsloom.core.results import Period
from newsloom.core.settings import Settings
from newsloom.cypher.graph import Graph
from newsloom.reports.buckets import Calendar, calendar_of
from newsloom.reports.charts.network import entity_network
from newsloom.reports.charts.vega import NARROW, WIDE
from newsloom.reports.charts.volume import mentions_chart, timeline_chart
from newsloom.reports.coverage import Coverage, read_coverage
from newsloom.reports.entities import TYPES
from newsloom.reports.events import Event
from newsloom.reports.folder import SIGNATURE, publish, read_manifest
from newsloom.reports.links import PAGES
from newsloom.reports.templating import asset, render, stylesheet

FRONT_EVENTS = 20
FLAGS = {WIDE: 14, NARROW: 6}
SCRIPTS = ("filters.js", "events.js", "articles.js", "network.js")

Render = Callable[..., str]
Pages = Iterator[tuple[str, str]]


def write_report(
    graph: Graph,
    folder: Path,
    period: Period,
    settings: Settings,
    progress: Progress,
    within: list[str] | None = None,
    heading: str | None = None,
) -> Path:
    """Replace the report in `folder`, and return its front page.

    `within` holds the keys of the articles that a query or topic matched, and `heading` names it.
    """
    with graph.lock("report"), progress.task("Writing the report"):
        coverage = read_coverage(graph, period, within, seen=read_manifest(folder).revision)
        now = datetime.now(settings.zone)
        calendar = calendar_of(coverage.days, now.date())
        page = partial(render, coverage=coverage, calendar=calendar, heading=heading, entity_types=TYPES)
        front_page = page(
            "front.html",
            base=PAGES,
            now=now,
            period=period,
            narrowed=within is not None or period != Period(),
            leading=coverage.events[:FRONT_EVENTS],
            latest=_latest(coverage),
            charts=_timelines(coverage, calendar),
        )
        pages = dict(_pages(coverage, calendar, partial(page, base="")))
        return publish(folder, front_page, pages, coverage.analysed.get("events"))


def _timelines(coverage: Coverage, calendar: Calendar | None) -> list[str]:
    if not calendar:
        return []
    return [
        timeline_chart(calendar, coverage.articles, coverage.events[:flags], width)
        for width, flags in FLAGS.items()
    ]


def _latest(coverage: Coverage) -> list[Event]:
    """The events of the last week, where the report is long enough for older ones to bury them."""
    days = coverage.days
    if len(coverage.events) <= FRONT_EVENTS or days[-1] - days[0] < timedelta(days=21):
        return []
    last = max(event.end for event in coverage.events)
    return [event for event in coverage.events if last - event.end < timedelta(days=7)]


def _pages(coverage: Coverage, calendar: Calendar | None, page: Render) -> Pages:
    for name, text in {"site.css": stylesheet(), **{name: asset(name) for name in SCRIPTS}}.items():
        yield name, f"/* {SIGNATURE.decode()} */\n{text}"
    yield "articles.html", page("articles.html", index=_article_index(coverage))
    yield "events.html", page("events.html")
    for event in coverage.events:
        yield event.page, page("event.html", event=event)
    yield "entities.html", page("entities.html", chart=coverage.entities and entity_network(coverage.ties))
    for entity in coverage.entities:
        chart = calendar and mentions_chart(calendar, entity.articles, entity.page)
        yield entity.page, page("entity.html", entity=entity, chart=chart)


def _article_index(coverage: Coverage) -> dict[str, object]:
    """What articles.js lists. A set is the articles of a page, by their place in the list."""
    places = {event: place for place, event in enumerate(coverage.events)}
    event_of = {article: places[event] for article, event in coverage.event_of.items()}
    return {
        "articles": [
            [a.title, a.url, a.source, str(a.day or ""), a.lang, int(a.reprint), event_of.get(a), a.excerpt]
            for a in coverage.articles
        ],
        "events": [[event.page, event.title] for event in coverage.events],
        "sets": {
            entity.page: [entity.name, coverage.places(entity.articles)] for entity in coverage.entities
        },
    }
