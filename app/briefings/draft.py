"""Everything that an edition says: its sections, their forecasts, and the feeds that failed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import msgspec

from newsloom.analytics.search.selection import Search
from newsloom.briefings.arrivals import Arrivals, find_arrivals
from newsloom.briefings.editions import Latest
from newsloom.briefings.excerpts import Subject
from newsloom.briefings.plans import Plan
from newsloom.briefings.sections import make_sections
from newsloom.core.forecasts import Forecast
from newsloom.feeds import Feed
from newsloom.reports.briefing import FailedFeed, FeedHealth, Page, render_briefing
from newsloom.reports.coverage import is_fictional
from newsloom.selecting import selections

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

FORECASTS = 3
_LIKE_AN_ADDRESS = re.compile(r"://|\w\.\w+(?::\d+)?[/?]|\S[=@]\S")


@dataclass(frozen=True, slots=True)
class Draft:
    made: datetime
    arrivals: Arrivals
    html: str
    markdown: str


@dataclass(frozen=True, slots=True)
class Selected:
    made: datetime
    """In the workspace's time zone."""
    subjects: dict[str, Subject]
    matching: set[str]
    """The keys of all the articles of the topics, old and new."""
    arrivals: Arrivals


def select(workspace: "Workspace", plan: Plan, previous: Latest | None, since: date | None) -> Selected:
    """The articles of the edition that would follow `previous` now."""
    graph, now = workspace.graph, datetime.now(UTC).astimezone(workspace.settings.zone)
    settings = msgspec.structs.replace(workspace.settings, topics=dict(plan.topics))
    searches = {name: Search.of(graph, selections(settings, None, {"topic": name})) for name in plan.topics}
    matches = {name: list(search.run(graph)[0]) for name, search in searches.items()}
    return Selected(
        made=now,
        subjects={name: Subject(search.texts + search.names) for name, search in searches.items()},
        matching=set().union(*matches.values()),
        arrivals=find_arrivals(graph, plan.name, plan.topics, matches, previous, since=since, now=now),
    )


def make_draft(
    workspace: "Workspace", plan: Plan, previous: Latest | None, number: int | None, since: date | None
) -> Draft:
    """The edition that follows `previous`. Nothing is recorded."""
    graph, zone = workspace.graph, workspace.settings.zone
    selected = select(workspace, plan, previous, since)
    made, subjects, arrivals = selected.made, selected.subjects, selected.arrivals
    sections = make_sections(graph, subjects, arrivals.by_topic, selected.matching)
    if plan.forecasts:
        sections = [replace(s, forecasts=_forecasts(workspace, s.topic, subjects[s.topic])) for s in sections]
    page = Page(
        name=plan.name,
        own_title=plan.title,
        number=number,
        made=made,
        previous=previous.made.astimezone(zone) if previous else None,
        sections=sections,
        passed_over=len(arrivals.too_old),
        feeds=_health(workspace.feeds.list(), previous.made if previous else None, zone),
        with_forecasts=plan.forecasts,
        fictional=is_fictional(graph),
    )
    return Draft(made.astimezone(UTC), arrivals, *render_briefing(page))


def _forecasts(workspace: "Workspace", topic: str, subject: Subject) -> list[Forecast]:
    """One article in common is too little: the forecast itself must speak of the topic."""
    return [each for each in workspace.forecasts.list(topic=topic) if each.wording in subject][:FORECASTS]


def _health(feeds: Sequence[Feed], since: datetime | None, zone: ZoneInfo) -> FeedHealth:
    failed = [
        FailedFeed(_public_name(feed), feed.last_success and feed.last_success.astimezone(zone))
        for feed in feeds
        if feed.status == "failing"
    ]
    recovered = [
        _public_name(feed)
        for feed in feeds
        if feed.status != "failing" and feed.last_failure and (since is None or feed.last_failure > since)
    ]
    return FeedHealth(sum(feed.status != "new" for feed in feeds), failed, recovered)


def _public_name(feed: Feed) -> str:
    """Never more of an address than its host: a key can be anywhere in it, and a title may repeat it."""
    if feed.title and not _LIKE_AN_ADDRESS.search(feed.title):
        return feed.title
    return urlsplit(feed.address).hostname or "a feed"
