"""Articles as a reader hands them to ingest."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

DateOrigin = Literal["given", "page", "first_seen"]
"""Whether the date is the input's own, was found in the page, or is only when a feed first listed it."""


@dataclass(frozen=True, slots=True)
class Article:
    """One clean article: plain NFC text, one paragraph a line, and a title or a text or both."""

    title: str
    text: str
    published: datetime | date | None = None
    """An aware datetime, or a bare date where the input gave no time."""
    date_origin: DateOrigin = "given"
    id: str | None = None
    """The user's name for it, which need not be unique."""
    url: str | None = None
    source: str | None = None
    lang: str | None = None
    """An ISO 639-1 code; None to have it detected."""
    tags: tuple[str, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    """The input's other fields. They are stored, and never reach an analysis."""
    address: str | None = None
    """Set by a feed that knows the entry's identity: whatever is stored at this address is this article."""
    key: str | None = None
    """Set by an export's row: whatever is stored under this key is this article."""
    version: str | None = None
    """Set by an export's row. While the row is not edited, it gives the digest that it was stored with."""


@dataclass(frozen=True, slots=True)
class Row:
    """An article and its place in the input: its line in a text file, else its number, from 1."""

    position: int
    article: Article


@dataclass(frozen=True, slots=True)
class Rejection:
    """A record that cannot be stored. Without a position, it is the input (or the rest of it) that failed."""

    input: str
    position: int | None
    cause: str

    def __str__(self) -> str:
        place = self.input if self.position is None else f"{self.input}:{self.position}"
        return f"{place}: {self.cause}"


@dataclass(frozen=True, slots=True)
class Input:
    """A file or a feed. Its rows are streamed, and can be read once."""

    name: str
    """A file's absolute path, or a feed's address."""
    rows: Iterable[Row | Rejection]
    sha256: str | None = None
    options: str | None = None
    """For a file, its hash and the options that it is read with, as JSON. A manifest gives them."""


SAMPLE_INPUT = "newsloom:sample"
"""The name of the input that holds the demo's fictional articles."""
STANDARD_INPUT = "standard input"
