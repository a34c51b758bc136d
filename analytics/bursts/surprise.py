"""The default rule: how unlikely an entity's share of the latest articles is, given those before them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsloom.analytics.bursts.blocks import DAY, MONDAY, WEEK
from newsloom.analytics.bursts.peaks import Peak
from newsloom.analytics.bursts.scores import FAINT, support, surprise
from newsloom.analytics.bursts.stream import View
from newsloom.analytics.vectors import Floats, Indices, ranks, row_numbers, sparse
from newsloom.core.bursts import BurstSettings

LEVELS = (0.0, 2.0, 4.0)
"""Weighted degrees within one article: named at all, more than the average name, and a main subject.
A signal is one entity at one level, and is either in an article or not."""
MIN_ARTICLES = 3
MIN_HISTORY = 10
"""Articles. With fewer, nothing is known of what is usual."""

_UNSEEN = 0.5
"""Articles. Jeffreys' prior: what a signal is credited with before any is seen."""
_SHRINKAGE = 20
"""Articles. A source's or a weekday's own share is believed by half once it rests on so many."""
_SOLE_SOURCE = 0.9
"""A source with this share of the history is in effect the only one."""
_SETTLED = 50
"""Articles. With so many in the history, or after a week, a source's habits are known."""
_FLOOD = 5
"""Articles. An unknown source that brings so many at once is a new feed, not a new witness."""
_STRAY = 0.2
"""Of the articles in a peak's busiest block."""
_LONGEST_WINDOW = 24
_SIGNALS_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class _Window:
    """The articles on trial. The view's articles before `first` are their history."""

    first: int
    stop: int
    block_start: int
    seconds: int
    articles: Indices
    """Those that count as evidence."""
    source_sizes: Indices
    """Each source's number of articles in the history."""


