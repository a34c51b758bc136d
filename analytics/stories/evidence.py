"""What ties each sentence and article to the story, and to a day."""

from dataclasses import dataclass
from datetime import date
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.terms import tf_idf
from newsloom.analytics.vectors import Floats, Indices, sparse, unit_sparse
from newsloom.core.results import Period
from newsloom.language.dates import find_dates
from newsloom.language.document import full_text

LEAD = 5
"""The sentences that say what an article is about."""
DATING_LEAD = 3
REPORTING_DAYS = 3
"""An article reports an earlier day if its first few sentences name one at most this many days back."""


@dataclass(frozen=True, slots=True)
class References:
    """Each array has one entry for each day that a sentence names, unless it lies before the period."""

    sentences: Indices
    days: Indices
    lags: Indices
    """How many days later its article was published."""


@dataclass(frozen=True, slots=True)
class Evidence:
    vectors: csr_array
    """The TF-IDF vector of each sentence."""
    sentence_relevance: Floats
    article_relevance: Floats
    """The likeness to the story's mean lead, from 0 to 1 for what is at least as like it as is usual.

    An article's is also multiplied by its `match` to the query, where there is one.
    """
    references: References
    elsewhen: NDArray[np.bool_]
    """Whether a sentence names a time, of any precision, that is not the day which its article reports."""
    reported_days: Indices
    """For each article, the day of its news: the one that its lead names, or else that of publication."""

    @classmethod
    def of(cls, corpus: Corpus, period: Period) -> Self:
        vectors = tf_idf(corpus.sentence_counts())
        articles = corpus.sentences.articles
        in_lead = np.flatnonzero(corpus.sentences.indices < LEAD)
        shape = (len(corpus.articles), len(articles))
        leads = unit_sparse(sparse(1, articles[in_lead], in_lead, shape) @ vectors)
        matches = np.array([article.get("match", 1.0) for article in corpus.articles])
        story = matches @ leads
        sentences, firsts, lasts = _named_times(corpus)
        lags = corpus.days[articles[sentences]] - firsts
        is_day = (firsts == lasts) & (firsts >= (period.since or date.min).toordinal())
        references = References(sentences[is_day], firsts[is_day], lags[is_day])
        reported = _reported_days(corpus, references)
        own_day = reported[articles[sentences]]
        elsewhen = np.bincount(sentences, (own_day < firsts) | (own_day > lasts), len(articles)) > 0
        likeness = vectors @ story
        return cls(
            vectors,
            _capped(likeness, likeness[references.sentences]),
            (matches * _capped(leads @ story, leads @ story)) ** 2,
            references,
            elsewhen,
            reported,
        )


def _named_times(corpus: Corpus) -> tuple[Indices, Indices, Indices]:
    """The sentence, first day and last day of each date in the text.

    The day of publication, written out, is nearly always a dateline or a time stamp, and is left out.
    """
    found = [
        (number, mention.start, mention.day.toordinal(), mention.last.toordinal())
        for number, row in enumerate(corpus.articles)
        for mention in find_dates(full_text(row["title"], row["text"]), row["day"], row["lang"])
        if mention.relative or mention.day != row["day"]
    ]
    articles, offsets, firsts, lasts = np.array(found, dtype=np.int64).reshape(-1, 4).T
    starts = corpus.sentences.articles << 32 | corpus.sentences.starts
    return np.searchsorted(starts, articles << 32 | offsets, side="right") - 1, firsts, lasts


def _reported_days(corpus: Corpus, references: References) -> Indices:
    is_early = corpus.sentences.indices[references.sentences] < DATING_LEAD
    dating = np.flatnonzero(is_early & (references.lags >= 0) & (references.lags <= REPORTING_DAYS))
    articles, first = np.unique(corpus.sentences.articles[references.sentences[dating]], return_index=True)
    days = corpus.days.copy()
    days[articles] = references.days[dating[first]]
    return days


def _capped(likeness: Floats, usual: Floats) -> Floats:
    median = np.median(usual) if len(usual) else np.median(likeness)
    capped: Floats = np.clip(likeness / max(float(median), 1e-9), 0.05, 1)
    return capped
