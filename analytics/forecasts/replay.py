"""Forecasting from every origin in turn. The live forecast is the last step of such a replay.

Patterns, rules, vectors and the model are renewed at each month's end from what was known then, and serve
the origins up to the next: one season.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from newsloom.analytics.forecasts.history import CATALOGUE_DAYS, WINDOW, Flags, History
from newsloom.analytics.forecasts.model import fit, predict
from newsloom.analytics.forecasts.rates import Rates, logit
from newsloom.analytics.forecasts.representations import Embedder
from newsloom.analytics.forecasts.rules import Rule, mine_rules
from newsloom.analytics.forecasts.signals import RULES, Tallies, rule_signals
from newsloom.analytics.vectors import Floats, Indices
from newsloom.core.progress import SILENT, Progress

TRAINING_SEASONS = 12
_EXAMPLES = range(100, 40_001)
"""Fewer train no model. More are thinned out."""


@dataclass(frozen=True)
class Season:
    origins: Indices
    catalogue: Indices
    rules: list[Rule]
    seen: Flags
    observed: Flags
    """Days x catalogue, up to the last origin: the pattern itself, and it or a similar one."""
    names: list[str]
    signals: Floats
    """Origins x catalogue x names."""
    base: Floats
    recent: Floats
    scorable: Indices
    """The places in `origins` whose window has closed and has articles."""
    came: Flags
    """Scorable origins x catalogue."""
    weights: Floats | None = None
    """None until there are earlier seasons to learn from."""

    @cached_property
    def probabilities(self) -> Floats:
        return self.base if self.weights is None else predict(self.weights, self.signals, logit(self.base))


def prepare(history: History, embedder: Embedder, last: int = 0, progress: Progress = SILENT) -> list[Season]:
    """The seasons that have patterns, without their models: all, or of the `last` few months."""
    tallies = Tallies(history, Rates.of(history))
    spans = list(pairwise([*history.month_ends(), history.origin + 1]))[-last:]
    seasons = []
    with progress.task("Replaying history", len(spans)) as advance:
        for start, stop in spans:
            if len(catalogue := history.catalogue(start)):
                seasons.append(_season(tallies, np.arange(start, stop), catalogue, embedder))
            advance(1)
    return seasons


def _season(tallies: Tallies, origins: Indices, catalogue: Indices, embedder: Embedder) -> Season:
    history, rates, start = tallies.history, tallies.rates, int(origins[0])
    first = max(0, start - CATALOGUE_DAYS)
    matches = history.matches_between(first, start)[:, catalogue]
    seen = history.counts[: origins[-1] + 1, catalogue] > 0
    similar = embedder.similar([history.patterns[number] for number in catalogue], matches)
    observed = seen.astype(np.float32) @ similar.astype(np.float32) > 0
    known, closed = slice(first, start + 1), slice(first, max(first, start + 1 - WINDOW))
    rules = mine_rules(
        seen[known], observed[known], rates.came[closed, catalogue], rates.recent[closed, catalogue]
    )
    signals = tallies.signals(origins, catalogue, matches) | {
        RULES: rule_signals(rules, seen, observed, origins)
    }
    columns = np.broadcast_arrays(*(column for group in signals.values() for column in group))
    scorable = np.flatnonzero(rates.covered[start : origins[-1] + 1])
    at = np.ix_(origins, catalogue)
    return Season(
        origins,
        catalogue,
        rules,
        seen,
        observed,
        names=[name for name, group in signals.items() for _ in group],
        signals=np.stack(columns, axis=-1, dtype=np.float32),
        base=rates.base[at],
        recent=rates.recent[at],
        scorable=scorable,
        came=rates.came[np.ix_(origins[scorable], catalogue)],
    )


def train(seasons: Sequence[Season], without: Collection[str] = ()) -> list[Season]:
    """Give each season a model of the seasons before it, which may leave some signals out."""
    return [
        replace(season, weights=_weights(seasons[max(0, n - TRAINING_SEASONS) : n], season, without))
        for n, season in enumerate(seasons)
    ]


def _weights(earlier: Sequence[Season], season: Season, without: Collection[str]) -> Floats | None:
    total = sum(other.came.size for other in earlier)
    # A step of a week would leave only one weekday.
    step = min(6, 1 + total // _EXAMPLES[-1])
    examples = []
    for other in earlier:
        closed = np.flatnonzero(other.origins[other.scorable] + WINDOW <= season.origins[0])[::-step]
        rows = other.scorable[closed]
        signals = other.signals[rows].reshape(-1, len(season.names))
        examples.append((signals, logit(other.base[rows]).ravel(), other.came[closed].ravel()))
    if sum(len(came) for _, _, came in examples) < _EXAMPLES[0]:
        return None
    signals, base_odds, came = map(np.concatenate, zip(*examples, strict=True))
    used = np.array([name not in without for name in season.names], dtype=np.float64)
    return used * fit(signals * used, base_odds, came, np.equal(season.names, RULES))
