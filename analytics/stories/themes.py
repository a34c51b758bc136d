"""A story's themes: what they are, how strong each is on each day, and where they break."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.hmm import Chain, Stream, baum_welch, viterbi
from newsloom.analytics.stories.mixture import Mixture, fit_mixture, in_time_order, normalised
from newsloom.analytics.vectors import Floats, Indices

THEME_COUNT = 4
PIECE = 100
"""The HMM reads an article in pieces of at most this many words."""
PIECES_FITTED = 1000
"""Baum-Welch estimates 30 numbers, for which this many pieces, evenly spread, are plenty."""
SIGNATURE_THEMES, SIGNATURE_WORDS = 2, 10


@dataclass(frozen=True, slots=True)
class Themes:
    counts: csr_array
    """Articles x words."""
    mixture: Mixture
    top_words: Indices
    """The likeliest words of each theme."""
    days: Indices
    """The days with articles, as ordinals."""
    strengths: Floats
    """sigma: days x themes, with the background last."""
    variations: Floats
    """TV: the divergence of each day from the one before."""
    breakpoints: Indices
    """Places in `days`."""

    def signature(self, day: int) -> Indices:
        """TSW: the likeliest words of the strongest themes on that day, or on the next with articles."""
        strengths = self.strengths[min(int(np.searchsorted(self.days, day)), len(self.days) - 1), :-1]
        return np.unique(self.top_words[np.argsort(-strengths, kind="stable")[:SIGNATURE_THEMES]])


def find_themes(corpus: Corpus, background_weight: float) -> Themes:
    counts = corpus.article_counts()
    start = in_time_order(counts, min(THEME_COUNT, counts.shape[0]))
    mixture = fit_mixture(counts, start, background_weight)
    states = _decode(corpus, np.vstack([mixture.themes, mixture.background]))
    days, day_numbers = np.unique(corpus.days, return_inverse=True)
    state_count = len(mixture.themes) + 1
    cells = np.bincount(
        day_numbers[corpus.word_articles] * state_count + states, minlength=len(days) * state_count
    )
    strengths = normalised(cells.reshape(len(days), state_count).astype(float))
    variations = np.concatenate([[0], jensen_shannon(strengths[:-1], strengths[1:])])
    top_words = np.argsort(-mixture.themes, axis=1, kind="stable")[:, :SIGNATURE_WORDS]
    return Themes(
        counts, mixture, top_words, days, strengths, variations, find_breakpoints(variations, strengths)
    )


def jensen_shannon(one: Floats, other: Floats) -> Floats:
    """The divergence in bits between each pair of rows, which hold no zero."""
    mean = (one + other) / 2
    divergences: Floats = (one * np.log2(one / mean) + other * np.log2(other / mean)).sum(axis=1) / 2
    return divergences.clip(0, 1)


def find_breakpoints(variations: Floats, strengths: Floats) -> Indices:
    """The days whose variation is above both its neighbours'.

    The first, second and last lack a neighbour. They count if their strongest theme is above the average.
    """
    breaks = strengths[:, :-1].max(axis=1) > strengths.mean(axis=1)
    inner = variations[2:-1]
    breaks[2:-1] = (inner > variations[1:-2]) & (inner > variations[3:])
    return np.flatnonzero(breaks)


def _decode(corpus: Corpus, emissions: Floats) -> Indices:
    """The theme of each word."""
    articles = corpus.word_articles
    sizes = np.bincount(articles)
    places = np.arange(len(articles)) - (np.cumsum(sizes) - sizes)[articles]
    lengths = np.diff(np.flatnonzero(places % PIECE == 0), append=len(places))
    fitted = np.arange(len(lengths)) % -(-len(lengths) // PIECES_FITTED) == 0
    sample = Stream.of(corpus.words[np.repeat(fitted, lengths)], lengths[fitted])
    states = len(emissions)
    sticky = Chain(normalised(np.ones(states)), normalised(np.eye(states) + 0.02))
    return viterbi(Stream.of(corpus.words, lengths), emissions, baum_welch(sample, emissions, sticky))
