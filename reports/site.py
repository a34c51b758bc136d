"""The report: a static site that works from disk, with a front page that can be forwarded alone."""

from datetime import datetime
from functools import partial
from pathlib import Path

from newsloom.core.progress import Progress
from newsloom.core.results import Period
from newsloom.core.settings import Settings
from newsloom.cypher.graph import Graph
from newsloom.reports.buckets import calendar_of
from newsloom.reports.coverage import read_coverage
from newsloom.reports.entities import TYPES
from newsloom.reports.folder import publish, read_manifest
from newsloom.reports.front import front_page_values
from newsloom.reports.links import PAGES
from newsloom.reports.pages import inner_pages
from newsloom.reports.templating import render
from newsloom.reports.wording import heading_of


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
    heading = heading and heading_of(heading)
    narrowed = within is not None or period != Period()
    with graph.lock("report"), progress.task("Writing the report"):
        coverage = read_coverage(graph, period, within, settings.zone, seen=read_manifest(folder).revision)
        now = datetime.now(settings.zone)
        calendar = calendar_of(coverage.days, now.date())
        page = partial(
            render,
            coverage=coverage,
            calendar=calendar,
            heading=heading,
            narrowed=narrowed,
            entity_types=TYPES,
        )
        front_page = page(
            "front.html",
            base=PAGES,
            now=now,
            period=period,
            **front_page_values(coverage, calendar),
        )
        pages = inner_pages(coverage, calendar, partial(page, base=""))
        return publish(folder, front_page, pages, coverage.analysed.get("events"))
