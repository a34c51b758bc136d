"""Logistic regression from the signals to a probability. With no evidence it gives the base rate."""

import numpy as np

from newsloom.analytics.forecasts.history import Flags
from newsloom.analytics.vectors import Floats

RIDGE = 5.0
_STEPS = 25
_SETTLED = 0.05
"""A gain in log likelihood that is not worth another step."""


def predict(weights: Floats, signals: Floats, base_odds: Floats) -> Floats:
    """Nothing in the news is certain, so no probability is 0 or 1."""
    return np.clip(_sigmoid(base_odds + signals @ weights), 0.001, 0.99)


def fit(signals: Floats, base_odds: Floats, came: Flags) -> Floats:
    """The weights of greatest penalised likelihood, by Newton's method."""

    def loss(weights: Floats) -> float:
        odds = base_odds + signals @ weights
        return float(np.logaddexp(0, np.where(came, -odds, odds)).sum() + RIDGE * weights @ weights / 2)

    weights: Floats = np.zeros(signals.shape[1])
    best = loss(weights)
    for _ in range(_STEPS):
        chance = _sigmoid(base_odds + signals @ weights)
        gradient = signals.T @ (chance - came) + RIDGE * weights
        curvature = (signals.T * (chance * (1 - chance))) @ signals + RIDGE * np.eye(len(weights))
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
