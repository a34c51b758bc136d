"""Forecasts, a backtest and similar patterns, as of one day. Call them under the analysis lock."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

import numpy as np

from newsloom.analytics.forecasts.history import History, read_history, read_volumes
from newsloom.analytics.forecasts.listing import occurrences
from newsloom.analytics.forecasts.mining import catch_up
from newsloom.analytics.forecasts.replay import TRAINING_SEASONS, Season, prepare, train
from newsloom.analytics.forecasts.representations import Embedder
from newsloom.analytics.forecasts.scores import Trials, score, skill
from newsloom.analytics.forecasts.signals import RULES
from newsloom.analytics.forecasts.statements import Statement, statements
from newsloom.core.errors import InputError
from newsloom.core.forecasts import Backtest, Neighbour, Outlook, Score, Status
from newsloom.core.progress import Progress
from newsloom.core.results import Results
from newsloom.cypher.graph import Graph, Row
from newsloom.language.spelling import UNSPACED

MIN_DAYS, MIN_DAYS_WITH_ARTICLES = 60, 30
MAX_SILENCE = 14
_UNSPACED = re.compile(f"[{UNSPACED}]")
_UNTESTED = "the history is too short for a backtest, which takes about four months"


class NoHistoryError(InputError):
    """There is too little to forecast from. The message tells a reader why."""


@dataclass(frozen=True, slots=True)
class Issue:
    """What is forecast from one origin, and what it was made from."""

    status: Status
    notice: str | None
    statements: list[Statement]
    backtest: Score | None
    season: Season


def history_as_of(graph: Graph, origin: date, progress: Progress, rebuild: bool = False) -> History:
    """Bring the patterns up to date, and read what was known at the end of `origin`."""
    volumes = read_volumes(graph, origin)
    _require_enough(list(volumes), origin)
    catch_up(graph, min(volumes), origin, progress, rebuild)
    history = read_history(graph, origin, volumes)
    if not len(history.catalogue(max(history.month_ends(), default=0))):
        raise NoHistoryError("No forecasts: no pattern recurred within a month in the past year's articles.")
    return history


def _require_enough(days: list[date], origin: date) -> None:
    if not days or (origin - days[-1]).days > MAX_SILENCE:
        raise NoHistoryError(f"No forecasts: there are no articles in the {MAX_SILENCE} days up to {origin}.")
    # One stray article from long ago must not make weeks of history pass for months.
    span = 1 + sum(min((later - day).days, MAX_SILENCE) for day, later in pairwise(days))
    if span < MIN_DAYS or len(days) < MIN_DAYS_WITH_ARTICLES:
        raise NoHistoryError(
            f"No forecasts: the history is too short. It has articles on {len(days)} of {span} days, "
            f"and forecasts need at least {MIN_DAYS} days with articles on {MIN_DAYS_WITH_ARTICLES}."
        )


def issue(history: History, embedder: Embedder, progress: Progress) -> Issue:
    """Replay the last year, and forecast with the model only if that beat the base rates."""
    seasons = train(prepare(history, embedder, TRAINING_SEASONS + 1, progress))
    trials = Trials.of(history, seasons)
    backtest = score(trials) if trials else None
    doubt = _doubt(backtest)
    return Issue(
        "base_rates" if doubt else "skilled",
        doubt and f"These are only base rates, which say how often each pattern has come before: {doubt}.",
        statements(history, seasons[-1], skilled=not doubt),
        backtest,
        seasons[-1],
    )


def _doubt(backtest: Score | None) -> str | None:
    if backtest is None or backtest.over_base_rate.low is None:
        return _UNTESTED
    return None if backtest.over_base_rate.low > 0 else "the backtest shows no skill beyond them"


def outlook_as_of(graph: Graph, origin: date, progress: Progress, within: list[str] | None = None) -> Outlook:
    """What would have been forecast at the end of `origin`. It leaves the live forecasts alone."""
    try:
        issued = issue(history_as_of(graph, origin, progress), Embedder("one-hot", graph), progress)
    except NoHistoryError as reason:
        return Outlook([], origin, "none", str(reason))
    forecasts = [statement.forecast for statement in issued.statements]
    keys = None if within is None else set(within)
    shown = (
        replace(forecast, evidence=occurrences(evidence))
        for forecast, evidence in zip(forecasts, read_evidence(graph, issued.statements), strict=True)
        if keys is None or any(article["key"] in keys for article in evidence)
    )
    return Outlook(shown, origin, issued.status, issued.notice)


def read_evidence(graph: Graph, made: list[Statement]) -> list[list[Row]]:
    days = sorted({day for statement in made for day in statement.last_seen})
    rows = graph.read("forecasts/evidence", ids=[statement.forecast.pattern for statement in made], days=days)
    found = {(row["pattern"], row["day"]): row["article"] for row in rows}
    wanted = ([(statement.forecast.pattern, day) for day in statement.last_seen] for statement in made)
    return [[found[place] for place in places if place in found] for places in wanted]


def backtest(history: History, embedder: Embedder, progress: Progress) -> Backtest:
    seasons = prepare(history, embedder, progress=progress)
    trials = Trials.of(history, train(seasons))
    without_rules = Trials.of(history, train(seasons, without=[RULES]))
    if not trials or not without_rules:
        return Backtest(None, None, f"No score: {_UNTESTED}.")
    return Backtest(score(trials), skill(trials, without_rules.probabilities), None)


def neighbours(history: History, name: str, embedder: Embedder, limit: int | None) -> Results[Neighbour]:
    """The pattern that `name` means, then the others that are at all like it."""
    number = _named(history, name)
    cosines = embedder.cosines(history.patterns, history.matches)[number].astype(float).round(4)
    others = [
        other
        for other in np.argsort(-cosines, kind="stable").tolist()
        if other != number and cosines[other] > 0
    ]
    return Results(
        Neighbour(
            history.patterns[n].id, history.wordings[n], list(history.patterns[n].terms), float(cosines[n])
        )
        for n in [number, *others][:limit]
    )


def _named(history: History, name: str) -> int:
    """By its id or its forecast's, else the shortest and then most frequent pattern with all these words."""
    words = re.findall(r"\w+", name.casefold())
    totals = history.counts.sum(axis=0)
    candidates = []
    for number, pattern in enumerate(history.patterns):
        if name.endswith(pattern.id[1:]):
            return number
        written = history.wordings[number].casefold()
        own = {*pattern.terms, *re.findall(r"\w+", written)}
        if words and all(word in own or (_UNSPACED.search(word) and word in written) for word in words):
            candidates.append((len(pattern.terms), -totals[number], number))
    if not candidates:
        raise InputError(f"No pattern has the id or the words {name!r}. `newsloom forecast` lists some.")
    return min(candidates)[-1]
