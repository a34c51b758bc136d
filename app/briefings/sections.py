"""An edition's sections. Every word comes from the section's own articles.

An event's stored title and summary are never used, since they may quote articles outside the topic.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from newsloom.analytics.sentences import bare_headline, headline_quality
from newsloom.briefings.excerpts import Excerpts, Subject
from newsloom.core.results import Period
from newsloom.cypher.graph import Graph
from newsloom.reports.articles import Article, read_articles
from newsloom.reports.briefing import Item, Section

QUOTED_EVENTS, QUOTED_ALONE, QUOTED_PASSING = 12, 8, 5
OPENING = 400
IN_HEADLINE, IN_OPENING, IN_PASSING = 1, 0.5, 0.15
"""The weight of an article, by where it first touches on the subject."""


@dataclass(frozen=True, slots=True)
class _Event:
    keys: list[str]
    """Of its articles in this edition, the most representative first."""
    began: date | None
    """The day of its first article on the briefing's topics, if that came before this edition."""


def make_sections(
    graph: Graph,
    subjects: Mapping[str, Subject],
    by_topic: Mapping[str, Sequence[str]],
    matching: Collection[str],
) -> list[Section]:
    """`matching` has the keys of all the articles of the briefing's topics, old and new."""
    covered = set().union(*by_topic.values())
    with graph.lock("findings"):
        articles = read_articles(graph, Period(), covered)
        events = [
            _Event(
                [key for key, _ in row["members"] if key in covered],
                min((d for key, d in row["members"] if key in matching and key not in covered), default=None),
            )
            for row in graph.read("briefings/events", keys=list(covered))
        ]
        openings = graph.read("briefings/openings", keys=list(covered), characters=OPENING)
    editor = _Editor(Excerpts(graph), events, {row["key"]: row["opening"] for row in openings})
    tidy = {key: replace(a, title=bare_headline(a.title, a.source)) for key, a in articles.items()}
    return [
        editor.section(name, subject, {key: tidy[key] for key in by_topic[name] if key in tidy})
        for name, subject in subjects.items()
    ]


class _Editor:
    def __init__(self, excerpts: Excerpts, events: Sequence[_Event], openings: Mapping[str, str]) -> None:
        self._excerpts = excerpts
        self._events = events
        self._openings = openings
        self._told_under: dict[str, str] = {}

    def section(self, name: str, subject: Subject, articles: Mapping[str, Article]) -> Section:
        fits = {article: self._fit(article, subject) for article in articles.values()}
        items = [
            _item([articles[key] for key in event.keys if key in articles], fits, event)
            for event in self._events
            if not articles.keys().isdisjoint(event.keys)
        ]
        grouped = {key for event in self._events for key in event.keys}
        items += [_item([article], fits) for key, article in articles.items() if key not in grouped]
        central = [item for item in items if not item.passing]
        section = Section(
            name,
            events=self._told([item for item in central if item.mark], subject, QUOTED_EVENTS),
            lone=self._told([item for item in central if not item.mark], subject, QUOTED_ALONE),
            passing=self._told([item for item in items if item.passing], subject, QUOTED_PASSING),
        )
        told = (article.key for item in central for article in item.articles)
        self._told_under = dict.fromkeys(told, section.title) | self._told_under
        return section

    def _fit(self, article: Article, subject: Subject) -> float:
        if article.title in subject:
            return IN_HEADLINE
        return IN_OPENING if self._openings.get(article.key, "") in subject else IN_PASSING

    def _told(self, items: Sequence[Item], subject: Subject, quoted: int) -> list[Item]:
        """The weightiest first, with excerpts, and last those that an earlier section has told in full."""
        fresh: list[Item] = []
        repeated: list[Item] = []
        for item in sorted(items, key=lambda item: -item.weight):
            if all(article.key in self._told_under for article in item.articles):
                repeated.append(replace(item, told_under=self._told_under[item.articles[0].key]))
            elif len(fresh) < quoted:
                fresh.append(replace(item, quote=self._excerpts.choose(item.articles, subject)))
            else:
                fresh.append(item)
        return fresh + repeated


def _item(articles: list[Article], fits: Mapping[Article, float], event: _Event | None = None) -> Item:
    """The article with the best headline leads. Each outlet adds its weight once."""
    merits = {
        article: headline_quality(article.title)
        * fits[article]
        * (0.5 if article.reprint else 1)
        / (8 + place)
        for place, article in enumerate(articles)
    }
    lead = max(articles, key=merits.__getitem__)
    outlets = {a.source or a.key: fits[a] for a in sorted(articles, key=fits.__getitem__) if not a.reprint}
    return Item(
        [lead, *(article for article in articles if article is not lead)],
        mark="" if event is None else "continuing" if event.began else "new",
        began=event.began if event else None,
        weight=sum(outlets.values()) + 0.01 * len(articles),
        passing=all(fits[article] == IN_PASSING for article in articles),
    )
