"""Choose the sentences of each day."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.days import Ranking
from newsloom.analytics.stories.evidence import Evidence
from newsloom.analytics.stories.kmeans import spherical_k_means
from newsloom.analytics.stories.lines import Line, read_line
from newsloom.analytics.stories.method import Method
from newsloom.analytics.stories.themes import Themes
from newsloom.analytics.stories.ties import Ties
from newsloom.analytics.vectors import Floats, Indices

SHORTLIST = 24
"""How many of a day's best sentences are read, beyond twice the number wanted."""
BRIEF = 12
"""A sentence with more distinct content words than this pays for its length."""
ALIKE, SAME = 0.6, 0.9
"""The cosines from which a sentence is a last resort, and from which it is a repeat."""
FITTING_SENTENCES, WORTH_ADDING, FRESH = 2, 0.15, 0.3
"""Without a count, a second sentence needs this share of the first's score, and less than this cosine."""


@dataclass(frozen=True, slots=True)
class _Shortlist:
    lines: list[Line]
    scores: Floats
    vectors: csr_array
    can_open: NDArray[np.bool_]
    is_caption: NDArray[np.bool_]


def write_entries(
    corpus: Corpus,
    evidence: Evidence,
    themes: Themes,
    ranking: Ranking,
    dates: int | None,
    sentences: int | None,
    method: Method,
) -> dict[int, list[Line]]:
    """Each chosen day's lines, in order of date. The important days choose first."""
    ties = Ties.of(corpus, evidence)
    wanted = dates or ranking.fitting_length()
    entries: dict[int, list[Line]] = {}
    used: list[int] = []
    for day in ranking.days[np.argsort(~np.isin(ranking.days, ties.firm_days), kind="stable")].tolist():
        candidates, weights = ties.to(day)
        scores = _scores(evidence.vectors[candidates], weights, themes.signature(day), method)
        shortlist = _shortlist(corpus, evidence, candidates, scores, SHORTLIST + 2 * (sentences or 0))
        said = (shortlist.vectors @ evidence.vectors[used].T).toarray().max(axis=1, initial=0)
        if lines := _choose(shortlist, said, sentences, method, must=dates is not None):
            entries[day] = _in_reading_order(lines)
            used += [line.sentence for line in lines]
        if len(entries) == wanted:
            break
    return dict(sorted(entries.items()))


def _scores(vectors: csr_array, weights: Floats, signature: Indices, method: Method) -> Floats:
    """How much each sentence says what the day's others say, and what the day's themes are about."""
    total = vectors.T @ weights
    agreement = (vectors @ total - weights).clip(0) / max(float(np.linalg.norm(total)), 1e-9)
    sizes = np.diff(vectors.indptr)
    shared = np.diff(vectors[:, signature].indptr)
    jaccard = shared / (sizes + len(signature) - shared)
    brevity = np.sqrt(BRIEF / np.maximum(sizes, BRIEF))
    scores: Floats = (agreement + method.signature * jaccard + 1e-6) * weights**0.25 * brevity
    return np.where(sizes > 0, scores, 0)


def _shortlist(
    corpus: Corpus, evidence: Evidence, candidates: Indices, scores: Floats, size: int
) -> _Shortlist:
    """The best candidates that are fit to show. Judging the text is slow, so it comes last."""
    kept: dict[str, tuple[Line, float]] = {}
    for place in np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]:
        line = read_line(corpus, int(candidates[place]))
        if line.quality:
            kept.setdefault(line.text, (line, scores[place] * line.quality**0.5))
        if len(kept) == size:
            break
    lines = [line for line, _ in kept.values()]
    return _Shortlist(
        lines,
        np.array([score for _, score in kept.values()]),
        evidence.vectors[[line.sentence for line in lines]],
        np.array([line.can_open for line in lines], dtype=bool),
        np.array([line.is_caption for line in lines], dtype=bool),
    )


def _choose(
    shortlist: _Shortlist, said: Floats, count: int | None, method: Method, *, must: bool
) -> list[Line]:
    """The best sentence of each cluster, the heaviest first, or nothing if none can open the entry.

    `said` is each one's likeness to what the timeline already has. Only an entry that `must` be
    written, because the user asked for so many, may open on a near repeat or on what looks like a caption.
    """
    is_usable = said < SAME if must else (said < ALIKE) & ~shortlist.is_caption
    if not (shortlist.can_open & is_usable).any():
        return []
    cosines = (shortlist.vectors @ shortlist.vectors.T).toarray()
    most = count or FITTING_SENTENCES
    clusters = spherical_k_means(cosines, shortlist.scores, min(most + 1, len(cosines)))
    masses = np.bincount(clusters, shortlist.scores)
    merits = shortlist.scores * (masses / masses.max())[clusters] ** 0.25
    chosen: list[int] = []
    while len(chosen) < most:
        scores = merits * np.select([said >= SAME, (said >= ALIKE) | shortlist.is_caption], [0, 1e-6], 1)
        scores *= np.where(np.isin(clusters, clusters[chosen]), method.same_cluster, 1)
        scores *= np.where(shortlist.can_open, 1, 1e-3 if chosen else 0)
        if chosen and not count:
            scores *= (said < FRESH) & (scores > WORTH_ADDING * merits[chosen[0]])
        best = int(scores.argmax())
        if not scores[best]:
            break
        chosen.append(best)
        said = np.maximum(said, cosines[best])
    return [shortlist.lines[place] for place in chosen]


def _in_reading_order(lines: list[Line]) -> list[Line]:
    """The best article first, and each article's sentences together and in its own order."""
    keys = [line.article["key"] for line in lines]
    ordered = sorted(lines, key=lambda line: (keys.index(line.article["key"]), line.index))
    if not ordered[0].can_open:
        ordered.sort(key=lambda line: line is not lines[0])
    return ordered
