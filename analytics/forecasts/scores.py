"""How good forecasts were: Brier scores, skill with its interval, and calibration."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

import numpy as np

from newsloom.analytics.forecasts.history import Flags, History
from newsloom.analytics.forecasts.replay import Season
from newsloom.analytics.vectors import Floats, Indices
from newsloom.core.forecasts import Bin, Score, Skill
from newsloom.cypher.graph import Row

BINS = 10
MIN_WEEKS = 4
_RESAMPLES = 1000


@dataclass(frozen=True, slots=True)
class Trials:
    """Forecasts with their outcomes. Each array has one entry a forecast."""

    origins: Indices
    """As ordinals of dates."""
    probabilities: Floats
    base: Floats
    came: Flags
    recent: Floats | None = None

    @classmethod
    def of(cls, history: History, seasons: Sequence[Season]) -> Self | None:
        """The scorable forecasts of the seasons that had a model, if there are any."""
        parts = [
            (
                np.repeat(season.origins[season.scorable] + history.first.toordinal(), len(season.catalogue)),
                season.probabilities[season.scorable].ravel(),
                season.base[season.scorable].ravel(),
                season.came.ravel(),
                season.recent[season.scorable].ravel(),
            )
            for season in seasons
            if season.weights is not None and len(season.scorable)
        ]
        return cls(*map(np.concatenate, zip(*parts, strict=True))) if parts else None


def score(trials: Trials) -> Score:
    bins = _reliability(trials)
    return Score(
        count=len(trials.came),
        first=date.fromordinal(int(trials.origins.min())),
        last=date.fromordinal(int(trials.origins.max())),
        brier=round(float(np.mean((trials.probabilities - trials.came) ** 2)), 4),
        over_base_rate=skill(trials, trials.base),
        over_recent_rate=None if trials.recent is None else skill(trials, trials.recent),
        calibration_error=round(
            sum(b.count * abs(b.probability - b.frequency) for b in bins) / len(trials.came), 4
        ),
        reliability=bins,
    )


def live_score(outcomes: Sequence[Row]) -> Score | None:
    """Of the rows of forecasts/outcomes."""
    rows = [
        (row["origin"].toordinal(), row["probability"], row["base_rate"], row["outcome"]) for row in outcomes
    ]
    return score(Trials(*map(np.array, zip(*rows, strict=True)))) if rows else None


def skill(trials: Trials, reference: Floats) -> Skill:
    """The Brier skill score. Forecasts close in time fail together, so the bootstrap draws whole weeks."""
    _, weeks = np.unique((trials.origins - trials.origins.min()) // 7, return_inverse=True)
    ours, theirs = (np.bincount(weeks, (p - trials.came) ** 2) for p in (trials.probabilities, reference))
    brier, value = round(float(theirs.sum() / len(weeks)), 4), round(float(1 - ours.sum() / theirs.sum()), 4)
    if len(ours) < MIN_WEEKS:
        return Skill(brier, value, None, None)
    draws = np.random.default_rng(0).integers(len(ours), size=(_RESAMPLES, len(ours)))
    low, high = np.quantile(1 - ours[draws].sum(axis=1) / theirs[draws].sum(axis=1), [0.025, 0.975])
    return Skill(brier, value, round(float(low), 4), round(float(high), 4))


def _reliability(trials: Trials) -> list[Bin]:
    bins = np.minimum(trials.probabilities * BINS, BINS - 1).astype(np.int64)
    counts, said, came = (np.bincount(bins, weights) for weights in (None, trials.probabilities, trials.came))
    return [
        Bin(round(float(said[n] / counts[n]), 4), round(float(came[n] / counts[n]), 4), int(counts[n]))
        for n in np.flatnonzero(counts)
    ]
