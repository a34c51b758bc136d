"""Stories and timelines, as listings and reports show them."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from newsloom.core.results import Results


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    title: str
    """The title of its most central event."""
    start: datetime.date
    end: datetime.date
    phrases: list[str]
    entities: list[str]
    events: list[str]
    """Their ids, the earliest first."""
    articles: list[str]
    """Their ids, event by event."""
    importance: float
    event_count: int
    article_count: int
    source_count: int


@dataclass(frozen=True, slots=True)
class Quote:
    text: str
    """A verbatim sentence or headline, less any dateline or outlet's name."""
    article: str
    """The id of its article."""
    url: str | None
    source: str | None
    published: datetime.date
    """The day from which a "Tuesday" or "yesterday" in the text is counted."""


@dataclass(frozen=True, slots=True)
class TimelineEntry:
    date: datetime.date
    sentences: list[Quote]


@dataclass(frozen=True, slots=True)
class Theme:
    label: str
    words: list[str]
    """As written, the most telling first."""
    strengths: list[float]
    """Its share of the words on each of the timeline's `days`. What the themes leave is background."""


@dataclass(frozen=True, slots=True)
class Breakpoint:
    date: datetime.date
    variation: float
    """The Jensen-Shannon divergence of the themes from those of the day with articles before it: 0 to 1."""


class Timeline(Results[TimelineEntry]):
    """The entries in order of date, and the themes of the articles that they were chosen from."""

    def __init__(
        self,
        entries: Iterable[TimelineEntry] = (),
        *,
        title: str = "",
        days: Sequence[datetime.date] = (),
        volumes: Sequence[int] = (),
        themes: Sequence[Theme] = (),
        breakpoints: Sequence[Breakpoint] = (),
    ) -> None:
        super().__init__(entries)
        self.title = title
        self.days = list(days)
        """The days on which its articles were published."""
        self.volumes = list(volumes)
        """How many were published on each of them. Copies count once."""
        self.themes = list(themes)
        self.breakpoints = list(breakpoints)
