"""Rank the days on which something happened."""

from dataclasses import dataclass

import numpy as np

from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.evidence import Evidence
from newsloom.analytics.stories.method import Method
from newsloom.analytics.vectors import Floats, Indices

NEIGHBOURHOOD_DAYS = 10
"""The standard deviation of the weeks around a day."""
FEWEST_DAYS, MOST_DAYS = 8, 30


@dataclass(frozen=True, slots=True)
class Ranking:
    days: Indices
    """Ordinals, the most important first."""
    scores: Floats

    def fitting_length(self) -> int:
        """A story is given room by the number of days over which its votes are spread: their perplexity."""
        shares = self.scores / self.scores.sum()
        spread = np.exp(-(shares * np.log(shares)).sum())
        return round(min(MOST_DAYS, max(min(spread + 0.5, FEWEST_DAYS), 2.2 * np.sqrt(spread))))


def rank_days(corpus: Corpus, evidence: Evidence, breakpoints: Indices, method: Method) -> Ranking:
    """Each article votes for the day that it reports and for those that it names; breakpoints add to that."""
    named_days, named_votes = _votes_by_name(corpus, evidence, method)
    # An article whose lead names an earlier day has already voted for that one.
    own_votes = evidence.article_relevance * np.where(evidence.reported_days == corpus.days, 1, 0.01)
    days, numbers = np.unique(np.concatenate([named_days, corpus.days]), return_inverse=True)
    votes = np.bincount(numbers, np.concatenate([named_votes, own_votes]))
    votes += method.breakpoint * np.isin(days, breakpoints) * np.minimum(votes, 1)
    # A day after the last article was only announced.
    possible = days <= corpus.days.max()
    days, votes = days[possible], votes[possible]
    scores = votes / (1 + _around(days, votes)) ** method.damping
    order = np.argsort(-scores, kind="stable")
    return Ranking(days[order], scores[order])


def _votes_by_name(corpus: Corpus, evidence: Evidence, method: Method) -> tuple[Indices, Floats]:
    """One vote for each article and day that it names, by the most relevant sentence that does."""
    references = evidence.references
    articles = corpus.sentences.articles[references.sentences]
    worth = np.select([references.lags < 0, references.lags > 1], [method.foresight, method.hindsight], 1)
    weights = worth * evidence.sentence_relevance[references.sentences] * evidence.article_relevance[articles]
    order = np.argsort(-weights, kind="stable")
    best = order[np.unique((articles << 32 | references.days)[order], return_index=True)[1]]
    return references.days[best], weights[best]


def _around(days: Indices, votes: Floats) -> Floats:
    """The mean votes a day near each of the days, which are in order and may be centuries apart."""
    reach = 3 * NEIGHBOURHOOD_DAYS
    places = np.cumsum(np.minimum(np.diff(days, prepend=days[0]), reach + 1))
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / NEIGHBOURHOOD_DAYS) ** 2)
    smooth: Floats = np.convolve(np.bincount(places, votes), kernel / kernel.sum())[places + reach]
    return smooth
