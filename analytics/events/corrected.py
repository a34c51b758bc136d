"""Make the analyst's merges, splits and titles again, in their order, on the groups that were detected."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from newsloom.analytics.events.assembly import Coverage, Member
from newsloom.analytics.terms import Terms, tf_idf
from newsloom.analytics.vectors import unit
from newsloom.core.corrections import EVENT_KINDS, Kind
from newsloom.cypher.corrections import locate, read_rulings
from newsloom.cypher.graph import Graph

Leads = Callable[[list[str]], list[list[str]]]
"""Gives the first terms of the articles with some keys."""


@dataclass(frozen=True, slots=True)
class Edit:
    """A ruling about events, with the keys that its articles have now."""

    kind: Kind
    parts: list[list[str]]
    title: str | None = None


def read_edits(graph: Graph) -> list[Edit]:
    rulings = read_rulings(graph.read, *EVENT_KINDS)
    keys = locate(graph.read, (anchor for ruling in rulings for anchor in ruling.anchors))
    return [
        Edit(r.kind, [[key for anchor in part for key in keys[anchor.key]] for part in r.parts], r.title)
        for r in rulings
    ]


def correct(
    members: Sequence[Member], groups: Iterable[Sequence[Member]], edits: Sequence[Edit], leads: Leads
) -> list[Coverage]:
    """The events: the groups that have two articles or more after the edits. A copy follows its original."""
    family = {member.key: member.original or member.key for member in members}
    partition = _Partition([[family[member.key] for member in group] for group in groups])
    titled: list[tuple[str, set[str]]] = []
    for edit in edits:
        parts = [{family[key] for key in part if key in family} for part in edit.parts]
        if edit.kind == "merge-events":
            partition.gather(parts)
        elif edit.kind == "split-event":
            partition.split(parts[0], parts[1] - parts[0], leads)
        elif edit.title and parts[0]:
            titled.append((edit.title, parts[0]))
    events: defaultdict[int, list[Member]] = defaultdict(list)
    for member in members:
        events[partition.label[family[member.key]]].append(member)
    titles = {}
    for title, part in titled:
        held = Counter(partition.label[key] for key in part)
        titles[max((label for label in events if label in held), key=held.__getitem__)] = title
    return [Coverage(group, titles.get(label)) for label, group in events.items() if len(group) > 1]


class _Partition:
    """Original articles, each in one group."""

    def __init__(self, groups: Iterable[Iterable[str]]) -> None:
        self.label: dict[str, int] = {}
        self._groups: defaultdict[int, set[str]] = defaultdict(set)
        self._labels = count()
        for group in groups:
            self._set_apart(set(group))

    def gather(self, parts: Sequence[set[str]]) -> None:
        """Put the parts in one group, with the articles that have joined any of them since."""
        followers = (self._groups[label] for part in parts for label in self._homes(part))
        self._set_apart(set().union(*parts, *followers))

    def split(self, leaving: set[str], staying: set[str], leads: Leads) -> None:
        """An article that has joined since goes with the side that it resembles more."""
        for label in {self.label[key] for key in leaving} & {self.label[key] for key in staying}:
            group = self._groups[label]
            sides = [group & leaving, group & staying]
            self._set_apart(sides[0] | _nearer_to_first(sides, group - leaving - staying, leads))
        if len(leaving) > 1:
            self.gather([leaving])

    def _homes(self, part: set[str]) -> list[int]:
        """The groups that continue a part. An article that strays into another event does not bring it."""
        return [
            label
            for label, shared in Counter(self.label[key] for key in part).items()
            if 2 * shared > len(self._groups[label]) or (shared > 1 and 2 * shared > len(part))
        ]

    def _set_apart(self, keys: set[str]) -> None:
        label = next(self._labels)
        for key in keys:
            if key in self.label:
                self._groups[self.label[key]].discard(key)
            self.label[key] = label
        self._groups[label] = keys


def _nearer_to_first(sides: Sequence[Collection[str]], others: Collection[str], leads: Leads) -> set[str]:
    """Those of `others` that are nearer to the centroid of the first side than to that of the second."""
    if not others:
        return set()
    first, second, rest = sorted(sides[0]), sorted(sides[1]), sorted(others)
    vectors = tf_idf(Terms.of(leads(first + second + rest)).counts())
    known = len(first) + len(second)
    centroids = unit(np.array([vectors[: len(first)].sum(axis=0), vectors[len(first) : known].sum(axis=0)]))
    likeness = vectors[known:] @ centroids.T
    return {key for key, (ours, theirs) in zip(rest, likeness, strict=True) if ours > theirs}
