"""The words that one group of articles uses more than another. This needs no database."""

from collections.abc import Collection, Sequence
from itertools import combinations, islice
from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.keywords.candidates import Candidate, find_candidates, grammar_of
from newsloom.analytics.keywords.phrases import distinct
from newsloom.analytics.keywords.press import Press
from newsloom.analytics.vectors import Floats, sparse
from newsloom.core.keywords import Contrast

if TYPE_CHECKING:
    from newsloom.analytics.crosslingual.translator import Translator

LEAST_SCORE = 1.96
TRANSLATED = 1500
"""Across languages, so many of each one's most widespread candidates are compared."""
SYNONYM = 0.7
_SOUNDS_ALIKE, _BY_SOUND = 0.8, 0.15
NEAR_BEST = 0.1
"""An article of another language says a word if it has any that is this close to its best translation."""


class _Usage:
    """Which articles of each group use each candidate of one language."""

    def __init__(self, press: Press, groups: Sequence[Collection[str]], most: int | None) -> None:
        self.press = press
        found = [(candidate, press.rows_of(candidate.spans)) for candidate in find_candidates(press)]
        found = sorted(found, key=lambda pair: -len(pair[1]))[:most]
        self.candidates: list[Candidate] = [candidate for candidate, _ in found]
        owners = np.repeat(np.arange(len(found)), [len(rows) for _, rows in found])
        articles = np.array([row for _, rows in found for row in rows], dtype=np.int64)
        self.presence = sparse(1, owners, articles, (len(found), len(press.texts)))
        self.members = np.array(
            [[text.key in group for group in groups] for text in press.texts], dtype=float
        )
        self.counts = self.count(self.presence)
        """Candidates x groups: the articles that have it, in any language."""
        self.translations: list[list[str]] = [[] for _ in found]
        self.is_known = np.ones(len(found), dtype=bool)

    def count(self, presence: csr_array) -> Floats:
        counts: Floats = (presence > 0) @ self.members
        return counts


def contrast(
    presses: Sequence[Press], groups: Sequence[Collection[str]], top: int, translator: "Translator | None"
) -> list[list[Contrast]]:
    """For each of two groups of article keys, the `top` words that it uses most disproportionately."""
    usages = [_Usage(press, groups, TRANSLATED if translator else None) for press in presses]
    # Longer articles have more of every word, so a group's size is its words, not its articles.
    sizes = sum((_size(usage, translator is not None) for usage in usages), np.zeros(2))
    articles = sum((usage.members.sum(axis=0) for usage in usages), np.zeros(2))
    if not sizes.all():
        return [[], []]
    if translator:
        _count_translations(usages, translator)
    return [
        sorted(
            (found for usage in usages for found in _leading(usage, group, sizes, articles, top)),
            key=lambda found: -found.score,
        )[:top]
        for group in (0, 1)
    ]


def keyness(counts: Floats, sizes: Floats) -> Floats:
    """The root of Dunning's log-likelihood ratio for each row of two counts. Positive favours the first."""
    expected = counts.sum(axis=1, keepdims=True) * sizes / sizes.sum()
    ratios = np.divide(counts, expected, out=np.ones_like(expected), where=counts > 0)
    roots: Floats = np.sqrt(np.maximum(2 * (counts * np.log(ratios)).sum(axis=1), 0))
    return np.where(counts[:, 0] >= expected[:, 0], roots, -roots)


def _size(usage: _Usage, across_languages: bool) -> Floats:
    """Languages differ in how many words they need, so across them it is sentences that are counted."""
    if not across_languages:
        return np.asarray(usage.counts.sum(axis=0))
    return np.asarray([len(text.document) for text in usage.press.texts] @ usage.members)


def _count_translations(usages: Sequence[_Usage], translator: "Translator") -> None:
    from newsloom.analytics.crosslingual.translator import SPELT, sound_likeness
    from newsloom.analytics.keywords.alignment import SURE, wordings_of

    wordings = {usage: wordings_of(usage.press, usage.candidates) for usage in usages}
    for usage in usages:
        usage.is_known[:] = translator.use_model
    for one, other in combinations(usages, 2):
        likeness = translator.likeness(wordings[one], wordings[other])
        # Missing a translation would invent a difference, so a name that sounds right gets the benefit.
        heard = _BY_SOUND * (sound_likeness(wordings[one], wordings[other]) >= _SOUNDS_ALIKE)
        for home, abroad, scores, sound in ((one, other, likeness, heard), (other, one, likeness.T, heard.T)):
            best = scores.max(axis=1, initial=0, keepdims=True)
            same = scores + sound >= np.maximum(SYNONYM, np.where(best >= SPELT, SURE, best - NEAR_BEST))
            home.counts += abroad.count(csr_array(same.astype(np.float32)) @ abroad.presence)
            home.is_known |= same.any(axis=1)
            for row in np.flatnonzero(best >= SURE).tolist():
                home.translations[row].append(wordings[abroad][scores[row].argmax()].text)


def _leading(usage: _Usage, group: int, sizes: Floats, articles: Floats, top: int) -> list[Contrast]:
    both = [group, 1 - group]
    scores, shares = keyness(usage.counts[:, both], sizes[both]), (usage.counts / articles)[:, both]
    is_own = usage.count(usage.presence)[:, group] > 1
    chosen = np.flatnonzero((scores >= LEAST_SCORE) & (shares[:, 0] > shares[:, 1]) & is_own & usage.is_known)
    is_short, candidates = grammar_of(usage.press.lang).is_short, usage.candidates
    telling = [row for row in chosen.tolist() if not is_short(candidates[row].key, candidates[row].type)]
    rows = {candidates[row].key: row for row in telling}
    # Of a phrase and its words, which may tie, the phrase says more.
    order = sorted(telling, key=lambda row: (-scores[row], -len(candidates[row].key)))
    found = []
    for candidate, score in islice(distinct((candidates[row], float(scores[row])) for row in order), top):
        row, press = rows[candidate.key], usage.press
        share, other_share = shares[row].round(4).tolist()
        wording, translations = candidate.wording(press), usage.translations[row]
        found.append(Contrast(wording, press.lang, round(score, 2), share, other_share, translations))
    return found
