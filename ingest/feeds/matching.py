"""Whether an entry is one seen before. docs/feeds.md states the rules.

No single trait can be trusted, and a wrong match overwrites an article, so most rules ask for two.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta

from newsloom.ingest.feeds.sightings import Sighting

SIMILAR_TITLES = 0.5
RELATED_TITLES = 0.3
SIMILAR_SUMMARIES = 0.7
EDIT_WINDOW = timedelta(hours=20)  # Less than a day, so that a daily column is not taken for an edit.
NUMBER_WINDOW = timedelta(days=7)


class Memory:
    """Earlier sightings, the latest of each article in each feed, found by any trait."""

    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], Sighting] = {}
        self._index: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)

    def add(self, sighting: Sighting) -> None:
        key = (sighting.feed, sighting.address)
        self._latest[key] = sighting
        for clue in _clues(sighting):
            self._index[clue][key] = None

    def discard(self, sighting: Sighting) -> None:
        self._latest.pop((sighting.feed, sighting.address), None)

    def holds(self, address: str) -> bool:
        return any(sighting.address == address for sighting in self.sharing([address]))

    def get(self, feed: str, address: str) -> Sighting | None:
        return self._latest.get((feed, address))

    def sharing(self, clues: Iterable[str]) -> list[Sighting]:
        keys = dict.fromkeys(key for clue in clues for key in self._index.get(clue, ()))
        return [self._latest[key] for key in keys if key in self._latest]

    def match(self, listed: list[Sighting]) -> list[Sighting | None]:
        """Pair the entries that one feed lists with earlier ones: surest rule first, and no article twice."""
        candidates = [self.sharing(_clues(new)) for new in listed]
        matches: list[Sighting | None] = [None] * len(listed)
        taken: set[str] = set()
        for rule in (_unchanged, _edited, _reworded, _listed_elsewhere):
            for i, new in enumerate(listed):
                if matches[i] is None:
                    free = (old for old in candidates[i] if old.address not in taken)
                    matches[i] = match = next((old for old in free if rule(new, old)), None)
                    if match:
                        taken.add(match.address)
        return matches


def _clues(s: Sighting) -> list[str]:
    own = (f"{s.feed} {trait}" for trait in (s.time, s.summary, s.number) if trait)
    return [clue for clue in (s.digest, s.guid, s.link, s.path, s.address, s.page, *own) if clue]


def _unchanged(new: Sighting, old: Sighting) -> bool:
    """The same words, unless they are a notice without a page that is issued again."""
    reissued = not new.link and _differ(new.stamp, old.stamp) and not _same(new.guid, old.guid)
    return new.feed == old.feed and new.digest == old.digest and not reissued


def _edited(new: Sighting, old: Sighting) -> bool:
    """The link or the GUID has stayed. Feeds reuse both, so one alone needs something else to agree."""
    if new.feed != old.feed:
        return False
    if new.link and new.link in (old.link, old.address):
        contradicted = _differ(new.guid, old.guid) or _differ(new.time, old.time)
        return _same(new.guid, old.guid) or not contradicted or _akin(new, old)
    return _same(new.guid, old.guid) and _akin(new, old)


def _reworded(new: Sighting, old: Sighting) -> bool:
    """An edited headline has changed both the GUID and the slug, and the old entry has left the feed."""
    if new.feed != old.feed or new.host != old.host:
        return False
    if _same(new.number, old.number) and _close_in_time(new, old, NUMBER_WINDOW):
        return _akin(new, old)
    if _same(new.time, old.time):
        return _similar(new, old)
    related = _likeness(new.title_words, old.title_words) > RELATED_TITLES
    return _same(new.summary, old.summary) and related and _close_in_time(new, old)


def _listed_elsewhere(new: Sighting, old: Sighting) -> bool:
    """Another feed or host name. A reprint shares its title and perhaps its path, but not its outlet."""
    if new.feed != old.feed and new.link and new.link in (old.link, old.address):
        return True
    if not _same(new.title, old.title):
        return False
    if _same(new.path, old.path):
        return _same(new.guid, old.guid) or _same(new.outlet, old.outlet)
    same_place = new.host == old.host and bool(new.host or new.digest == old.digest)
    return _same(new.guid, old.guid) and (same_place or _same(new.outlet, old.outlet))


def revealed_by_page(new: Sighting, old: Sighting, aliases: list[str]) -> bool:
    """`aliases` are where the new entry's link redirects to, and what its page calls itself."""
    if old.address in aliases or old.link in aliases:
        return _same(new.page, old.page) or _similar(new, old)
    return (
        new.feed == old.feed
        and new.host == old.host
        and _same(new.page, old.page)
        and _close_in_time(new, old)
    )


def _likeness(first: list[int], second: list[int]) -> float:
    """Dice's coefficient of two sets of words."""
    return 2 * len(set(first).intersection(second)) / (len(first) + len(second) or 1)


def _akin(new: Sighting, old: Sighting) -> bool:
    return _same(new.time, old.time) or _similar(new, old)


def _similar(new: Sighting, old: Sighting) -> bool:
    """A summary that other entries share is boilerplate, and says nothing."""
    return _likeness(new.title_words, old.title_words) > SIMILAR_TITLES or (
        bool(new.summary and old.summary)
        and _likeness(new.summary_words, old.summary_words) > SIMILAR_SUMMARIES
    )


def _close_in_time(new: Sighting, old: Sighting, window: timedelta = EDIT_WINDOW) -> bool:
    if not (new.time and old.time):
        return True
    return abs(datetime.fromisoformat(new.time) - datetime.fromisoformat(old.time)) < window


def _same(first: str, second: str) -> bool:
    return bool(first) and first == second


def _differ(first: str, second: str) -> bool:
    return bool(first and second) and first != second
