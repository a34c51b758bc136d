"""An analyst's corrections: as they are listed, and as they are stored."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, Self

Kind = Literal["merge-events", "split-event", "rename-event", "exclude", "merge-entities", "ignore-entity"]
EVENT_KINDS = ("merge-events", "split-event", "rename-event")


@dataclass(frozen=True, slots=True)
class Correction:
    id: str
    kind: Kind
    made: datetime
    description: str
    event: str | None
    """The id of the event that it now bears on."""
    articles: list[str]
    """The ids of the articles that it is anchored to; of a split, those that left."""
    note: str | None


@dataclass(frozen=True, slots=True)
class Anchor:
    """An article, by what outlasts an edit, its removal and return, or a move to another workspace."""

    key: str
    id: str | None
    """The user's own, if it has one."""
    day: date | None
    marks: tuple[str, ...]
    """Hashes of all but one of its headline, its text, and where and when it appeared."""

    @classmethod
    def of(cls, article: Mapping[str, Any]) -> Self:
        key, day, title, text = article["key"], article["day"], article["title"], article["text"]
        id = None if article["id"] == key else article["id"]
        place = [article["address"], article["source"], str(day)]
        traits: list[list[object]] = []
        if title:
            traits.append([id, place, "title", title])
        if text:
            traits.append([id, place, "text", text])
        if id:  # Without one, the same words in another place are a reprint.
            traits.append([id, title, text])
        return cls(key, id, day, tuple(map(_hash, traits)))


@dataclass(frozen=True, slots=True)
class Ruling:
    """All that is needed to make a correction again."""

    id: str
    kind: Kind
    made: datetime
    note: str | None = None
    title: str | None = None
    """Of a renamed event."""
    names: tuple[str, ...] = ()
    """Of entities, of which merged ones take the first; or each merged event's id, else `article`."""
    parts: tuple[tuple[Anchor, ...], ...] = ()
    """The events to merge; the articles that leave and those that stay; or the one group concerned."""

    @property
    def anchors(self) -> list[Anchor]:
        return [anchor for part in self.parts for anchor in part]

    def __post_init__(self) -> None:
        is_whole = {
            "merge-events": len(self.parts) > 1,
            "split-event": len(self.parts) == 2,
            "rename-event": len(self.parts) == 1 and bool(self.title),
            "exclude": len(self.parts) == 1,
            "merge-entities": len(self.names) > 1,
            "ignore-entity": bool(self.names),
        }
        if not (is_whole[self.kind] and all(self.parts) and all(self.names)):
            raise ValueError(f"the correction {self.id} is not complete")


def _hash(value: object) -> str:
    return hashlib.blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()
