"""Give events ids that last from run to run."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count

from newsloom.analytics.events.assembly import Coverage


@dataclass(frozen=True, slots=True)
class StoredEvent:
    id: str
    former_ids: list[str]
    keys: list[str]


@dataclass(slots=True)
class Identity:
    id: str
    former_ids: list[str] = field(default_factory=list)


def identify(
    events: Sequence[Coverage], stored: Sequence[StoredEvent], taken: Collection[str]
) -> list[Identity]:
    """Each stored id follows most of its articles. Where several meet, the lesser become former ids."""
    event_of = {member.key: index for index, event in enumerate(events) for member in event.members}
    claims = []
    for old in stored:
        shared = Counter(sorted(event_of[key] for key in old.keys if key in event_of))
        claims += [(overlap, index, old) for index, overlap in shared.most_common(1)]
    heirs: dict[int, Identity] = {}
    for _, index, old in sorted(claims, key=lambda claim: (-claim[0], claim[2].id)):
        heir = heirs.setdefault(index, Identity(old.id))
        heir.former_ids = sorted({*heir.former_ids, *old.former_ids, old.id} - {heir.id})
    # An event that was merged into another, and has come apart from it again, gets its own id back.
    taken = set(taken) - {id for heir in heirs.values() for id in heir.former_ids}
    new = {index: _new_id(event, taken) for index, event in enumerate(events) if index not in heirs}
    returned = set(new.values())
    for heir in heirs.values():
        heir.former_ids = [id for id in heir.former_ids if id not in returned]
    return [heirs.get(index) or Identity(new[index]) for index in range(len(events))]


def _new_id(event: Coverage, taken: Collection[str]) -> str:
    """From its earliest article. That id is taken if the article founded an event that it has since left."""
    seeds = (f"{event.members[0].digest} {attempt}" for attempt in count())
    ids = ("e" + hashlib.blake2b(seed.encode(), digest_size=6).hexdigest() for seed in seeds)
    return next(id for id in ids if id not in taken)
