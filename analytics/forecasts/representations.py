"""The paper's four ways to make a vector of a pattern. All but one-hot train a model with gensim."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from scipy.sparse import csr_array, triu

from newsloom.analytics.forecasts.history import Flags
from newsloom.analytics.forecasts.patterns import Pattern
from newsloom.analytics.vectors import Floats, sparse, unit
from newsloom.core.forecasts import Representation
from newsloom.cypher.gds import with_projection
from newsloom.cypher.graph import Graph

SIMILAR: dict[Representation, float] = {"one-hot": 0.6, "node2vec": 0.8, "sub2vec": 0.8, "graph2vec": 0.8}
"""The cosine from which one pattern stands in for another in an antecedent."""
_TRAINING = {"vector_size": 32, "min_count": 1, "workers": 1, "seed": 0, "sample": 0}
"""One thread, or gensim would not repeat its results."""
_WALKS, _WALK_LENGTH = 8, 16
_RELABELLINGS = 2


@dataclass(frozen=True, slots=True)
class Embedder:
    representation: Representation
    graph: Graph
    """Where node2vec's walks are made."""

    def cosines(self, patterns: Sequence[Pattern], matches: csr_array) -> Floats:
        """Patterns x patterns. `matches` is articles x patterns."""
        if self.representation == "one-hot":
            vectors = _one_hot(patterns).toarray()
        elif self.representation == "node2vec":
            vectors = _node2vec(self.graph, _one_hot(patterns), matches)
        else:
            words = _walks_within if self.representation == "sub2vec" else _rooted_subgraphs
            vectors = _doc2vec([words(pattern) for pattern in patterns])
        return unit(vectors) @ unit(vectors).T

    def similar(self, patterns: Sequence[Pattern], matches: csr_array) -> Flags:
        close = self.cosines(patterns, matches) >= SIMILAR[self.representation]
        return close | np.eye(len(patterns), dtype=bool)


def _one_hot(patterns: Sequence[Pattern]) -> csr_array:
    rows = np.repeat(np.arange(len(patterns)), [len(pattern.terms) for pattern in patterns])
    vocabulary, columns = np.unique([term for p in patterns for term in p.terms], return_inverse=True)
    return sparse(1, rows, columns, (len(patterns), len(vocabulary)))


def _node2vec(graph: Graph, terms: csr_array, matches: csr_array) -> Floats:
    """The sum of its terms' vectors. Terms are joined to the others of a pattern, and to their articles."""
    from gensim.models import Word2Vec

    count = terms.shape[1]
    within, contained = triu(terms.T @ terms, k=1).tocoo(), (matches @ terms).tocoo()
    sources = np.concatenate([within.row, contained.row + count])
    targets = np.concatenate([within.col, contained.col])
    rows = with_projection(
        graph,
        sources,
        targets,
        np.ones(len(sources)),
        lambda tx, name: tx.run("forecasts/walks", name=name, terms=count, walks=_WALKS, length=_WALK_LENGTH),
    )
    walks = sorted([str(node) for node in row["nodes"] if node < count] for row in rows)
    Random(0).shuffle(walks)
    model = Word2Vec(walks, sg=1, window=4, epochs=5, **_TRAINING)
    return np.asarray(terms @ _centred(model.wv[[str(term) for term in range(count)]]))


def _walks_within(pattern: Pattern) -> list[str]:
    """Sub2vec's neighbourhood variant: the terms on a random walk that never leaves the pattern."""
    random, vertex, walk = Random(pattern.id), 0, []
    for _ in range(_WALK_LENGTH):
        vertex = random.choice([sum(edge) - vertex for edge in pattern.edges if vertex in edge])
        walk.append(pattern.terms[vertex])
    return walk


def _rooted_subgraphs(pattern: Pattern) -> list[str]:
    """Graph2vec's words: each vertex's Weisfeiler-Lehman labels."""
    labels = list(pattern.terms)
    words = list(labels)
    for _ in range(_RELABELLINGS):
        labels = [
            f"{sorted(labels[a] for a, b in pattern.edges if b == vertex)} {label} "
            f"{sorted(labels[b] for a, b in pattern.edges if a == vertex)}"
            for vertex, label in enumerate(labels)
        ]
        words += labels
    return words


def _doc2vec(documents: list[list[str]]) -> Floats:
    from gensim.models.doc2vec import Doc2Vec, TaggedDocument

    tagged = [TaggedDocument(words, [number]) for number, words in enumerate(documents)]
    return _centred(Doc2Vec(tagged, dm=0, epochs=80, alpha=0.1, **_TRAINING).dv.vectors)


def _centred(vectors: Floats) -> Floats:
    """Negative sampling pushes all vectors one way, which would make every pair look alike."""
    centred: Floats = vectors - vectors.mean(axis=0)
    return centred
