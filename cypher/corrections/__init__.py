"""The stored corrections, and the articles that they are anchored to."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal

import msgspec

from newsloom.core.corrections import Anchor, Ruling
from newsloom.cypher.queries import Row

Query = Callable[..., list[Row]]
"""A graph's `read`, or a transaction's `run`."""
State = Literal["applying", "applied", "undoing"]

IN_FORCE: tuple[State, ...] = ("applying", "applied")


def read_rulings(query: Query, *kinds: str, states: Iterable[State] = IN_FORCE) -> list[Ruling]:
    """Those of some kinds, or of all, in the order in which they were made."""
    rows = query("corrections/read", kinds=list(kinds), states=list(states))
    return [msgspec.json.decode(row["ruling"], type=Ruling) for row in rows]


def locate(query: Query, anchors: Iterable[Anchor]) -> dict[str, list[str]]:
    """For each anchor's key: itself while an article has it, else the keys of those that took its place."""
    by_key = {anchor.key: anchor for anchor in anchors}
    stored = set(query("corrections/stored_keys", keys=list(by_key))[0]["keys"])
    lost = [anchor for anchor in by_key.values() if anchor.key not in stored]
    rows = query(
        "corrections/read_anchors",
        keys=[],
        ids=sorted({anchor.id for anchor in lost if anchor.id}),
        days=sorted({anchor.day for anchor in lost if anchor.day and not anchor.id}),
    )
    marked: defaultdict[str, set[str]] = defaultdict(set)
    for row in rows:
        for mark in Anchor.of(row).marks if row["key"] not in by_key else ():
            marked[mark].add(row["key"])
    heirs = {a.key: sorted({key for mark in a.marks for key in marked[mark]}) for a in lost}
    return {key: [key] for key in stored} | heirs
