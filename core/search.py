"""What a search finds, and an article as it is read in full."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from newsloom.core.results import Results

Order = Literal["best", "newest", "oldest"]


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    key: str
    published: datetime | date | None
    """In the workspace's zone, or a bare date where the input gave no time."""
    source: str | None
    title: str
    url: str | None
    lang: str
    event: str | None
    """The id of the event that it reports."""
    event_title: str | None
    copy_of: str | None
    """The id of the article that it reprints."""


@dataclass(frozen=True, slots=True)
class Hit(Listed):
    snippet: str
    marks: list[tuple[int, int]]
    """The start and end of each match in the snippet."""
    score: float


class Hits(Results[Hit]):
    def __init__(self, hits: Iterable[Hit], total: int) -> None:
        super().__init__(hits)
        self.total = total
        """How many articles match, whatever the limit."""


@dataclass(frozen=True, slots=True)
class StoredArticle(Listed):
    text: str
    story: str | None
    entities: list[str]
    """The most mentioned first."""
    copies: list[str]
    tags: list[str]
    columns: dict[str, str]
