"""The replay and its scores, on histories made as arrays."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from scipy.sparse import csr_array

from newsloom.analytics.forecasts.forecasting import issue
from newsloom.analytics.forecasts.history import Finding, History
from newsloom.analytics.forecasts.patterns import Pattern
from newsloom.analytics.forecasts.replay import prepare, train
from newsloom.analytics.forecasts.representations import Embedder
from newsloom.analytics.forecasts.scores import Trials, score
from newsloom.core.progress import SILENT

DAYS, PATTERNS, A_DAY = 240, 20, 4
ONE_HOT = Embedder("one-hot", None)


def noise(seed):
    """Articles x patterns, each pattern at a steady rate of its own."""
    return np.random.default_rng(seed).random((DAYS * A_DAY, PATTERNS)) < np.linspace(0.01, 0.1, PATTERNS)


def history_of(matches):
    days = np.repeat(np.arange(DAYS), A_DAY)
    announcing = np.flatnonzero(matches[:, 0])
    return History(
        date(2023, 1, 1),
        np.full(DAYS, A_DAY),
        [Pattern.of([(f"first{n}", f"second{n}")]) for n in range(PATTERNS)],
        [Finding(30, n, 5, f"pattern {n}") for n in range(PATTERNS)],
        days,
        csr_array(matches.astype(np.float32)),
        np.column_stack([announcing, days[announcing] + 2]),
    )


@pytest.mark.parametrize("origin", [119, 120, 165])
def test_no_later_day_reaches_a_forecast_of_the_backtest(origin):
    cut = (origin + 1) * A_DAY
    another_future = history_of(np.vstack([noise(0)[:cut], noise(1)[cut:]]))
    another_future = replace(another_future, volumes=another_future.volumes + (np.arange(DAYS) > origin))
    ours, theirs = (
        np.vstack([season.probabilities for season in train(prepare(history, ONE_HOT))])
        for history in (history_of(noise(0)), another_future)
    )
    known = origin + 1 - 30
    np.testing.assert_array_equal(ours[:known], theirs[:known])
    assert (ours[known:] != theirs[known:]).any()


def test_noise_gets_base_rates_and_a_notice():
    issued = issue(history_of(noise(2)), ONE_HOT, SILENT)
    assert issued.status == "base_rates" and "no skill" in issued.notice
    assert all(s.forecast.probability == s.forecast.base_rate for s in issued.statements)


def test_what_has_long_been_out_of_the_news_is_not_listed():
    matches = noise(2)
    matches[:, 0] = np.arange(len(matches)) == 0
    listed = {s.forecast.wording for s in issue(history_of(matches), ONE_HOT, SILENT).statements}
    assert "pattern 0" not in listed and "pattern 1" in listed


def test_a_name_and_its_longer_form_make_one_forecast():
    history = history_of(noise(2))
    history.patterns[5] = Pattern.of([("acting", "mayor"), ("mayor", "first6"), ("first6", "second6")])
    listed = {s.forecast.wording for s in issue(history, ONE_HOT, SILENT).statements}
    assert len(listed & {"pattern 5", "pattern 6"}) == 1


def test_scores_of_a_worked_example():
    came = np.array([True, True, True, False, False])
    found = score(Trials(np.arange(1, 6), np.array([0.8, 0.8, 0.8, 0.8, 0.1]), np.full(5, 0.5), came))
    assert found.brier == pytest.approx((3 * 0.04 + 0.64 + 0.01) / 5)
    assert found.over_base_rate.value == pytest.approx(1 - 0.154 / 0.25)
    assert found.over_base_rate.low is None
    assert found.calibration_error == pytest.approx((4 * 0.05 + 0.1) / 5)
    assert [(bin.frequency, bin.count) for bin in found.reliability] == [(0, 1), (0.75, 4)]
