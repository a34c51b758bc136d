"""Logistic regression from the signals to a probability. It starts from the base rate."""

import numpy as np

from newsloom.analytics.forecasts.history import Flags
from newsloom.analytics.vectors import Floats

RIDGE = 5.0
AMPLE = 20_000
"""Examples. Fewer would mostly teach their own noise, so the ridge grows in proportion."""
RULE_WEIGHT = 0.5
"""Rules fire seldom, and their strength is already a gain in log odds, so they start with half of it."""
_STEPS = 25
_SETTLED = 0.05
"""A gain in log likelihood that is not worth another step."""


def predict(weights: Floats, signals: Floats, base_odds: Floats) -> Floats:
    """Nothing in the news is certain, so no probability is 0 or 1."""
    return np.clip(_sigmoid(base_odds + signals @ weights), 0.001, 0.99)


def fit(signals: Floats, base_odds: Floats, came: Flags, of_rules: Flags) -> Floats:
    """The weights of greatest penalised likelihood, by Newton's method."""
    ridge, prior = RIDGE * np.where(of_rules, 1, max(1, AMPLE / len(came))), RULE_WEIGHT * of_rules

    def loss(weights: Floats) -> float:
        odds = base_odds + signals @ weights
        return float(np.logaddexp(0, np.where(came, -odds, odds)).sum() + ridge @ (weights - prior) ** 2 / 2)

    weights: Floats = prior
    best = loss(weights)
    for _ in range(_STEPS):
        chance = _sigmoid(base_odds + signals @ weights)
        gradient = signals.T @ (chance - came) + ridge * (weights - prior)
        curvature = (signals.T * (chance * (1 - chance))) @ signals + np.diag(ridge)
        step = np.linalg.solve(curvature, gradient)
        if gradient @ step < _SETTLED:
            break
        while (reached := loss(weights - step)) > best:
            step /= 2
        weights, best = weights - step, reached
    return weights


def _sigmoid(odds: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(odds / 2)) / 2
    return chance
