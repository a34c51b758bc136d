"""Deciding, for each record, whether it is new, already stored, or a new version of a stored article."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from newsloom.core.articles import STANDARD_INPUT
from newsloom.ingest.identity import Record

CROWDED = 50
"""An address with this many articles is a page that they share, and says nothing about identity."""
_ALIKE = 0.5
_EXCERPT = 0.8
_UNIT = re.compile(r"[\u3040-\u9fff]|\w+")


class Outcome(Enum):
    NEW = auto()
    ALREADY_THERE = auto()
    SUPERSEDED = auto()
    """An older or lesser version of what is stored."""
    REVISION = auto()
    SUPPLEMENT = auto()
    """A revision from another input, which leaves in place the id, date and columns that it lacks."""

    @property
    def replaces(self) -> bool:
        return self in (Outcome.REVISION, Outcome.SUPPLEMENT)


@dataclass(frozen=True, slots=True)
class Decision:
    record: Record
    outcome: Outcome
    key: str
    written: bool

    @property
    def held_back(self) -> bool:
        return (self.outcome is Outcome.NEW or self.outcome.replaces) and not self.written


@dataclass(frozen=True, slots=True)
class Stored:
    key: str
    digest: str
    id: str
    title: str
    text: str
    day: date | None
    inputs: Mapping[str, str]
    """Each input that gave the article, with the digest of the version that it last gave."""

    def came_from(self, record: Record) -> bool:
        """Whether the stored version is from the record's own input, which may then change it at will."""
        return record.input != STANDARD_INPUT and self.inputs.get(record.input) == self.digest


@dataclass(frozen=True, slots=True)
class Sighting:
    """This ingest has read the stored version of an article."""

    input: str
    recency: tuple[float, int]


class Matcher:
    """Decides a batch in order, so that each record also meets the ones before it."""

    def __init__(
        self,
        keys_by_digest: Mapping[str, str],
        by_address: Mapping[str, Iterable[Stored]],
        sightings: Mapping[str, Sighting],
        by_key: Iterable[Stored] = (),
    ) -> None:
        self._keys = dict(keys_by_digest)
        self._by_key = {stored.key: stored for stored in by_key}
        self._by_address = defaultdict(list, {address: list(found) for address, found in by_address.items()})
        self._earlier = sightings
        self.sightings: dict[str, Sighting] = {}

    def decide(self, record: Record, *, revise: bool, can_store: bool = True) -> Decision:
        """Without `revise` a revision is held back, and without `can_store` a new article is too."""
        outcome, key = self._decide(record)
        written = can_store and (outcome is Outcome.NEW or (outcome.replaces and revise))
        decision = Decision(record, outcome, key, written)
        if written:
            self._remember(decision)
        if self._keys.get(record.digest) == decision.key and (record.address or record.article.key):
            self.sightings[decision.key] = Sighting(record.input, record.recency)
        return decision

    def _decide(self, record: Record) -> tuple[Outcome, str]:
        if key := self._keys.get(record.digest):
            return Outcome.ALREADY_THERE, key
        if (named := self._by_key.get(record.article.key or "")) and not self._is_beside(record, named):
            is_first_version = record.digest == named.key
            return Outcome.SUPERSEDED if is_first_version else self._compare_versions(
                record, named
            ), named.key
        revised = self._by_key.get(record.digest)
        if revised and not record.address and revised.inputs.get(record.input) == record.digest:
            return Outcome.SUPERSEDED, revised.key  # An edited export has revised it since.
        neighbours = self._by_address[record.address] if record.address else []
        if len(neighbours) < CROWDED:
            for stored in sorted(neighbours, key=lambda stored: stored.id != record.article.id):
                if self._is_same_article(record, stored, alone=len(neighbours) == 1):
                    return self._compare_versions(record, stored), stored.key
        # An edited article keeps the key of its first version, which may come back as an article of its own.
        free = (key for key in (record.article.key, record.digest) if key and key not in self._by_key)
        return Outcome.NEW, next(free, f"{record.digest}-{record.sequence}")

    def _sighting(self, stored: Stored) -> Sighting | None:
        return self.sightings.get(stored.key) or self._earlier.get(stored.key)

    def _is_beside(self, record: Record, stored: Stored) -> bool:
        """Whether the stored version is another row of the record's own input."""
        sighting = self._sighting(stored)
        return sighting is not None and sighting.input == record.input

    def _is_same_article(self, record: Record, stored: Stored, *, alone: bool) -> bool:
        article, beside = record.article, self._is_beside(record, stored)
        if article.address:
            return True
        named_apart = article.id is not None and stored.id not in (stored.key, article.id)
        if beside and (named_apart or article.key):
            return False
        same_day = record.day is None or stored.day is None or record.day == stored.day
        if article.text and stored.text:
            alike = _overlap(article.text, stored.text) >= _ALIKE
        else:
            alike = article.title == stored.title
        if alike:
            return True
        if beside:
            return article.id == stored.id and article.title == stored.title
        if article.id == stored.id:
            return same_day or stored.came_from(record)
        return alone and same_day and not named_apart

    def _compare_versions(self, record: Record, stored: Stored) -> Outcome:
        article, sighting = record.article, self._sighting(stored)
        if sighting and sighting.recency > record.recency:
            return Outcome.SUPERSEDED
        if stored.inputs.get(record.input) == record.digest:
            return Outcome.SUPERSEDED  # The input has not changed; another one has revised the article since.
        is_cut = len(article.text) < len(stored.text) / 2
        if article.address and is_cut:  # The feed has fallen back on its summary.
            return Outcome.SUPERSEDED
        if stored.came_from(record):
            return Outcome.REVISION
        if (article.title, article.text) == (stored.title, stored.text) and article.id != stored.id:
            return Outcome.ALREADY_THERE
        is_older = record.day is not None and stored.day is not None and record.day < stored.day
        if is_older or _is_excerpt(article.text, stored.text) or (is_cut and article.id != stored.id):
            return Outcome.SUPERSEDED
        return Outcome.SUPPLEMENT

    def _remember(self, decision: Decision) -> None:
        record, key, article = decision.record, decision.key, decision.record.article
        neighbours = self._by_address[record.address] if record.address else []
        earlier = [stored for stored in (*neighbours, self._by_key.get(key)) if stored and stored.key == key]
        for stored in earlier:
            self._keys.pop(stored.digest, None)
        inputs = {record.input: record.digest}
        new = Stored(key, record.digest, article.id or key, article.title, article.text, record.day, inputs)
        self._keys[record.digest], self._by_key[key] = key, new
        neighbours[:] = [*(stored for stored in neighbours if stored.key != key), new]


def _is_excerpt(text: str, fuller: str) -> bool:
    """A summary or a headline-only export must not wipe out the full text."""
    return len(text) < 0.8 * len(fuller) and (not text or _overlap(text, fuller) >= _EXCERPT)


def _overlap(first: str, second: str) -> float:
    """The share of the shorter text's word pairs that the other has too."""
    ours, theirs = _word_pairs(first), _word_pairs(second)
    return len(ours & theirs) / min(len(ours), len(theirs))


def _word_pairs(text: str) -> set[tuple[str, str]]:
    words = _UNIT.findall(text.casefold())
    return set(zip(["", *words], [*words, ""], strict=True))
