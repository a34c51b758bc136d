"""How often each pattern has come. Every row uses its own day and the earlier ones only."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from newsloom.analytics.forecasts.history import WINDOW, Flags, History, ahead
from newsloom.analytics.vectors import Floats

RECENCY_HALF_LIFE = 7
RECENCY_PRIOR = 8
"""Windows at the base rate that the recency-weighted rate starts from."""


@dataclass(frozen=True, slots=True)
class Rates:
    came: Flags
    """Closed windows x patterns, by the window's origin."""
    covered: Flags
    """Whether a closed window has any article. One that has none says nothing."""
    base: Floats
    """Days x patterns: the share of all earlier windows in which it came."""
    recent: Floats
    """The same, with old windows fading."""

    @classmethod
    def of(cls, history: History, half_life: float = RECENCY_HALF_LIFE, prior: float = RECENCY_PRIOR) -> Self:
        came, covered = ahead(history.counts) > 0, ahead(history.volumes) > 0
        hits, windows = on_closing(came), on_closing(covered[:, None])
        base = (hits.cumsum(axis=0) + 0.5) / (windows.cumsum(axis=0) + 1)
        recent = (fading(hits, half_life) + prior * base) / (fading(windows, half_life) + prior)
        return cls(came, covered, base, recent)


def on_closing(by_origin: Flags) -> Flags:
    """A window counts from the day on which it closes."""
    return np.pad(by_origin, [(WINDOW, 0), (0, 0)])


def fading(values: NDArray[Any], half_life: float, step: int = 1) -> Floats:
    """Each day's sum of its own value and of every `step`th earlier one, halved with each half-life."""
    sums = values.astype(np.float32)
    decay = 0.5 ** (step / half_life)
    for day in range(step, len(sums)):
        sums[day] += decay * sums[day - step]
    return sums


def logit(probability: Floats) -> Floats:
    odds: Floats = np.log(probability / (1 - probability))
    return odds
