"""Bursts and degree series as listings show them, and the settings of their detector and alerts."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Literal

import msgspec

from newsloom.core.section import Positive, Section

BLOCK_SECONDS = {
    "minute": 60,
    "5m": 300,
    "15m": 900,
    "30m": 1800,
    "hour": 3600,
    "3h": 3 * 3600,
    "6h": 6 * 3600,
    "12h": 12 * 3600,
    "day": 86400,
    "week": 7 * 86400,
}

_AboveZero = Annotated[float, msgspec.Meta(gt=0)]


class BurstSettings(Section, frozen=True):
    block: str = "auto"
    rule: Literal["surprise", "paper"] = "surprise"
    threshold: _AboveZero = 2.0
    history_weeks: Annotated[int, msgspec.Meta(ge=1, le=104)] = 8
    window: Annotated[int, msgspec.Meta(ge=2, le=100)] = 5
    deviations: _AboveZero = 2.0

    def __post_init__(self) -> None:
        if self.block != "auto" and self.block not in BLOCK_SECONDS:
            raise ValueError(f"{self.block!r} is not a block; choose from auto, {', '.join(BLOCK_SECONDS)}")


class AlertSettings(Section, frozen=True):
    webhook: str | None = None
    entities: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    threshold: _AboveZero = 4.0
    max_age_hours: Annotated[Positive, msgspec.Meta(le=24 * 365)] = 24

    def __repr__(self) -> str:
        return f"AlertSettings(webhook={'<secret>' if self.webhook else None}, ...)"


@dataclass(frozen=True, slots=True)
class Burst:
    id: str
    start: date | datetime
    end: date | datetime
    """Its last day or, with blocks shorter than a day, the moment at which its last block ends."""
    score: float
    headline: str
    """A real headline or sentence."""
    entities: list[str]
    """The main ones that peaked, then the others by weighted degree."""
    phrases: list[str]
    articles: list[str]
    """Their ids, the most representative first. Copies come after all originals."""
    detected: datetime
    """When the article that first took it over the threshold was published; midnight for a bare date."""
    source_count: int
    events: list[str]
    """The ids of the key events that it overlaps, the largest overlap first."""


@dataclass(frozen=True, slots=True)
class Degree:
    """One block of an entity's series."""

    start: date | datetime
    degree: float
    """The entity's weighted degree in the block's co-occurrence network."""
    articles: int
    """The originals that name it."""
