"""Which candidates translate each other, by what they mean and by the company that they keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from newsloom.analytics.crosslingual.groups import translation_groups
from newsloom.analytics.crosslingual.translator import (
    SPELT,
    Translator,
    Wording,
    for_pairs,
    mutual_best,
    sound_likeness,
)
from newsloom.analytics.keywords.candidates import Candidate, grammar_of
from newsloom.analytics.keywords.press import Press
from newsloom.analytics.vectors import Floats, unit

SEED = 0.8
COMPANY = 0.8
"""What it adds to a pair's likeness if the two occur often, and always in sentences that say the same."""
BOTH_NAMES = 0.35
SHORT = 0.2
"""Taken from a pair with a lone character or syllable, which is often half of a word."""
LEAST = 1.2
SURE = 0.92
"""A likeness that needs no company: two presses may share a word and no sentence."""
RELATED = 0.7
"""A word this like one of the other side's is not one-sided, even if it has no sure translation."""
_STRESSED = 0.3
"""A word in a smaller share of its language's articles is an aside, and says nothing of that press."""
_MISSED = 3
"""Silence may be chance, unless the others would have said a word so often at its own language's rate."""
_SOUNDS_RELATED = 0.7
_FEW_SENTENCES = 2

Place = tuple[int, int]
"""The number of a language, and of a candidate in it."""


@dataclass(frozen=True, slots=True)
class Alignment:
    groups: list[list[Place]]
    """Candidates that translate each other, one a language at most."""
    one_sided: set[Place]


def align(
    presses: Sequence[Press], sides: Sequence[Sequence[Candidate]], translator: Translator
) -> Alignment:
    wordings = [wordings_of(press, side) for press, side in zip(presses, sides, strict=True)]
    sentences = [_incidence(press, side) for press, side in zip(presses, sides, strict=True)]
    pairs: list[tuple[float, Place, Place]] = []
    echoed: set[Place] = set()
    for one, other in combinations(range(len(sides)), 2):
        likeness = translator.likeness(wordings[one], wordings[other])
        scores = likeness + COMPANY * _company(likeness, sentences[one], sentences[other])
        is_short = for_pairs(np.logical_or, _is_short, wordings[one], wordings[other])
        is_heard = sound_likeness(wordings[one], wordings[other]) >= _SOUNDS_RELATED
        is_heard &= for_pairs(np.logical_and, lambda w: w.type, wordings[one], wordings[other])
        rows, columns = np.nonzero((scores - SHORT / 2 * is_short >= RELATED) | (is_heard & (likeness > 0)))
        echoed.update((one, row) for row in rows.tolist())
        echoed.update((other, column) for column in columns.tolist())
        scores[translator.confusable(wordings[one], wordings[other]) & (likeness < SPELT)] = 0
        found = _pairs(likeness - SHORT * is_short, scores - SHORT * is_short, wordings[one], wordings[other])
        pairs += [(-score, (one, row), (other, column)) for row, column, score in found]
    groups = translation_groups([pair[1:] for pair in sorted(pairs)], lambda place: presses[place[0]].lang)
    echoed.update(*groups)
    # Without the model, a word with no translation may simply be unknown.
    one_sided = set(_stressed(presses, sides)) - echoed if translator.use_model else set()
    return Alignment(sorted(map(sorted, groups)), one_sided)


def _stressed(presses: Sequence[Press], sides: Sequence[Sequence[Candidate]]) -> Iterator[Place]:
    """The candidates that their language dwells on, and that no other has letter for letter."""
    sizes = [len(press.sentence_places) for press in presses]
    for number, (press, side) in enumerate(zip(presses, sides, strict=True)):
        abroad = " ".join(t.document.text for other in presses if other is not press for t in other.texts)
        least = max(2, _MISSED * sizes[number] / max(sum(sizes) - sizes[number], 1))
        for index, candidate in enumerate(side):
            if (
                len(candidate.spans) >= least
                and len(press.rows_of(candidate.spans)) >= _STRESSED * len(press.texts)
                and not (candidate.type and any(form in abroad for form in press.wordings(candidate.spans)))
            ):
                yield number, index


def _pairs(
    likeness: Floats, scores: Floats, ones: Sequence[Wording], others: Sequence[Wording]
) -> list[tuple[int, int, float]]:
    scores = scores + BOTH_NAMES * for_pairs(np.logical_and, lambda w: w.type, ones, others)
    return [
        (row, column, float(scores[row, column]))
        for row, column in mutual_best(scores, SURE)
        if scores[row, column] >= LEAST or likeness[row, column] >= SURE
    ]


def _is_short(wording: Wording) -> bool:
    return grammar_of(wording.lang).is_short(wording.key, wording.type)


def wordings_of(press: Press, candidates: Sequence[Candidate]) -> list[Wording]:
    return [Wording(c.wording(press), press.lang, c.key, c.type) for c in candidates]


def _incidence(press: Press, candidates: Sequence[Candidate]) -> Floats:
    """Candidates x the sentences that have any."""
    rows = [row for row, candidate in enumerate(candidates) for _ in candidate.spans]
    firsts = [first for candidate in candidates for first, _ in candidate.spans]
    sentences, columns = np.unique(press.sentences[firsts], return_inverse=True)
    found = np.zeros((len(candidates), len(sentences)), dtype=np.float32)
    found[rows, columns] = 1
    return found


def _company(likeness: Floats, left: Floats, right: Floats) -> Floats:
    """From 0 to 1: how far two candidates occur in sentences that the surest pairs show to be alike."""
    seeds = mutual_best(likeness, SEED)
    if not seeds:
        return np.zeros_like(likeness)
    ones, others = left[[row for row, _ in seeds]], right[[column for _, column in seeds]]
    rarity = (ones.sum(axis=1, keepdims=True) + others.sum(axis=1, keepdims=True)) ** -0.5
    alike = unit((ones * rarity).T) @ unit((others * rarity).T).T
    # One shared word does not make two sentences alike, or each seed would vouch for itself.
    alike *= ones.T @ others >= 2
    alike *= (alike == alike.max(axis=0)) | (alike == alike.max(axis=1, keepdims=True))
    found: Floats = (unit(left @ alike) @ unit(right).T + unit(left) @ unit(right @ alike.T).T) / 2
    evidence: Floats = np.minimum.outer(left.sum(axis=1), right.sum(axis=1))
    return found * evidence / (evidence + _FEW_SENTENCES)
