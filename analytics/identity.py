"""Ids that last from run to run, for groups that are found anew: events of articles, stories of events."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple


class Found(NamedTuple):
    seed: str
    """What its id is made from, if it inherits none: something of its earliest member."""
    members: Iterable[str]


class Stored(NamedTuple):
    id: str
    former_ids: list[str]
    members: list[str]


@dataclass(slots=True)
class Identity:
    id: str
    former_ids: list[str] = field(default_factory=list)


def identify(
    prefix: str, groups: Sequence[Found], stored: Iterable[Stored], taken: Collection[str]
) -> list[Identity]:
    """Each stored id follows most of its members. Where several meet, the lesser become former ids."""
    group_of = {member: index for index, group in enumerate(groups) for member in group.members}
    claims = []
    for old in stored:
        shared = Counter(sorted(group_of[member] for member in old.members if member in group_of))
        claims += [(overlap, index, old) for index, overlap in shared.most_common(1)]
    heirs: dict[int, Identity] = {}
    for _, index, old in sorted(claims, key=lambda claim: (-claim[0], claim[2].id)):
        heir = heirs.setdefault(index, Identity(old.id))
        heir.former_ids = sorted({*heir.former_ids, *old.former_ids, old.id} - {heir.id})
    # A group that was merged into another, and has come apart from it again, gets its own id back.
    taken = set(taken) - {id for heir in heirs.values() for id in heir.former_ids}
    new = {n: _new_id(prefix, group.seed, taken) for n, group in enumerate(groups) if n not in heirs}
    returned = set(new.values())
    for heir in heirs.values():
        heir.former_ids = [id for id in heir.former_ids if id not in returned]
    return [heirs.get(index) or Identity(new[index]) for index in range(len(groups))]


def digest_of(texts: Iterable[str], size: int = 12) -> str:
    """A hash of so many bytes, in hexadecimal."""
    return hashlib.blake2b(" ".join(texts).encode(), digest_size=size).hexdigest()


def _new_id(prefix: str, seed: str, taken: Collection[str]) -> str:
    """The first choice is taken if the earliest member founded a group that it has since left."""
    ids = (prefix + digest_of([seed, str(attempt)], 6) for attempt in count())
    return next(id for id in ids if id not in taken)
