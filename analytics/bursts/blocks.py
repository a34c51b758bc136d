"""Calendar blocks. A time is in seconds since 1970 on the workspace's wall clock, so every day is as long."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from typing import Self
from zoneinfo import ZoneInfo

from newsloom.analytics.ordinals import date_of
from newsloom.core.bursts import BLOCK_SECONDS
from newsloom.core.errors import InputError
from newsloom.cypher.graph import Graph

DAY, WEEK = BLOCK_SECONDS["day"], BLOCK_SECONDS["week"]
MONDAY = 4 * DAY
"""The first one of 1970. Blocks are counted from it."""

_EPOCH = datetime(1970, 1, 1)  # noqa: DTZ001 - wall-clock time has no zone
_SAMPLE = 1000
"""The earliest articles decide the block, so that later ones never change what was found before them."""
_BUSY_HOUR = 6
"""Articles. Hours are worth telling apart where the typical article is in one that has so many."""


@dataclass(frozen=True, slots=True)
class Blocks:
    name: str
    zone: ZoneInfo

    @classmethod
    def suiting(cls, graph: Graph, name: str, zone: ZoneInfo) -> Self:
        """The blocks asked for, but days where most articles have no time. "auto" gives hours or days."""
        if name != "auto" and name not in BLOCK_SECONDS:
            raise InputError(f"{name!r} is not a block. Choose from auto, {', '.join(BLOCK_SECONDS)}.")
        if name in ("day", "week"):
            return cls(name, zone)
        (sample,) = graph.read("bursts/density", sample=_SAMPLE, busy=_BUSY_HOUR)
        if name == "auto":
            return cls("hour" if sample["busy"] > sample["articles"] / 2 else "day", zone)
        return cls(name if sample["timed"] > sample["articles"] / 2 else "day", zone)

    @property
    def seconds(self) -> int:
        return BLOCK_SECONDS[self.name]

    def floor(self, time: int) -> int:
        """When the block that holds a time starts."""
        return floor(time, self.seconds)

    def moment(self, time: int) -> datetime:
        """With a fixed offset: Neo4j's driver can crash the interpreter on a datetime that has a ZoneInfo."""
        local = _EPOCH + timedelta(seconds=time)
        return local.replace(tzinfo=timezone(self.zone.utcoffset(local) or timedelta()))

    def shown(self, time: int) -> date | datetime:
        return day_of(time) if self.seconds >= DAY else self.moment(time)

    def label(self, time: int) -> str:
        return self.moment(time).isoformat()[: 10 if self.seconds >= DAY else 16]


def floor(time: int, seconds: int) -> int:
    return time - (time - MONDAY) % seconds


def midnight(day: date) -> int:
    return (day - _EPOCH.date()).days * DAY


def day_of(time: int) -> date:
    """The day that holds a time, or the nearest that the calendar has."""
    return date_of(_EPOCH.toordinal() + time // DAY)
