"""Everything that one report shows, read from the graph in one go."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from heapq import nlargest
from zoneinfo import ZoneInfo

from newsloom.core.articles import SAMPLE_INPUT
from newsloom.core.results import Period
from newsloom.cypher.graph import Graph
from newsloom.reports.articles import Article, Library, originals
from newsloom.reports.bursts import Burst, read_bursts
from newsloom.reports.entities import Entity, Tie, closest_ties, read_entities
from newsloom.reports.events import Event, read_events
from newsloom.reports.forecasts import Outlook, read_outlook
from newsloom.reports.stories import Story, read_stories


@dataclass(frozen=True)
class Coverage:
    articles: list[Article]
    """The oldest first, and the undated last."""
    events: list[Event]
    entities: list[Entity]
    bursts: list[Burst]
    stories: list[Story]
    forecasts: Outlook | None
    revision: int
    analysed: dict[str, int]
    """The revision that each analysis has caught up with."""
    fictional: bool
    undated_left_out: int
    """The workspace's undated articles, where a period excludes them."""

    @property
    def awaiting_analysis(self) -> bool:
        return bool(self.articles) and self.analysed.get("events", -1) < self.revision

    @cached_property
    def days(self) -> list[date]:
        """The day of each dated article, in order."""
        return sorted(article.day for article in self.articles if article.day)

    @cached_property
    def languages(self) -> list[str]:
        """The commonest first."""
        return [lang for lang, _ in Counter(a.lang for a in self.articles if a.lang).most_common()]

    @cached_property
    def original_count(self) -> int:
        return len(originals(self.articles))

    @cached_property
    def event_of(self) -> dict[Article, Event]:
        return {article: event for event in self.events for article in event.articles}

    @cached_property
    def story_of(self) -> dict[Event, Story]:
        return {event: story for story in self.stories for event in story.events}

    @cached_property
    def newest_bursts(self) -> list[Burst]:
        return sorted(self.bursts, key=lambda burst: burst.end, reverse=True)

    @cached_property
    def lone(self) -> list[Article]:
        return [article for article in self.articles if article not in self.event_of]

    @cached_property
    def ties(self) -> dict[Entity, list[Tie]]:
        return closest_ties(self.entities)

    @cached_property
    def named(self) -> dict[str, Entity]:
        """The leading entities, by each of their names."""
        return {name: entity for entity in self.entities for name in [*entity.other_names, entity.name]}

    @cached_property
    def _places(self) -> dict[Article, int]:
        return {article: place for place, article in enumerate(self.articles)}

    def places(self, articles: Iterable[Article]) -> list[int]:
        """Where these stand in `articles`, in order."""
        return sorted(self._places[article] for article in articles)

    def in_order(self, articles: Iterable[Article]) -> list[Article]:
        return [self.articles[place] for place in self.places(articles)]

    def newest(self, articles: Iterable[Article], limit: int) -> list[Article]:
        return nlargest(limit, articles, key=lambda article: (bool(article.day), self._places[article]))

    def events_among(self, articles: Iterable[Article]) -> list[Event]:
        """The events of these articles. Those that have many of them, and little else, come first."""
        shared = Counter(self.event_of[article] for article in articles if article in self.event_of)
        return sorted(shared, key=lambda e: (-e.importance * (shared[e] / len(e.articles)) ** 2, e.id))


def is_fictional(graph: Graph) -> bool:
    """Whether the articles are the demo's."""
    return bool(graph.read("ingest/inputs", sample=SAMPLE_INPUT)[0]["sample"])


def read_coverage(
    graph: Graph, period: Period, within: list[str] | None, zone: ZoneInfo, seen: int | None
) -> Coverage:
    """`seen` is the revision of the events in the previous report, if there was one."""
    with graph.lock("findings"):
        (overview,) = graph.read("report/overview")
        library = Library(graph, period, within)
        events = read_events(graph, period, library, seen)
        return Coverage(
            articles=list(library.covered.values()),
            events=events,
            bursts=read_bursts(graph, period, library, zone),
            stories=read_stories(graph, period, library, events),
            forecasts=read_outlook(graph, period, library),
            entities=read_entities(graph, library),
            revision=overview["revision"],
            analysed=dict(overview["analysed"]),
            fictional=is_fictional(graph),
            undated_left_out=overview["undated"] if period != Period() else 0,
        )
