"""What may tell that a pattern is about to come. A signal for an origin uses no later day."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.forecasts.history import WINDOW, Flags, History
from newsloom.analytics.forecasts.rates import Rates, fading, logit, on_closing
from newsloom.analytics.forecasts.rules import Rule, firings
from newsloom.analytics.vectors import Floats, Indices

Signals = dict[str, list[Floats]]
"""By the name that a reader is given. Each array is origins x patterns, or broadcasts to that."""

RULES = "sequential rules"
RECENCY = "recent coverage"
RETURNS = "its habit of coming back"
BACKGROUND = "background"
"""What calibrates a probability, but is no reason to give a reader."""

_HALF_LIVES = (2, 7, 25, 90)
_RETURN_HALF_LIVES = (60, 365)
_WEEKDAY_HALF_LIFE = 90
_VOLUME_HALF_LIFE = 21


class Tallies:
    """Running sums over the whole history, from which each month takes its own days and patterns."""

    def __init__(self, history: History, rates: Rates) -> None:
        self.history, self.rates = history, rates
        # The second article of a day says less than the first.
        self.activity = np.sqrt(history.counts)
        covered = history.volumes[:, None] > 0
        self.levels = [(fading(self.activity, h) + 0.1) / (fading(covered, h) + 0.1) for h in _HALF_LIVES]
        days = np.arange(len(covered))[:, None]
        self.silence = days - np.maximum.accumulate(np.where(history.counts > 0, days, -1), axis=0)
        self.returns = _return_odds(self.silence >= WINDOW, rates)
        self.weekdays = _weekday_lift(self.activity, history.volumes)
        self.volume = _volume_ahead(history.volumes)

    def signals(self, origins: Indices, catalogue: Indices, matches: csr_array) -> Signals:
        """`matches` is the catalogue's articles up to the first origin."""
        at = np.ix_(origins, catalogue)
        base, recent = logit(self.rates.base[at]), logit(self.rates.recent[at])
        levels = [level[at] for level in self.levels]
        days, week, month, season = (np.log(level) for level in levels)
        silence, activity = self.silence[at], self.activity[at]
        returns = [odds[at] for odds in self.returns]
        related = _relatedness(matches)
        story = [np.log(level @ related + 0.01) for level in levels]
        months = np.bincount([f.pattern for f in self.history.findings if f.day <= origins[0]])[catalogue]
        habit = np.log(months)[None, :]
        return {
            BACKGROUND: [np.ones((1, 1)), base, habit, season, story[3], self.volume[origins, None]],
            RECENCY: [
                recent - base,
                month - season,
                week - month,
                (week - month) * habit,
                np.log1p(silence),
                np.log1p(silence) * habit,
                np.maximum(recent, 0),
            ],
            RETURNS: [*returns, *(odds * (silence >= WINDOW) for odds in returns)],
            "a burst": [days - week, activity, activity * habit, np.maximum(days, 0)],
            "related coverage": [story[0] - story[1], story[1] - story[2], story[2] - story[3]],
            "the day of the week": [self.weekdays[at]],
            "dates named in articles": [np.log1p(_announced(self.history, origins, catalogue))],
        }


def rule_signals(rules: Sequence[Rule], seen: Flags, observed: Flags, origins: Indices) -> list[Floats]:
    """The strength of a pattern's best rule: against it while none has fired, else by the days since."""
    strengths = np.zeros((1 + WINDOW, len(origins), seen.shape[1]), dtype=np.float32)
    pending = pending_rules(rules, seen, observed, origins)
    for number, rule in enumerate(rules):
        best = strengths[:, :, rule.consequent]
        best[0] = np.maximum(best[0], rule.strength)
        best[1:] = np.maximum(best[1:], rule.strength * pending[:, :, number])
    strengths[0] *= np.where(strengths[1:].any(axis=0), 0, -1)
    return list(strengths)


def pending_rules(rules: Sequence[Rule], seen: Flags, observed: Flags, origins: Indices) -> Flags:
    """Ages x origins x rules: whether it fired so many days ago, and its consequent has not come since."""
    fired = np.pad(firings([rule.antecedent for rule in rules], observed), [(WINDOW, 0), (0, 0)])
    absent = np.pad(~seen[:, [rule.consequent for rule in rules]], [(WINDOW, 0), (0, 0)])
    days = origins + WINDOW - np.arange(WINDOW)[:, None]
    pending: Flags = fired[days]
    pending[1:] &= np.logical_and.accumulate(absent[days[:-1]], axis=0)
    return pending


def _return_odds(absent: Flags, rates: Rates) -> list[Floats]:
    """How often a pattern that had been absent for a window came in the next one, as log odds."""
    chances = absent[: len(rates.came)] & rates.covered[:, None]
    returned, windows = (on_closing(flags) for flags in (chances & rates.came, chances))
    return [logit((fading(returned, h) + 0.1) / (fading(windows, h) + 2)) for h in _RETURN_HALF_LIVES]


def _in_window(by_weekday: Floats) -> Floats:
    """For each origin, the sum of the latest values on the weekdays of its window."""
    padded = np.concatenate([np.zeros((7, *by_weekday.shape[1:]), dtype=np.float32), by_weekday])
    total: Floats = np.sum([padded[n : n + len(by_weekday)] for n in range(1, WINDOW + 1)], axis=0)
    return total


def _weekday_lift(activity: Floats, volumes: Indices) -> Floats:
    """The log of how much more a pattern favours the window's weekdays than the news as a whole does."""
    everything = np.sqrt(volumes)[:, None]
    share = _in_window(fading(everything, _WEEKDAY_HALF_LIFE, 7)) / fading(everything, _WEEKDAY_HALF_LIFE)
    expected = share * fading(activity, _WEEKDAY_HALF_LIFE)
    lift: Floats = np.log((_in_window(fading(activity, _WEEKDAY_HALF_LIFE, 7)) + 2) / (expected + 2))
    return lift


def _volume_ahead(volumes: Indices) -> Floats:
    """The log of the articles that the window's weekdays have lately had, over those of a usual window."""
    days = np.ones(len(volumes))
    weekday = fading(volumes, _VOLUME_HALF_LIFE, 7) / fading(days, _VOLUME_HALF_LIFE, 7)
    usual = fading(volumes, _VOLUME_HALF_LIFE) / fading(days, _VOLUME_HALF_LIFE)
    ratio: Floats = np.log((_in_window(weekday) + 1) / (WINDOW * usual + 1))
    return ratio


def _relatedness(matches: csr_array) -> Floats:
    """Each column weighs the other patterns by the articles that they share with its own: its story."""
    shared = (matches.T @ matches).toarray()
    sizes = np.sqrt(np.maximum(shared.diagonal(), 1))
    weights = (shared / sizes / sizes[:, None]) ** 2
    np.fill_diagonal(weights, 0)
    related: Floats = weights / np.maximum(weights.sum(axis=0), 1e-9)
    return related


def _announced(history: History, origins: Indices, catalogue: Indices) -> Floats:
    """A pattern's articles up to each origin that name a day of its window."""
    articles, named = history.announcements.T
    near = (named > origins[0]) & (named <= origins[-1] + WINDOW)
    articles, named, origin = articles[near], named[near], origins[:, None]
    counted = (history.article_days[articles] <= origin) & (origin < named) & (named <= origin + WINDOW)
    return np.asarray(counted.astype(np.float32) @ history.matches[articles][:, catalogue])
