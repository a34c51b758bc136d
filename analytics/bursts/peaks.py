"""A peaking entity, and the paper's rule for finding one."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from newsloom.analytics.bursts.stream import View
from newsloom.analytics.vectors import Floats, row_numbers
from newsloom.core.bursts import BurstSettings


@dataclass(frozen=True, slots=True)
class Peak:
    entity: int
    """One of the stream's identities."""
    score: float
    detected: int
    """The time at which it first passed the threshold."""
    articles: frozenset[int]
    """The evidence, by number in the stream."""


class PaperRule:
    """The first difference of the weighted degree is Y deviations above the mean of the X before it."""

    def __init__(self, view: View, seconds: int, settings: BurstSettings) -> None:
        self._view, self._seconds, self._settings = view, seconds, settings

    def peaks(self, start: int) -> Iterator[Peak]:
        """Those of the block that begins at `start`."""
        view, length = self._view, self._settings.window + 2
        origin = start - (length - 1) * self._seconds
        first, now, stop = view.at(origin), view.at(start), view.at(start + self._seconds)
        if now == 0:
            return
        degrees = view.degrees[first:stop]
        rows = row_numbers(degrees) + first
        entities, columns = np.unique(degrees.indices, return_inverse=True)
        series = np.zeros((len(entities), length))
        np.add.at(series, (columns, (view.times[rows] - origin) // self._seconds), degrees.data)
        scores = difference_scores(series, self._settings.deviations)
        for column in np.flatnonzero(scores):
            articles = rows[(columns == column) & (rows >= now)]
            if len(articles):
                numbers = frozenset((articles + view.first).tolist())
                yield Peak(int(entities[column]), float(scores[column]), int(view.times[stop - 1]), numbers)


def difference_scores(series: Floats, deviations: float) -> Floats:
    """For each row whose last value is a peak, its height in deviations; for the others, 0.

    A flat series has no deviation, so heights are measured in at least one mention's degree, which is 1.
    """
    differences = np.diff(series)
    excess = differences[:, -1] - differences[:, :-1].mean(axis=1)
    spread = differences[:, :-1].std(axis=1)
    return np.where(excess > deviations * spread + 1e-6, excess / np.maximum(spread, 1), 0)
