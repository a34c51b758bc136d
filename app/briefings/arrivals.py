"""Which articles the next edition covers.

Time alone cannot say: an ingest may commit after an edition was cut and yet carry an earlier `first_seen`,
and an edit may bring an article into a topic later. So each edition records its articles, and the next takes
the rest.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

import msgspec

from newsloom.briefings.editions import Latest
from newsloom.core.selection import Topic
from newsloom.cypher.graph import Graph

GRACE = timedelta(days=7)
"""How long before the previous edition an article that it missed may have been first seen."""
ARCHIVE = 100
"""A first edition with more articles than this has met an archive, and keeps to its last days."""
FIRST_DAYS = 7


@dataclass(frozen=True, slots=True)
class Arrival:
    key: str
    id: str
    day: date | None
    first_seen: datetime


@dataclass(frozen=True, slots=True)
class Arrivals:
    covered: list[Arrival]
    """The oldest first."""
    by_topic: dict[str, list[str]]
    """The keys of the covered articles, the best match first."""
    too_old: list[str]
    """The keys of those that the edition owns up to leaving out."""
    before_topic: list[str]
    """The keys of those that came before their topic was added or changed."""


def topic_digest(topic: Topic) -> str:
    """Unset fields play no part, so that a digest outlasts the addition of one."""
    fields = {name: value for name, value in msgspec.structs.asdict(topic).items() if value}
    return hashlib.sha256(msgspec.json.encode(fields, order="sorted")).hexdigest()[:16]


def find_arrivals(
    graph: Graph,
    briefing: str,
    topics: Mapping[str, Topic],
    matches: Mapping[str, Sequence[str]],
    previous: Latest | None,
    *,
    since: date | None,
    now: datetime,
) -> Arrivals:
    """`matches` has the keys of all of each topic's articles. Those published before `since` are too old."""
    # The previous edition is in the future if the clock has been set back.
    rows = graph.read(
        "briefings/unsent",
        briefing=briefing,
        keys=sorted(set().union(*matches.values())),
        after=previous and min(previous.made, now.astimezone(UTC)) - GRACE,
    )
    unsent = {row["key"]: Arrival(**row) for row in rows}
    due: set[str] = set()
    for name, topic in topics.items():
        keys = unsent.keys() & matches[name]
        if previous and topic_digest(topic) not in previous.topic_digests:
            keys = {key for key in keys if unsent[key].first_seen > previous.made}
        due |= keys
    covered = [arrival for key, arrival in unsent.items() if key in due]
    if since:
        covered = [arrival for arrival in covered if (arrival.day or since) >= since]
    elif previous is None and len(covered) > ARCHIVE:
        covered = _last_days(covered, now.date())
    kept = {arrival.key for arrival in covered}
    return Arrivals(
        covered,
        by_topic={name: [key for key in matches[name] if key in kept] for name in topics},
        too_old=sorted(due - kept),
        before_topic=sorted(unsent.keys() - due),
    )


def _last_days(arrivals: Sequence[Arrival], today: date) -> list[Arrival]:
    """A date in the future is a mistake, which must not push the real news out."""
    last = max((arrival.day for arrival in arrivals if arrival.day and arrival.day <= today), default=today)
    undated = sorted((arrival for arrival in arrivals if not arrival.day), key=lambda each: each.first_seen)
    recent = [arrival for arrival in arrivals if arrival.day and (last - arrival.day).days < FIRST_DAYS]
    return recent + undated[-ARCHIVE:]
