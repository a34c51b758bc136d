"""The forecasts that are open, and how earlier ones turned out."""

from dataclasses import dataclass
from datetime import date

from newsloom.core.results import Period
from newsloom.cypher.graph import Graph
from newsloom.reports.articles import Article, Library

SETTLED = 30
"""How many of the latest settled forecasts are listed. The scorecard counts all."""


@dataclass(frozen=True, slots=True)
class Forecast:
    wording: str
    start: date
    end: date
    probability: float
    base_rate: float
    rule: str
    signals: list[str]
    outcome: bool | None
    evidence: list[Article]

    @property
    def lang(self) -> str:
        return self.evidence[0].lang if self.evidence else ""


@dataclass(frozen=True, slots=True, eq=False)
class Scorecard:
    kind: str
    count: int
    first: date
    last: date
    skill: float
    skill_low: float | None
    skill_high: float | None
    calibration_error: float
    bin_probabilities: list[float]
    bin_frequencies: list[float]
    bin_counts: list[int]


@dataclass(frozen=True, slots=True)
class Outlook:
    origin: date
    notice: str | None
    """Why there are no forecasts, or why they are only base rates."""
    open: list[Forecast]
    """The most surprising first."""
    settled: list[Forecast]
    scorecards: list[Scorecard]


def read_outlook(graph: Graph, period: Period, library: Library) -> Outlook | None:
    """None if the period ends before the forecasts. A topic keeps those that rest on its articles."""
    state = next(iter(graph.read("report/outlook")), None)
    if not state or state["origin"] > (period.until or date.max):
        return None
    rows = graph.read("report/forecasts", origin=state["origin"], settled=SETTLED)
    rows = [row for row in rows if not library.topical or library.has_half(row["keys"])]
    cited = library.covered if library.topical else library.cited(key for row in rows for key in row["keys"])
    forecasts = [
        Forecast(**row["forecast"], evidence=[cited[key] for key in row["keys"] if key in cited])
        for row in rows
    ]
    return Outlook(
        origin=state["origin"],
        notice=state["notice"],
        open=[forecast for forecast in forecasts if forecast.outcome is None],
        settled=[forecast for forecast in forecasts if forecast.outcome is not None],
        scorecards=[Scorecard(**card) for card in state["scorecards"]],
    )
