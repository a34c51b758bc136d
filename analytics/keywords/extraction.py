"""The method, stage by stage, for one language or several. This needs no database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from newsloom.analytics.keywords.candidates import Candidate, find_candidates
from newsloom.analytics.keywords.hypergraph import Hypergraph, Walk, walk
from newsloom.analytics.keywords.phrases import distinct, ranked, varied
from newsloom.analytics.keywords.press import Press
from newsloom.analytics.keywords.weights import Background, Words
from newsloom.analytics.vectors import Floats, Indices
from newsloom.core.keywords import Keyword

if TYPE_CHECKING:
    from newsloom.analytics.crosslingual.translator import Translator

TRANSLATED = 150
"""So many of each language's leading candidates are shown to the multilingual model."""

Group = Mapping[int, Candidate]
"""Candidates that translate each other, by the number of their language."""
OneSided = set[tuple[int, str]]
"""The candidates that no other language has anything like, by language number and key."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A keyword, with what it was made from."""

    keyword: Keyword
    rank: int
    vertices: list[int]
    group: int | None
    translation_langs: list[str]


class Ranking:
    """The walk over some languages' words. Vertices and sentences are numbered language by language."""

    def __init__(self, sides: Sequence[Words], groups: Sequence[Group] = ()) -> None:
        self.sides, self.groups = sides, groups
        self.offsets = np.cumsum([0, *map(len, sides)]).tolist()
        members = [self._group_vertices(group) for group in groups]
        sentences = np.cumsum([0, *(len(side.press.sentence_places) for side in sides)]).tolist()
        self.sentence_count: int = sentences[-1]
        vertices = [side.of_tokens + offset for side, offset in zip(sides, self.offsets, strict=False)]
        edges = [side.press.sentences[side.tokens] + n for side, n in zip(sides, sentences, strict=False)]
        edges += [np.full(len(group), self.sentence_count + n) for n, group in enumerate(members)]
        tf_idf = np.concatenate([side.tf_idf for side in sides])
        spreads = [tf_idf[group].std(ddof=1) if len(group) > 1 else 0 for group in members]
        factors = np.concatenate([np.ones(self.sentence_count), spreads])
        self.graph, self.origins = _hypergraph(
            np.concatenate(vertices + members), np.concatenate(edges), self._vertex_weights(), factors
        )
        self.walk: Walk = walk(self.graph)

    def scores(self, side: int) -> Floats:
        return self.walk.scores[self.offsets[side] : self.offsets[side + 1]]

    def vertices(self, side: int, candidate: Candidate) -> Indices:
        at = self.sides[side].at
        words = np.unique(np.concatenate([at[first:stop] for first, stop in candidate.spans]))
        found: Indices = words[words >= 0] + self.offsets[side]
        return found

    def _group_vertices(self, group: Group) -> Indices:
        return np.concatenate([self.vertices(side, candidate) for side, candidate in group.items()])

    def _vertex_weights(self) -> Floats:
        """A word is said abroad in as many articles as its most widespread translation."""
        total = sum(len(side.press.texts) for side in self.sides)
        translated = np.zeros(self.offsets[-1])
        for group in self.groups:
            counts = {side: len(self.sides[side].press.rows_of(c.spans)) for side, c in group.items()}
            for side, candidate in group.items():
                np.maximum.at(translated, self.vertices(side, candidate), sum(counts.values()) - counts[side])
        parts = np.split(translated, self.offsets[1:-1])
        return np.concatenate(
            [
                side.weights(total - len(side.press.texts), part)
                for side, part in zip(self.sides, parts, strict=True)
            ]
        )


def extract(
    presses: Sequence[Press],
    backgrounds: Mapping[str, Background],
    top: int,
    translator: "Translator | None" = None,
) -> tuple[list[Choice], Ranking]:
    """The `top` keywords of each language. Without a translator, each language is on its own."""
    sides = [Words(press, backgrounds[press.lang]) for press in presses]
    candidates = list(map(find_candidates, presses))
    groups, one_sided = (
        _translations(sides, candidates, translator) if translator and len(sides) > 1 else ([], set())
    )
    ranking = Ranking(sides, groups)
    choices = [
        choice
        for side, found in enumerate(candidates)
        for choice in _choose(ranking, side, found, one_sided, top)
    ]
    return choices, ranking


def _translations(
    sides: Sequence[Words], candidates: Sequence[Sequence[Candidate]], translator: "Translator"
) -> tuple[list[Group], OneSided]:
    """Among the candidates that lead each language on its own."""
    from newsloom.analytics.keywords.alignment import align

    leading = [
        [candidate for candidate, _ in ranked(found, side, Ranking([side]).scores(0))[:TRANSLATED]]
        for side, found in zip(sides, candidates, strict=True)
    ]
    alignment = align([side.press for side in sides], leading, translator)
    return (
        [{side: leading[side][index] for side, index in group} for group in alignment.groups],
        {(side, leading[side][index].key) for side, index in alignment.one_sided},
    )


def _choose(
    ranking: Ranking, side: int, candidates: Sequence[Candidate], one_sided: OneSided, top: int
) -> list[Choice]:
    words = ranking.sides[side]
    group_of = {group[side].key: number for number, group in enumerate(ranking.groups) if side in group}
    choices = []
    for rank, (candidate, score) in enumerate(
        islice(distinct(varied(ranked(candidates, words, ranking.scores(side)), words)), top)
    ):
        group = group_of.get(candidate.key)
        partners = {} if group is None else ranking.groups[group]
        abroad = {ranking.sides[n].press: partner for n, partner in partners.items() if n != side}
        keyword = Keyword(
            candidate.wording(words.press),
            words.press.lang,
            round(score**0.5, 4),  # frequency enters twice: through the walk and the phrase
            [partner.wording(press) for press, partner in abroad.items()],
            (side, candidate.key) in one_sided,
        )
        vertices = ranking.vertices(side, candidate).tolist()
        choices.append(Choice(keyword, rank, vertices, group, [press.lang for press in abroad]))
    return choices


def _hypergraph(
    vertices: Indices, edges: Indices, weights: Floats, factors: Floats
) -> tuple[Hypergraph, Indices]:
    """Without repeats, or hyperedges of one vertex, which lead nowhere. Also the former number of each."""
    count = max(len(weights), 1)
    edges, vertices = np.divmod(np.unique(edges * count + vertices), count)
    joins = np.bincount(edges)[edges] > 1
    origins, edges = np.unique(edges[joins], return_inverse=True)
    return Hypergraph(vertices[joins], edges, weights, factors[origins]), origins
