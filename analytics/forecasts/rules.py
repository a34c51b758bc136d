"""Sequential rules between patterns, and the days on which they fire."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from newsloom.analytics.forecasts.history import WINDOW, Flags
from newsloom.analytics.forecasts.rates import logit
from newsloom.analytics.forecasts.sequences import Itemsets, Width, prefixspan, rulegen
from newsloom.analytics.vectors import Floats

LENGTH, SHIFT = 5, 3
"""Days: the paper's Seq5."""
MIN_SUPPORT = 4
MIN_CONFIDENCE = 0.3
WIDTHS = (Width(later=4, together=1), Width(later=1, together=0))
MIN_EXCESS = 2.5
"""Standard deviations by which a rule must have beaten its consequent's recent rate."""
RULES_A_CONSEQUENT = 3
_PRIOR_FIRINGS = 5


@dataclass(frozen=True, slots=True)
class Rule:
    """Its items are places in the catalogue."""

    antecedent: Itemsets
    consequent: int
    support: float
    confidence: float
    interest: float
    """The confidence less the consequent's support."""
    fired: int
    followed: int
    """The days on which it fired, and those whose window held the consequent."""
    expected: float
    """What `followed` would have been at the consequent's recent rate."""
    strength: float
    """The gain in log odds, shrunk for what may be luck."""


def sliding_sequences(seen: Flags) -> Flags:
    """Sequences x days x patterns, from the daily itemsets. The last sequence ends on the last day."""
    if len(seen) < LENGTH:
        return np.zeros((0, LENGTH, seen.shape[1]), dtype=bool)
    windows = sliding_window_view(seen, LENGTH, axis=0)[(len(seen) - LENGTH) % SHIFT :: SHIFT]
    return np.ascontiguousarray(windows.transpose(0, 2, 1))


def firings(antecedents: Sequence[Itemsets], observed: Flags) -> Flags:
    """Days x antecedents: whether it ended on that day, each itemset within a window of the one before."""
    totals = np.ones((len(observed), len(antecedents)), dtype=bool)
    for column, antecedent in enumerate(antecedents):
        fired = observed[:, antecedent[0]].all(axis=1)
        for itemset in antecedent[1:]:
            lately = np.convolve(fired, [0] + [1] * WINDOW)[: len(observed)] > 0
            fired = lately & observed[:, itemset].all(axis=1)
        totals[:, column] = fired
    return totals


def mine_rules(seen: Flags, observed: Flags, came: Flags, usual: Floats) -> list[Rule]:
    """The rules that did better than `usual` on these days, the strongest first.

    `observed` is `seen` with the patterns similar to those seen. `came` and `usual` stop at the last
    closed window.
    """
    sequences = sliding_sequences(seen)
    frequent = prefixspan(sequences, MIN_SUPPORT, WIDTHS)
    candidates = [
        rule
        for rule in rulegen(frequent, MIN_CONFIDENCE)
        if rule.antecedent == rule.whole[:-1] and all(rule.whole[-1][0] not in s for s in rule.antecedent)
    ]
    consequents = [rule.whole[-1][0] for rule in candidates]
    fired = firings([rule.antecedent for rule in candidates], observed)[: len(came)]
    times, followed = fired.sum(axis=0), (fired & came[:, consequents]).sum(axis=0)
    expected = (fired * usual[:, consequents]).sum(axis=0)
    strengths = _strengths(times, followed, expected)
    rules: list[Rule] = []
    taken: Counter[int] = Counter()
    for n in np.argsort(-strengths, kind="stable")[: np.count_nonzero(strengths > 0)].tolist():
        rule, consequent = candidates[n], consequents[n]
        taken[consequent] += 1
        if taken[consequent] <= RULES_A_CONSEQUENT:
            interest = rule.confidence - frequent[rule.whole[-1:]] / len(sequences)
            support = rule.support / len(sequences)
            record = int(times[n]), int(followed[n]), float(expected[n]), float(strengths[n])
            rules.append(Rule(rule.antecedent, consequent, support, rule.confidence, interest, *record))
    return rules


def _strengths(fired: Floats, followed: Floats, expected: Floats) -> Floats:
    usual = np.clip(expected / np.maximum(fired, 1), 0.001, 0.999)
    excess = (followed - expected) / np.sqrt(fired * usual * (1 - usual) + 1)
    gain = logit((followed + _PRIOR_FIRINGS * usual) / (fired + _PRIOR_FIRINGS)) - logit(usual)
    return gain * (1 - (MIN_EXCESS / np.maximum(excess, MIN_EXCESS)) ** 2)
