"""From the scores of words to keywords that read well."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from newsloom.analytics.keywords.candidates import Candidate, Grammar, grammar_of
from newsloom.analytics.keywords.press import Press
from newsloom.analytics.keywords.weights import Words
from newsloom.analytics.vectors import Floats
from newsloom.language.general import word_set

_SHARING = 0.75
"""A word's score is shared among its occurrences, by their number to this power."""
_LEAD, _FADING = 15, 0.55
"""An occurrence counts for (its position + _LEAD) ** -_FADING."""
_SPREAD, _WIDESPREAD = 0.6, 10
"""A candidate gains by the number of its articles, up to so many, to this power."""
_MANY, _ONE_ARTICLE = 4, 0.4
"""Among so many articles, what only one says counts for this much."""
_MEASURE = 0.25
"""Among many articles, a word that mostly gives amounts counts for this much."""
_AMOUNTS = 3
_UNITS = word_set("metre meter kilometre kilometer mile inch tonne ton percent mét km tấn 公里 英里 英寸")
_REPEAT = 0.25
"""What a score is multiplied by for each better keyword that has one of its words."""
_SHORT = 0.2
_MOST_OVERLAP = 0.75


def ranked(candidates: Sequence[Candidate], words: Words, scores: Floats) -> list[tuple[Candidate, float]]:
    """The best first, which scores 1. A candidate collects the `scores` of its words wherever it occurs."""
    if not candidates:
        return []
    press, grammar = words.press, grammar_of(words.press.lang)
    owners = np.repeat(np.arange(len(candidates)), [len(candidate.spans) for candidate in candidates])
    firsts, stops = np.array([span for candidate in candidates for span in candidate.spans]).T

    def summed(of_words: Floats) -> Floats:
        sums = np.concatenate([[0], np.cumsum(np.append(of_words, 0)[words.at])])
        totals: Floats = np.maximum(sums[stops] - sums[firsts], 0)
        return totals

    sizes = np.maximum(summed(np.ones(len(words))), 1)
    values = summed(scores / words.counts**_SHARING) / np.sqrt(sizes)
    # What many articles share is often just what all articles say, so there rarity counts for more.
    values *= (summed(words.idf) / sizes) ** (0.5 if len(press.texts) == 1 else 1.0)
    values *= (press.terms.positions[firsts] + _LEAD) ** -_FADING
    is_name = np.array([candidate.type is not None for candidate in candidates])[owners]
    before, after = (np.append(press.of_class(letters), False) for letters in ("NPA", "NP"))
    values[before[firsts - 1] | after[stops]] *= grammar.part
    values[(stops - firsts == 1) & (grammar.chunks | ~is_name)] *= grammar.lone_word
    values[press.of_class("V")[stops - 1] & ~is_name] *= grammar.verb
    totals = np.bincount(owners, values) * [_appeal(candidate, grammar) for candidate in candidates]
    articles = np.unique(owners * len(press.texts) + press.terms.rows[firsts]) // len(press.texts)
    spread = np.bincount(articles)
    totals *= np.minimum(spread, _WIDESPREAD) ** _SPREAD
    if len(press.texts) >= _MANY:
        totals[spread == 1] *= _ONE_ARTICLE
        totals[[_is_measure(candidate, press) for candidate in candidates]] *= _MEASURE
    totals /= totals.max() or 1
    return [(candidates[i], float(totals[i])) for i in np.argsort(-totals, kind="stable") if totals[i] > 0]


def _is_measure(candidate: Candidate, press: Press) -> bool:
    """A currency follows a new number each time. The "37 fishermen" of every report are the news."""
    if candidate.type or " " in candidate.key or len(candidate.spans) < _AMOUNTS:
        return False
    if candidate.key in _UNITS:
        return True
    return len(press.numbers_before(candidate.spans)) >= max(_AMOUNTS, len(candidate.spans) / _AMOUNTS)


def _appeal(candidate: Candidate, grammar: Grammar) -> float:
    rarity = grammar.once if len(candidate.spans) == 1 else 1
    if candidate.type:
        return rarity * (grammar.person if candidate.type == "person" else grammar.other_name)
    return rarity * (_SHORT if grammar.is_short(candidate.key, None) else 1)


def varied(ranking: Sequence[tuple[Candidate, float]], words: Words) -> Iterator[tuple[Candidate, float]]:
    """Rank again, so that "police" does not fill the list with its officers, cars and stations.

    A name loses nothing while it has a new word. One article has too few such phrases to crowd a list.
    """
    if len(words.press.texts) == 1:
        yield from ranking
        return
    uses: Counter[int] = Counter()
    queue = [(-score, place) for place, (_, score) in enumerate(ranking)]
    while queue:
        queued, place = heapq.heappop(queue)
        candidate, score = ranking[place]
        first, stop = max(candidate.spans, key=lambda span: span[1] - span[0])
        own = set(words.at[first:stop].tolist()) - {-1}
        score *= _REPEAT ** (min if candidate.type else max)((uses[word] for word in own), default=0)
        if score < -queued:
            heapq.heappush(queue, (-score, place))
        else:
            uses.update(own)
            yield candidate, score


def distinct(ranking: Iterable[tuple[Candidate, float]]) -> Iterator[tuple[Candidate, float]]:
    """Leave out a candidate that is little more than a part of better ones."""
    taken: set[int] = set()
    for candidate, score in ranking:
        tokens = [token for first, stop in candidate.spans for token in range(first, stop)]
        if sum(token in taken for token in tokens) <= _MOST_OVERLAP * len(tokens):
            taken.update(tokens)
            yield candidate, score
