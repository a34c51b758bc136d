"""A choice of articles: by words, entity, source, language and date."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from newsloom.core.results import Day, Period
from newsloom.core.section import Section


class Scope(TypedDict, total=False):
    """What narrows a listing: its first and last day, both included, and a topic of the settings."""

    since: Day | None
    until: Day | None
    topic: str | None


class Filters(Scope, total=False):
    """What narrows a search or a count. Each of these is one name or several."""

    entities: str | Sequence[str]
    sources: str | Sequence[str]
    languages: str | Sequence[str]


@dataclass(frozen=True, slots=True)
class Selection:
    query: str | None = None
    """Words and "phrases", all required unless joined by OR; NOT excludes; brackets group."""
    period: Period = field(default_factory=Period)
    entities: tuple[str, ...] = ()
    """An article must mention all of them."""
    sources: tuple[str, ...] = ()
    """An article must be from one of them."""
    languages: tuple[str, ...] = ()


class Topic(Section, frozen=True):
    """A search that the settings keep under a name."""

    query: str | None = None
    entities: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()

    def selection(self, period: Period) -> Selection:
        return Selection(self.query, period, self.entities, self.sources, self.languages)
