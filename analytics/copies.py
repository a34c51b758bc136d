"""Finding reprints and light edits, so that every analysis can weigh a story's text once."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from difflib import SequenceMatcher
from typing import Any

import numpy as np

from newsloom.core.progress import Progress
from newsloom.cypher.changes import Changes, begin_change, mark_done
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.fingerprint import HASHES, Fingerprint

REACH = timedelta(days=30)
"""How long after an original a copy is still linked to it."""
_STEP = timedelta(days=60)
_BAND = 4
"""Hashes. With 24 bands, texts that resemble each other by 0.7 meet 99.9% of the time, and by 0.5, 79%."""
_BAND_MIXERS = np.uint64(0x9E3779B97F4A7C15) ** np.arange(_BAND, dtype=np.uint64)
_CROWDED_BAND = 50
"""Originals. A band that so many share comes from a template or a footer."""
_RESEMBLANCE = 0.7
_CONTAINMENT = 0.85
_SHORT = 80
"""Words. In a shorter text one changed name or figure is another story, so it must match more closely."""
_SHORT_RESEMBLANCE = 0.8
_LIKE_HEADLINES = 0.45


@dataclass(frozen=True, slots=True)
class Text:
    key: str
    day: date
    fingerprint: Fingerprint
    title: str = ""
    source: str | None = None


def update_copies(graph: Graph, changes: Changes, progress: Progress) -> None:
    """Re-link from each changed day until the links have stopped changing for a whole `REACH`."""
    relinked: dict[str, tuple[date, str | None]] = {}
    waiting = deque(changes.days)
    with progress.task("Finding copies", len(waiting)) as advance:
        while waiting:
            start, unsettled = waiting[0], waiting[0] + REACH
            while start <= unsettled:
                end = start + _STEP
                while waiting and waiting[0] < end:
                    unsettled = max(unsettled, waiting.popleft() + REACH)
                    advance(1)
                for key, day, original in _relink(graph, start, end, relinked):
                    relinked[key] = day, original
                    unsettled = max(unsettled, day + REACH)
                start = end

    def store(transaction: Transaction) -> None:
        begin_change(transaction)
        links = [[key, original] for key, (_, original) in relinked.items()]
        transaction.run("copies/store", links=links, revision=changes.revision)
        mark_done(transaction, "copies", changes.revision)

    with graph.lock("findings"):
        graph.transaction(store)


def _relink(
    graph: Graph, start: date, end: date, relinked: dict[str, tuple[date, str | None]]
) -> list[tuple[str, date, str | None]]:
    """The articles from `start` to before `end` whose original is not the stored one."""
    rows = graph.read("copies/fingerprints", start=start - REACH, end=end)
    texts = [text for row in rows for text in _texts(row)]
    stored = {key: original for row in rows for key, original, *_ in row["articles"]}
    settled = [t for t in texts if t.day < start and relinked.get(t.key, (t.day, stored[t.key]))[1] is None]
    links = find_originals([text for text in texts if text.day >= start], settled)
    return [(text.key, text.day, original) for text, original in links if original != stored[text.key]]


def _texts(row: dict[str, Any]) -> Iterator[Text]:
    for key, _, packed, title, source in row["articles"]:
        yield Text(key, row["day"], Fingerprint.unpack(packed), title, source)


def find_originals(texts: Sequence[Text], earlier: Sequence[Text] = ()) -> Iterator[tuple[Text, str | None]]:
    """Each text, oldest first, with the key of the earliest original that it copies, or None."""
    both = [*earlier, *texts]
    buckets: defaultdict[int, list[int]] = defaultdict(list)
    for number, (text, bands) in enumerate(zip(both, _shared_bands(both), strict=True)):
        original = None
        if number >= len(earlier):
            met = {index for band in bands for index in buckets[band][-_CROWDED_BAND:]}
            original = next((both[i].key for i in sorted(met) if _copies(text, both[i])), None)
            yield text, original
        if original is None:
            for band in bands:
                buckets[band].append(number)


def _shared_bands(texts: Sequence[Text]) -> list[list[int]]:
    """For each text, a number for each of its bands that another text has too. Most have none."""
    minima = np.array([text.fingerprint.minima for text in texts], dtype=np.uint32).reshape(-1, HASHES)
    shared: list[list[int]] = [[] for _ in texts]
    for start in range(0, HASHES, _BAND):
        band = minima[:, start : start + _BAND].astype(np.uint64) @ _BAND_MIXERS
        _, numbers, counts = np.unique(band, return_inverse=True, return_counts=True)
        rows = np.flatnonzero(counts[numbers] > 1)
        for row, number in zip(rows.tolist(), numbers[rows].tolist(), strict=True):
            shared[row].append(number * HASHES + start)
    return shared


def _copies(text: Text, original: Text) -> bool:
    if text.day - original.day > REACH or not _match(text.fingerprint, original.fingerprint):
        return False
    # One outlet's one text under unrelated headlines is its paywall notice.
    if text.source and text.source == original.source and text.title and original.title:
        return SequenceMatcher(None, text.title.lower(), original.title.lower()).ratio() >= _LIKE_HEADLINES
    return True


def _match(ours: Fingerprint, theirs: Fingerprint) -> bool:
    if min(ours.size, theirs.size) < _SHORT:
        return ours.resemblance(theirs) >= _SHORT_RESEMBLANCE
    # A reprint is often cut to fit.
    return ours.resemblance(theirs) >= _RESEMBLANCE or ours.containment(theirs) >= _CONTAINMENT