class SurpriseRule:
    """A score of s says that chance would bring such a peak, in any entity, roughly once in 10^s days."""

    def __init__(self, view: View, seconds: int, settings: BurstSettings) -> None:
        self._view, self._seconds, self._settings = view, seconds, settings
        self._sources = view.stream.sources[view.first : view.stop]
        self._backlog = view.stream.backlog[view.first : view.stop]
        self._name_counts = np.diff(view.stream.rows.searchsorted(np.arange(view.first, view.stop + 1)))
        degrees = view.degrees
        entries, levels = np.nonzero(degrees.data[:, None] >= np.array(LEVELS))
        self._signals, columns = np.unique(
            degrees.indices[entries] * len(LEVELS) + levels, return_inverse=True
        )
        shape = (degrees.shape[0], len(self._signals))
        self._by_article = sparse(1, row_numbers(degrees)[entries], columns, shape)
        self._by_signal = self._by_article.T.tocsr()

    def peaks(self, start: int) -> Iterator[Peak]:
        """Those of the block that begins at `start`, alone or together with the day before it."""
        reach = min(max(DAY // self._seconds, 1), _LONGEST_WINDOW) * self._seconds
        origins = [start] if self._view.at(start - reach) == self._view.at(start) else [start, start - reach]
        found: dict[int, list[Peak]] = {}
        for origin in origins:
            for peak in self._peaks_since(origin, start):
                found.setdefault(peak.entity, []).append(peak)
        for entity, peaks in found.items():
            best = max(peaks, key=lambda peak: peak.score)
            # The levels of one window are nested, and the widest that peaked is the whole story.
            since = min(best.articles)
            alike = [p.articles for p in peaks if min(p.articles) >= min(since, self._view.stream.at(start))]
            yield Peak(entity, best.score, min(p.detected for p in peaks), best.articles.union(*alike))

    def _peaks_since(self, origin: int, start: int) -> Iterator[Peak]:
        view, matrix = self._view, self._by_article
        first, stop = view.at(origin), view.at(start + self._seconds)
        if first < MIN_HISTORY or stop - first < MIN_ARTICLES:
            return
        named = matrix.indices[matrix.indptr[first] : matrix.indptr[stop]]
        signals, counts = np.unique(named, return_counts=True)
        in_block = matrix.indices[matrix.indptr[view.at(start)] : matrix.indptr[stop]]
        signals = np.intersect1d(signals[counts >= MIN_ARTICLES], in_block)
        if not len(signals):
            return
        sizes = np.bincount(self._sources[:first], minlength=len(view.stream.source_names))
        seconds = start + self._seconds - origin
        window = _Window(first, stop, start, seconds, self._witnesses(first, stop, sizes), sizes)
        batches = (signals[i : i + _SIGNALS_AT_ONCE] for i in range(0, len(signals), _SIGNALS_AT_ONCE))
        if risen := [found for batch in batches if (found := self._risen(window, batch))]:
            yield from self._passing(window, *map(np.concatenate, zip(*risen, strict=True)))

    def _passing(self, window: _Window, moments: Indices, signals: Indices, scores: Floats) -> Iterator[Peak]:
        signals, columns = np.unique(signals, return_inverse=True)
        hits, entities = (
            self._hits(window, *self._occurrences(signals), len(signals)),
            self._signals[signals] // len(LEVELS),
        )
        scores = scores + support(hits, entities, moments, columns, scores)
        high = scores >= self._settings.threshold
        for column in np.unique(columns[high]):
            own = high & (columns == column)
            yield Peak(
                entity=int(entities[column]),
                score=float(scores[own].max()),
                detected=int(self._view.times[window.articles[moments[own].min()]]),
                articles=self._from_onset(window.articles[hits[:, column] > 0]),
            )

    def _from_onset(self, articles: Indices) -> frozenset[int]:
        """Their numbers in the stream, less the strays in the window's blocks before the rise began."""
        blocks = (self._view.times[articles] - MONDAY) // self._seconds
        _, firsts, counts = np.unique(blocks, return_index=True, return_counts=True)
        onset = firsts[np.argmax(counts > _STRAY * counts.max())]
        return frozenset((articles[onset:] + self._view.first).tolist())

    def _witnesses(self, first: int, stop: int, sizes: Indices) -> Indices:
        """The articles, less those of a feed that has just joined: its usual subjects would all look new."""
        known = sizes >= _SETTLED
        known[self._sources[: self._view.at(self._view.times[first] - WEEK)]] = True
        sources = self._sources[first:stop]
        flooding = np.bincount(sources)[sources] >= _FLOOD
        joining = ~known[sources] & (flooding | self._backlog[first:stop])
        all_are_new = 2 * sizes[known].sum() < first
        return first + np.flatnonzero(~joining | all_are_new)

    def _risen(self, window: _Window, signals: Indices) -> tuple[Indices, Indices, Floats] | None:
        """The scores that are not faint, each with its moment, as a place among the articles, and its signal.

        A signal is scored as each of its articles arrives, so that no later article can take a peak back.
        """
        rows, columns = self._occurrences(signals)
        hits = self._hits(window, rows, columns, len(signals))
        hit_columns, places = np.nonzero(hits.T)
        counts = hits.cumsum(axis=0)
        evidence = np.minimum(counts, self._corroborated(window, counts, places, hit_columns))

        times = self._view.times[window.articles]
        fresh = times[places] >= window.block_start
        last_of_time = times.searchsorted(times[places[fresh]], side="right") - 1
        scored = np.divmod(np.unique(last_of_time * len(signals) + hit_columns[fresh]), len(signals))
        enough = evidence[scored] >= MIN_ARTICLES
        moment, column = at = scored[0][enough], scored[1][enough]
        if not len(moment):
            return None
        past = rows < window.first
        seen, shares = self._usual(window, rows[past], columns[past], len(signals), at)
        scores = surprise(evidence[at].astype(float), moment + 1 - counts[at], shares, seen)
        # Every name, at every level, in every window of a day is a chance for a false alarm.
        chances = self._name_counts[window.articles].cumsum()[moment] * max(DAY / window.seconds, 1)
        scores -= np.log10(chances * len(LEVELS))
        kept = scores > FAINT
        return (moment[kept], signals[column[kept]], scores[kept]) if kept.any() else None

    def _occurrences(self, signals: Indices) -> tuple[Indices, Indices]:
        """Each article of the view that has one of the signals, and that signal's place among them."""
        matrix = self._by_signal
        starts, sizes = matrix.indptr[signals], matrix.indptr[signals + 1] - matrix.indptr[signals]
        # Indexing the matrix would give the same, at several times the cost.
        entries = np.repeat(starts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
        return matrix.indices[entries], np.repeat(np.arange(len(signals)), sizes)

    def _hits(self, window: _Window, rows: Indices, columns: Indices, width: int) -> Floats:
        """The window's articles x signals, with a 1 where one has the other."""
        inside = (rows >= window.first) & (rows < window.stop)
        # Stored signal by signal, since sums run down the articles.
        hits = np.zeros((width, window.stop - window.first), dtype=np.float32)
        hits[columns[inside], rows[inside] - window.first] = 1
        return hits.take(window.articles - window.first, axis=1).T

    def _corroborated(self, window: _Window, counts: Floats, places: Indices, columns: Indices) -> Floats:
        """Where there are several sources, the loudest counts for at most twice all the others."""
        if window.source_sizes.max() >= _SOLE_SOURCE * window.first:
            return counts
        pairs = columns * len(window.source_sizes) + self._sources[window.articles[places]]
        repeats = np.zeros_like(counts)
        repeats[places, columns] = ranks(pairs, np.zeros(len(pairs))) + 1
        limit: Floats = 3 * (counts - np.maximum.accumulate(repeats))
        return limit

    def _usual(
        self, window: _Window, rows: Indices, columns: Indices, width: int, at: tuple[Indices, Indices]
    ) -> tuple[Floats, Floats]:
        """For each moment and signal `at`, its count in the history, and the share to expect of it by then.

        That is the highest of its shares in these sources, lately, on this weekday and at this time of day.
        """
        seen = np.bincount(columns, minlength=width) + _UNSEEN
        prior = _SHRINKAGE * seen / (window.first + 1)
        sources, source_of = np.unique(self._sources[window.articles], return_inverse=True)
        places = np.full(len(window.source_sizes), len(sources))
        places[sources] = np.arange(len(sources))
        cells = np.bincount(
            places[self._sources[rows]] * width + columns, minlength=(len(sources) + 1) * width
        )
        by_source = (cells.reshape(-1, width)[:-1] + prior) / (
            window.source_sizes[sources, None] + _SHRINKAGE
        )
        moment, column = at
        shares = by_source.T.take(source_of, axis=1).cumsum(axis=1)[column, moment] / (moment + 1)
        for alike in self._comparable(window):
            # The highest of several shares is partly luck, so each gives up a deviation.
            count = np.bincount(columns[alike[rows]], minlength=width)
            shares = np.maximum(shares, (count - np.sqrt(count) + prior)[column] / (alike.sum() + _SHRINKAGE))
        return seen[column], shares

    def _comparable(self, window: _Window) -> Iterator[NDArray[np.bool_]]:
        """Parts of the history that may resemble the window more than the whole does."""
        times = self._view.times[: window.first]
        origin = window.block_start + self._seconds - window.seconds
        yield times >= origin - self._settings.window * window.seconds
        if window.seconds < WEEK:
            weekdays = np.arange(origin - MONDAY, window.block_start - MONDAY + 1, self._seconds) // DAY % 7
            for weekday in np.unique(weekdays):
                yield (times - MONDAY) // DAY % 7 == weekday
        if window.seconds < DAY:
            yield (times - origin) % DAY < window.seconds
