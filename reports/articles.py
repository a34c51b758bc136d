"""Articles as the report cites them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from newsloom.core.results import Period
from newsloom.cypher.graph import Graph, Row
from newsloom.reports.links import public_url
from newsloom.reports.wording import shorten


@dataclass(frozen=True, slots=True, eq=False)
class Article:
    key: str
    title: str
    """The headline, or the opening words where it has none."""
    excerpt: str
    """The opening words, for an article that cannot be linked to."""
    url: str | None
    source: str | None
    day: date | None
    lang: str
    reprint: bool


@dataclass(frozen=True, slots=True)
class Quote:
    text: str
    article: Article


def read_articles(graph: Graph, period: Period, keys: Collection[str] | None) -> dict[str, Article]:
    """By key, the oldest first and the undated last."""
    rows = graph.read(
        "report/articles", since=period.since, until=period.until, keys=None if keys is None else list(keys)
    )
    return {row["key"]: _article(row) for row in rows}


class Library:
    """The articles that a report covers, and those outside it that its findings quote."""

    def __init__(self, graph: Graph, period: Period, within: Collection[str] | None) -> None:
        self._graph = graph
        self.covered = read_articles(graph, period, within)
        self.topical = within is not None

    def among(self, keys: Iterable[str]) -> list[Article]:
        return [self.covered[key] for key in keys if key in self.covered]

    def has_half(self, keys: Sequence[str]) -> bool:
        """Whether the report covers enough of a finding's articles for all that it says to belong there."""
        return 2 * len(self.among(keys)) >= len(keys) > 0

    def cited(self, keys: Iterable[str]) -> dict[str, Article]:
        """The covered articles and these. A key is missing if its article has just been removed."""
        outside = set(keys).difference(self.covered)
        return self.covered | read_articles(self._graph, Period(), outside) if outside else self.covered


def by_source(articles: Iterable[Article]) -> list[tuple[str, int]]:
    counts = Counter(article.source for article in articles if article.source)
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def language_of(title: str, articles: Sequence[Article]) -> str:
    """The language of a finding's title, which is usually the headline of one of its articles."""
    return next((article for article in articles if title in article.title), articles[0]).lang


def originals(articles: Iterable[Article]) -> list[Article]:
    return [article for article in articles if not article.reprint]


def reprints(articles: Iterable[Article]) -> list[Article]:
    return [article for article in articles if article.reprint]


def _article(row: Row) -> Article:
    return Article(
        key=row["key"],
        title=row["title"] or shorten(row["opening"], 140),
        excerpt="" if row["url"] or not row["title"] else shorten(row["opening"], 200),
        url=public_url(row["url"]),
        source=row["source"],
        day=date.fromisoformat(row["day"]) if row["day"] else None,
        lang=row["lang"] or "",
        reprint=row["reprint"],
    )
