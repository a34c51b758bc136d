"""Forecasts, and the scores that say how far to trust them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from newsloom.core.results import Results

Representation = Literal["one-hot", "node2vec", "sub2vec", "graph2vec"]
Status = Literal["skilled", "base_rates", "none"]


@dataclass(frozen=True, slots=True)
class Occurrence:
    date: date
    article: str
    """Its id."""
    title: str
    url: str | None


@dataclass(frozen=True, slots=True)
class Forecast:
    id: str
    description: str
    probability: float
    start: date
    end: date
    """The window, both days included."""
    rule: str
    """The sequential rule behind it or, where none fired, what it rests on instead."""
    evidence: list[Occurrence]
    """The pattern's latest occurrences up to the origin, one a day, the newest first."""
    base_rate: float
    """The share of all earlier windows in which the pattern came."""
    surprise: float
    """The divergence of the probability from the base rate, in bits. Negative where it is lower."""
    signals: list[str]
    """What raised the probability, the strongest first."""
    pattern: str
    """Its id."""
    wording: str
    origin: date
    outcome: bool | None
    """Whether it came. Only a live forecast whose window has closed has one."""


class Outlook(Results[Forecast]):
    """Forecasts, the most surprising first."""

    def __init__(
        self, forecasts: Iterable[Forecast], origin: date | None, status: Status, notice: str | None
    ) -> None:
        super().__init__(forecasts)
        self.origin = origin
        self.status = status
        self.notice = notice
        """Why there are no forecasts, or why they are only base rates."""


@dataclass(frozen=True, slots=True)
class Skill:
    """1 is perfect, and 0 no better than the reference."""

    reference_brier: float
    value: float
    low: float | None
    high: float | None
    """The 95% interval, given four weeks of forecasts."""


@dataclass(frozen=True, slots=True)
class Bin:
    probability: float
    """The mean of the forecasts in one tenth of the scale."""
    frequency: float
    """The share of them that came true."""
    count: int


@dataclass(frozen=True, slots=True)
class Score:
    count: int
    first: date
    last: date
    """Origins."""
    brier: float
    over_base_rate: Skill
    over_recent_rate: Skill | None
    calibration_error: float
    reliability: list[Bin]


@dataclass(frozen=True, slots=True)
class Backtest:
    score: Score | None
    rules_add: Skill | None
    """Its skill over the same model without the sequential rules."""
    notice: str | None
    """Why there is no score."""


@dataclass(frozen=True, slots=True)
class TrackRecord:
    score: Score | None
    forecasts: Results[Forecast]
    """The live forecasts whose windows have closed, the newest first."""


@dataclass(frozen=True, slots=True)
class Neighbour:
    id: str
    wording: str
    terms: list[str]
    similarity: float
    """The cosine of the two patterns' vectors."""
