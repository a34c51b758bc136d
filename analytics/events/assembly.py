"""Join placed articles, from one window or several, into events."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

from scipy.cluster.hierarchy import DisjointSet

from newsloom.analytics.crosslingual.joining import Link, divisions, join_languages
from newsloom.analytics.events.placement import Placement
from newsloom.analytics.events.windows import CORE_DAYS
from newsloom.analytics.identity import digest_of
from newsloom.cypher.graph import Row


@dataclass(frozen=True, slots=True)
class Member:
    key: str
    digest: str
    day: date
    source: str | None
    original: str | None
    """The key of the article that it is a copy of."""
    placement: Placement
    lang: str = "en"

    @classmethod
    def of(cls, row: Row) -> Self:
        placement = Placement(row["anchor"], row["fit"], row["phrases"])
        day = date.fromisoformat(row["day"])
        return cls(row["key"], row["digest"], day, row["source"], row["original"], placement, row["lang"])


@dataclass(frozen=True, slots=True)
class Coverage:
    """The articles of one event, in order of publication."""

    members: list[Member]
    title: str | None = None
    """The analyst's own."""

    @property
    def originals(self) -> list[Member]:
        """The most representative first. If the original is undated, its first copy stands for it."""
        originals = [member for member in self.members if member.original is None]
        counts = Counter(member.lang for member in originals)
        main = max(counts, key=lambda lang: (counts[lang], lang == "en"), default=None)
        ranked = sorted(originals, key=lambda member: (member.lang != main, -(member.placement.fit or 0)))
        return ranked or self.members[:1]

    @property
    def leading(self) -> list[Member]:
        """The originals in the language that has most of them, in which the event is described."""
        originals = self.originals
        return [member for member in originals if member.lang == originals[0].lang]

    @property
    def ranked_keys(self) -> list[str]:
        return list(dict.fromkeys(member.key for member in self.originals + self.members))

    @property
    def phrases(self) -> list[str]:
        """As named by the window that holds most of the event."""
        sizes = Counter(member.day.toordinal() // CORE_DAYS for member in self.leading)
        members = sorted(self.leading, key=lambda member: -sizes[member.day.toordinal() // CORE_DAYS])
        return next((member.placement.phrases for member in members if member.placement.phrases), [])

    @property
    def sources(self) -> set[str]:
        return {member.source for member in self.members if member.source}

    @property
    def importance(self) -> float:
        """The geometric mean of the number of original articles and the number of their sources."""
        originals = self.originals
        sources = {member.source for member in originals if member.source}
        return round(float((len(originals) * max(len(sources), 1)) ** 0.5), 3)

    @property
    def digest(self) -> str:
        return digest_of(member.digest for member in self.members)


def assemble(members: Sequence[Member], counterparts: Sequence[Link] = ()) -> list[list[Member]]:
    """Put each original with its anchor and each copy with its original. A group may be of one."""
    languages = {member.key: member.lang for member in members if member.original is None}
    connected = _connect(members, {})
    if moves := divisions(connected, languages, counterparts):
        connected = _connect(members, moves)
    join_languages(connected, languages, counterparts)
    groups: defaultdict[str, list[Member]] = defaultdict(list)
    for member in members:
        groups[connected[member.key]].append(member)
    return list(groups.values())


def _connect(members: Sequence[Member], moves: Mapping[str, str]) -> DisjointSet:
    connected = DisjointSet(member.key for member in members)
    for member in members:
        if parent := member.original or moves.get(member.key) or member.placement.anchor:
            connected.add(parent)
            connected.merge(member.key, parent)
    return connected
