"""An edition of a briefing, as a page for e-mail and as Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from newsloom.core.forecasts import Forecast
from newsloom.reports.articles import Article, Quote
from newsloom.reports.templating import render
from newsloom.reports.wording import heading_of


@dataclass(frozen=True)
class Item:
    """An event's part in one section, or an article in no event."""

    articles: list[Article]
    """The first gives the headline."""
    mark: str
    """For an event, "new" or "continuing"."""
    began: date | None
    weight: float
    passing: bool
    """No headline or opening is about the topic."""
    quote: Quote | None = None
    told_under: str | None = None
    """The title of an earlier section that has all of these articles."""

    @cached_property
    def headlines(self) -> list[list[Article]]:
        """The articles, with those of one headline together."""
        groups: dict[str, list[Article]] = {}
        for article in self.articles:
            groups.setdefault(article.title, []).append(article)
        return list(groups.values())


@dataclass(frozen=True)
class Section:
    topic: str
    events: list[Item]
    lone: list[Item]
    passing: list[Item]
    forecasts: Sequence[Forecast] = ()

    @property
    def title(self) -> str:
        return heading_of(self.topic)

    @property
    def entries(self) -> list[Item]:
        return self.events + self.lone + self.passing

    @property
    def articles(self) -> list[Article]:
        return [article for item in self.entries for article in item.articles]

    @property
    def lead(self) -> Item | None:
        items = self.events + self.lone
        return max(items, key=lambda item: (not item.told_under, item.weight), default=None)


@dataclass(frozen=True, slots=True)
class FailedFeed:
    name: str
    last_read: datetime | None


@dataclass(frozen=True, slots=True)
class FeedHealth:
    total: int
    failed: list[FailedFeed]
    recovered: list[str]
    """The feeds that failed since the previous edition, and have been read again."""


@dataclass(frozen=True)
class Page:
    name: str
    own_title: str | None
    number: int | None
    """None for a preview."""
    made: datetime
    previous: datetime | None
    sections: list[Section]
    passed_over: int
    feeds: FeedHealth
    with_forecasts: bool
    fictional: bool

    @property
    def title(self) -> str:
        heading = heading_of(self.name)
        return self.own_title or (heading if "briefing" in heading.lower() else f"{heading} briefing")

    @cached_property
    def articles(self) -> list[Article]:
        return list({article.key: article for s in self.sections for article in s.articles}.values())


def render_briefing(page: Page) -> tuple[str, str]:
    """Its HTML and its Markdown."""
    return render("briefing.html", page=page), render("briefing.md", page=page)
