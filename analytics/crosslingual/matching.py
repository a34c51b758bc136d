"""Which article reports in another language what a given one does. This needs no database."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from newsloom.analytics.terms import Terms, idf
from newsloom.analytics.vectors import Floats, row_numbers, with_data

ANCHOR_WEIGHT = 0.5
CHANCE_OVERLAP = 0.04
"""Unrelated articles share this much of their anchors. Sharing less counts against a pair."""
ANCHOR_PRIOR = 60.0
"""Added to the squared length of each article's anchors, so that one shared country is no full match."""
MIN_SCORE = 0.66
MIN_MARGIN = 0.2
CROWD = 10
"""A match must stand out from the candidate of this rank, which is usually only on the same subject."""
SURE_SCORE = 0.85
"""A match this good need be neither mutual nor outstanding: a big event has many reports."""
_ROWS_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Lead:
    key: str
    lang: str
    vector: Floats
    anchors: Sequence[str]


@dataclass(frozen=True, slots=True)
class Choice:
    """An article's nearest candidate in one other language."""

    score: float
    margin: float


Pair = tuple[str, str]


def choose(leads: Sequence[Lead], nearby: Sequence[Lead]) -> Iterator[tuple[Pair, Choice]]:
    """Each lead's nearest in each other language, if it is near enough."""
    languages = sorted({lead.lang for lead in nearby})
    for lang in languages:
        choosers = [lead for lead in leads if lead.lang != lang]
        candidates = [lead for lead in nearby if lead.lang == lang]
        for lead, scores in zip(choosers, similarities(choosers, candidates), strict=True):
            best = int(scores.argmax())
            if scores[best] >= MIN_SCORE:
                crowd = np.partition(scores, -CROWD)[-CROWD] if len(scores) >= CROWD else 0
                yield (
                    (lead.key, candidates[best].key),
                    Choice(float(scores[best]), float(scores[best] - crowd)),
                )


def counterparts(choices: Mapping[Pair, Choice]) -> dict[Pair, float]:
    """The choices that are believed, with their scores."""
    return {
        (key, other): round(choice.score, 3)
        for (key, other), choice in choices.items()
        if choice.score >= SURE_SCORE
        or ((back := choices.get((other, key))) and (choice.margin + back.margin) / 2 >= MIN_MARGIN)
    }


def similarities(leads: Sequence[Lead], others: Sequence[Lead]) -> Iterator[Floats]:
    """For each lead, the cosine of its vector with each other's, corrected by that of their anchors.

    The vectors alone find two floods alike, wherever they are.
    """
    pool = [*leads, *others]
    present = Terms.of([lead.anchors for lead in pool]).counts()
    weights = idf(present)[present.indices]
    lengths = np.sqrt(np.bincount(row_numbers(present), weights**2, len(pool)) + ANCHOR_PRIOR)
    anchors = with_data(present, weights / lengths[row_numbers(present)])
    vectors = np.array([lead.vector for lead in pool], dtype=np.float32)
    for start in range(0, len(leads), _ROWS_AT_ONCE):
        rows, columns = slice(start, min(start + _ROWS_AT_ONCE, len(leads))), slice(len(leads), None)
        overlap = (anchors[rows] @ anchors[columns].T).toarray()
        yield from vectors[rows] @ vectors[columns].T + ANCHOR_WEIGHT * (overlap**0.5 - CHANCE_OVERLAP**0.5)
