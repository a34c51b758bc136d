"""A key event, as listings and reports show it."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    title: str
    """A real headline or sentence."""
    start: date
    end: date
    summary: list[str]
    """Verbatim sentences."""
    phrases: list[str]
    entities: list[str]
    articles: list[str]
    """Their ids, the most representative first. Copies come after all originals."""
    importance: float
    article_count: int
    original_count: int
    source_count: int
