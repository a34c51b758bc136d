"""Key events, cut down to the articles that a report covers."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from newsloom.core.results import Period
from newsloom.cypher.graph import Graph, Row
from newsloom.reports.articles import Article, Library, Quote, language_of
from newsloom.reports.keywords import Comparison, compare
from newsloom.reports.links import page_name


@dataclass(frozen=True, slots=True, eq=False)
class Event:
    id: str
    page: str
    title: str
    lang: str
    start: date
    end: date
    summary: list[Quote]
    phrases: list[str]
    comparison: Comparison
    entities: list[str]
    articles: list[Article]
    """Those in the report, the most representative first."""
    left_out: int
    """How many more it has outside the report's period or topic."""
    importance: float
    mark: str
    """Since the previous report: "new", "updated" or nothing."""

    @property
    def multilingual(self) -> bool:
        return len(self.comparison.sides) > 1

    @property
    def keywords(self) -> list[str]:
        """In its title's language. Only the leading events have had theirs extracted; others have phrases."""
        return next((side.keywords for side in self.comparison.sides if side.lang == self.lang), self.phrases)

    @property
    def anchor(self) -> str:
        """Its place on the front page."""
        return self.page.removesuffix(".html")


def read_events(graph: Graph, period: Period, library: Library, seen: int | None) -> list[Event]:
    """The most important first. `seen` is the revision of the events in the previous report."""
    rows = graph.read("report/events", since=period.since, until=period.until)
    rows = [row for row in rows if library.among(row["keys"])]
    cited = library.cited(key for row in rows for key in row["summary_articles"])
    events = [_event(row, library, cited, seen) for row in rows]
    return sorted(events, key=lambda event: (-event.importance, -len(event.articles), event.start, event.id))


def _event(row: Row, library: Library, cited: Mapping[str, Article], seen: int | None) -> Event:
    """One whose articles are mostly outside the report is told in the words of those inside."""
    articles = library.among(row["keys"])
    title = row["title"] or articles[0].title
    if not library.has_half(row["keys"]):
        cited = library.covered
        if row["title_is_quoted"] and not any(title in article.title for article in articles):
            title = articles[0].title
    days = [article.day for article in articles if article.day]
    lines = zip(row["summary"], row["summary_articles"], strict=True)
    return Event(
        id=row["id"],
        page=page_name("event", row["id"]),
        title=title,
        lang=language_of(title, articles),
        start=min(days, default=row["start"]),
        end=max(days, default=row["end"]),
        summary=[Quote(text, cited[key]) for text, key in lines if key in cited and text != title],
        phrases=row["phrases"],
        comparison=compare(row["keywords"], articles),
        entities=row["entities"],
        articles=articles,
        left_out=len(row["keys"]) - len(articles),
        # A large event that barely touches the topic or the period must not lead the page.
        importance=row["importance"] * len(articles) / len(row["keys"]),
        mark=_mark(row, seen),
    )


def _mark(row: Row, seen: int | None) -> str:
    if seen is None or row["updated"] <= seen:
        return ""
    return "new" if row["created"] > seen else "updated"
