"""Names found in an article, and the text that they are found in."""

from dataclasses import dataclass
from typing import Literal

from newsloom.language.document import Document

EntityType = Literal["person", "place", "organisation"]


@dataclass(frozen=True, slots=True)
class Passage:
    """A document while it is being analysed, with each token as written."""

    document: Document
    words: list[str]


@dataclass(frozen=True, slots=True)
class Span:
    """Tokens first to stop - 1 name something. Without a type it is no entity: a law, a film, a people."""

    first: int
    stop: int
    type: EntityType | None


@dataclass(frozen=True, slots=True)
class Mention:
    first: int
    stop: int
    name: str
    """The fullest name that the article gives the entity."""
    type: EntityType
