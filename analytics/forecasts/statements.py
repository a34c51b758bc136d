"""From the last origin's probabilities to forecasts that a person can read, the most surprising first."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date

import numpy as np

from newsloom.analytics.forecasts.history import WINDOW, History
from newsloom.analytics.forecasts.patterns import overlap
from newsloom.analytics.forecasts.replay import Season
from newsloom.analytics.forecasts.rules import Rule
from newsloom.analytics.forecasts.signals import BACKGROUND, RECENCY, RETURNS, RULES, pending_rules
from newsloom.analytics.vectors import Floats
from newsloom.core.forecasts import Forecast

LISTED = 50
EVIDENCE = 5
MIN_PROBABILITY = 0.05
"""Nobody needs to be told that what has long been out of the news will stay so."""
_SAME_NEWS, _SAME_NEWS_DAYS = 0.5, 60
"""Two patterns that have lately shared this much of their articles make one forecast."""
_WORTH_NAMING = 0.15
"""In log odds."""


@dataclass(frozen=True, slots=True)
class Statement:
    forecast: Forecast
    """As yet without its evidence."""
    rule: Rule | None
    last_seen: list[date]
    """The days of its evidence, the newest first."""


@dataclass(frozen=True, slots=True)
class _News:
    terms: set[str]
    words: set[str]
    """Of its wording, which may hold more than the terms."""
    articles: set[int]
    """Its latest."""

    def repeats(self, other: "_News") -> bool:
        """With a term in common, it is enough that one is mostly a part of the other."""
        if self.terms.isdisjoint(other.terms):
            return overlap(self.articles, other.articles) >= _SAME_NEWS
        fewer = max(1, min(len(self.articles), len(other.articles)))
        nested = any(a <= b or a >= b for a, b in ((self.terms, other.terms), (self.words, other.words)))
        return nested or len(self.articles & other.articles) >= _SAME_NEWS * fewer


def statements(history: History, season: Season, skilled: bool) -> list[Statement]:
    """Without skill they are base rates, the likeliest first."""
    base = season.base[-1]
    probabilities = season.probabilities[-1] if skilled else base
    surprise = _surprise(probabilities, base)
    wordings = [history.wordings[number] for number in season.catalogue.tolist()]
    fired = _fired(season) if skilled else {}
    origin, start, end = (history.date_of(history.origin + days) for days in (0, 1, WINDOW))
    window = f"between {_spelled(start)} and {_spelled(end)}"
    ranked = np.lexsort((-probabilities, -surprise))
    made = []
    for place in _distinct_news(history, season, ranked[probabilities[ranked] >= MIN_PROBABILITY].tolist()):
        rule, age = fired.get(place, (None, 0))
        signals = _reasons(season, place, rule is not None) if surprise[place] > 0 else []
        if rule:
            because = (
                f"{rule_text(history, season, rule)} It fired on {history.date_of(history.origin - age)}."
            )
        elif surprise[place] < 0:
            because = "No rule fired, and it is less likely than usual."
        else:
            because = (
                f"{'No rule fired. ' if skilled else ''}It rests on {_listed(signals or ['the base rate'])}."
            )
        pattern = history.patterns[season.catalogue[place]].id
        forecast = Forecast(
            id=f"f{origin:%Y%m%d}-{pattern[1:]}",
            description=f"{wordings[place]} will be in the news {window}.",
            probability=round(float(probabilities[place]), 4),
            start=start,
            end=end,
            rule=because,
            evidence=[],
            base_rate=round(float(base[place]), 4),
            surprise=round(float(surprise[place]), 4),
            signals=signals,
            pattern=pattern,
            wording=wordings[place],
            origin=origin,
            outcome=None,
        )
        last_seen = np.flatnonzero(season.seen[:, place])[::-1][:EVIDENCE]
        made.append(Statement(forecast, rule, [history.date_of(day) for day in last_seen]))
    return made


def rule_text(history: History, season: Season, rule: Rule) -> str:
    def words(place: int) -> str:
        return history.wordings[int(season.catalogue[place])]

    steps = ", then ".join(" and ".join(map(words, itemset)) for itemset in rule.antecedent)
    return (
        f"After {steps}, {words(rule.consequent)} came within {WINDOW} days {rule.followed} times "
        f"in {rule.fired}, where its recent rate gives {rule.expected:.1f}."
    )


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _spelled(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _surprise(probability: Floats, base: Floats) -> Floats:
    """The Kullback-Leibler divergence of two coins, with the sign of their difference."""
    bits = sum(p * np.log2(p / q) for p, q in ((probability, base), (1 - probability, 1 - base)))
    signed: Floats = np.sign(probability - base) * bits
    return signed


def _fired(season: Season) -> dict[int, tuple[Rule, int]]:
    """For each consequent that is awaited, its strongest rule and the days since that fired."""
    pending = pending_rules(season.rules, season.seen, season.observed, season.origins[-1:])[:, 0]
    fired: dict[int, tuple[Rule, int]] = {}
    for rule, ages in zip(season.rules, pending.T, strict=True):
        if ages.any():
            fired.setdefault(rule.consequent, (rule, int(ages.argmax())))
    return fired


def _reasons(season: Season, place: int, by_rule: bool) -> list[str]:
    """The signals that put this pattern above the average one."""
    shifts = (season.signals[-1, place] - season.signals[-1].mean(axis=0)) * season.weights
    # What is in the news now has nothing to come back from.
    present = season.seen[-WINDOW:, place].any()
    names = [RECENCY if present and name == RETURNS else name for name in season.names]
    totals = Counter({name: float(shifts[np.equal(names, name)].sum()) for name in names})
    hidden = {BACKGROUND} if by_rule else {BACKGROUND, RULES}
    return [name for name, shift in totals.most_common() if shift >= _WORTH_NAMING and name not in hidden]


def _distinct_news(history: History, season: Season, ranked: list[int]) -> list[int]:
    lately = history.matches_between(history.origin - _SAME_NEWS_DAYS, history.origin)
    columns = lately[:, season.catalogue].tocsc()
    kept: dict[int, _News] = {}
    for place in ranked:
        articles = columns.indices[columns.indptr[place] : columns.indptr[place + 1]]
        number = int(season.catalogue[place])
        words = re.findall(r"\w+", history.wordings[number].casefold())
        news = _News(set(history.patterns[number].terms), set(words), set(articles.tolist()))
        if len(kept) < LISTED and not any(map(news.repeats, kept.values())):
            kept[place] = news
    return list(kept)
