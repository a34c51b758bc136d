"""Describe a story from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.identity import digest_of
from newsloom.analytics.sentences import headline_quality
from newsloom.cypher.graph import Row

NAMES_SHOWN = 6


@dataclass(frozen=True, slots=True)
class Draft:
    """A story that has no id yet."""

    events: list[Row]
    """Rows of cypher/stories/read_events.cypher, the earliest first."""
    title: str
    entities: list[str]

    @property
    def event_ids(self) -> list[str]:
        return [event["id"] for event in self.events]

    @property
    def keys(self) -> list[str]:
        return [key for event in self.events for key in event["keys"]]

    @property
    def importance(self) -> float:
        return float(sum(event["importance"] for event in self.events))

    @property
    def digest(self) -> str:
        return digest_of(event["digest"] for event in self.events)

    def properties(self) -> Row:
        return {
            "title": self.title,
            "start": self.events[0]["start"],
            "end": max(event["end"] for event in self.events),
            "phrases": _recurring(self.events, "phrases", {}),
            "entities": self.entities,
            "importance": self.importance,
            "event_count": len(self.events),
            "article_count": len(self.keys),
            "source_count": len({source for event in self.events for source in event["sources"]}),
            "digest": self.digest,
        }


def draft_stories(events: Sequence[Row], vectors: csr_array, labels: Iterable[int]) -> list[Draft]:
    """The groups of two events or more, the most important first."""
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for number, label in enumerate(labels):
        groups[label].append(number)
    frequencies = Counter(name for event in events for name in event["entities"])
    commonness = {name: frequency / len(events) for name, frequency in frequencies.items()}
    drafts = [
        _draft([events[number] for number in group], vectors[group], commonness)
        for group in groups.values()
        if len(group) > 1
    ]
    return sorted(drafts, key=lambda draft: -draft.importance)


def _draft(events: list[Row], vectors: csr_array, commonness: Mapping[str, float]) -> Draft:
    """Its title is that of an event which is central, important and well headlined."""
    centrality = vectors @ vectors.sum(axis=0)
    worth = [np.sqrt(event["importance"]) * headline_quality(event["title"]) for event in events]
    title = events[int(np.argmax(centrality**4 * worth))]["title"]
    return Draft(events, title, _recurring(events, "entities", commonness))


def _recurring(events: Sequence[Row], field: str, commonness: Mapping[str, float]) -> list[str]:
    """The names that these events place high and others do not, less those that are part of a better one."""
    scores: defaultdict[str, float] = defaultdict(float)
    for event in events:
        for place, name in enumerate(event[field]):
            scores[name] += np.sqrt(event["importance"]) / (3 + place) / (1 + 3 * commonness.get(name, 0))
    chosen: list[str] = []
    for name in sorted(scores, key=lambda name: -scores[name])[: 3 * NAMES_SHOWN]:
        if not any(
            name.casefold() in other.casefold() or other.casefold() in name.casefold() for other in chosen
        ):
            chosen.append(name)
    return chosen[:NAMES_SHOWN]
