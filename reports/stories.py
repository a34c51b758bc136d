"""Stories: chains of events, the important ones with a timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import itemgetter

from newsloom.core.results import Period
from newsloom.core.stories import Breakpoint, Quote, Theme, Timeline, TimelineEntry
from newsloom.cypher.graph import Graph, Row
from newsloom.reports.articles import Article, Library, language_of
from newsloom.reports.events import Event
from newsloom.reports.links import page_name


@dataclass(frozen=True, slots=True, eq=False)
class Story:
    page: str
    title: str
    lang: str
    start: date
    end: date
    entities: list[str]
    phrases: list[str]
    events: list[Event]
    """The earliest first."""
    articles: list[Article]
    left_out: int
    """How many more it has outside the report's period or topic."""
    importance: float
    timeline: Timeline

    @property
    def languages(self) -> dict[str, str]:
        """By the key of each article."""
        return {article.key: article.lang for article in self.articles}


def read_stories(graph: Graph, period: Period, library: Library, events: Sequence[Event]) -> list[Story]:
    """Those with at least two of the report's events, the most important first."""
    by_id = {event.id: event for event in events}
    stories = []
    for row in graph.read("report/stories", since=period.since, until=period.until):
        own = sorted((by_id[id] for id in row["events"] if id in by_id), key=lambda event: event.start)
        if len(own) > 1:
            stories.append(_story(row, own, library, period))
    return sorted(stories, key=lambda story: (-story.importance, story.page))


def _story(row: Row, events: list[Event], library: Library, period: Period) -> Story:
    articles = [article for event in events for article in event.articles]
    share = len(articles) / row["article_count"]
    return Story(
        page=page_name("story", row["id"]),
        title=row["title"],
        lang=language_of(row["title"], articles),
        start=events[0].start,
        end=max(event.end for event in events),
        entities=row["entities"],
        phrases=row["phrases"],
        events=events,
        articles=articles,
        left_out=max(row["article_count"] - len(articles), 0),
        # Any long story has some articles on a topic. Those that are about it come first.
        importance=row["importance"] * (share**2 if library.topical else share),
        timeline=_timeline(row, library, period),
    )


def _timeline(row: Row, library: Library, period: Period) -> Timeline:
    """The days in the period, and the sentences of the articles that the report covers."""
    first, last = period.since or date.min, period.until or date.max
    kept = [place for place, day in enumerate(row["days"]) if first <= day <= last]
    quotes = [
        (quote["date"], Quote(quote["text"], article.key, article.url, article.source, article.day))
        for quote in row["quotes"]
        if (article := library.covered.get(quote["key"])) and article.day
    ]
    return Timeline(
        [TimelineEntry(day, [quote for _, quote in own]) for day, own in groupby(quotes, itemgetter(0))],
        title=row["title"],
        days=[row["days"][place] for place in kept],
        volumes=[row["volumes"][place] for place in kept],
        themes=[
            Theme(t["label"], t["words"], [t["strengths"][place] for place in kept]) for t in row["themes"]
        ],
        breakpoints=[Breakpoint(**point) for point in row["breakpoints"] if first <= point["date"] <= last],
    )
