"""The weighted hypergraph random walk. Numbers in brackets are the paper's formulas."""

from dataclasses import dataclass

import numpy as np

from newsloom.analytics.vectors import Floats, Indices

DAMPING = 0.85
TOLERANCE = 1e-4
MOST_ROUNDS = 100
FEEDBACK = 0.25
"""The share of a vertex's weight that is its score in the round before. At 1, W(v) is soon forgotten."""


@dataclass(frozen=True, slots=True)
class Hypergraph:
    """Vertex `vertices[i]` is in hyperedge `edges[i]`, once. Each hyperedge has at least two vertices."""

    vertices: Indices
    edges: Indices
    vertex_weights: Floats
    """W(v), all positive."""
    edge_factors: Floats
    """1 for a sentence [8]; for a translation, the standard deviation of its words' TF-IDF [9]."""

    def per_edge(self, values: Floats) -> Floats:
        """The sum of each hyperedge's vertices."""
        return np.bincount(self.edges, values[self.vertices], len(self.edge_factors)).astype(float)


@dataclass(frozen=True, slots=True)
class Walk:
    scores: Floats
    """They sum to 1."""
    edge_weights: Floats
    flows: Floats
    """For each entry of `vertices`, the part of the vertex's score that arrives through that hyperedge."""


def walk(graph: Hypergraph) -> Walk:
    """PageRank [12] in which the weights follow the scores. The transition matrix [11] is never built."""
    count = len(graph.vertex_weights)
    squared_degrees = graph.per_edge(np.ones(count)) ** 2
    scores = np.full(count, 1 / max(count, 1))
    weights = graph.vertex_weights
    for _ in range(MOST_ROUNDS):
        totals = graph.per_edge(weights)
        edge_weights = (1 + totals) / squared_degrees * graph.edge_factors
        flows, stranded = _step(graph, scores, weights, edge_weights / totals)
        restart = (1 - DAMPING + DAMPING * stranded) / max(count, 1)
        scores, previous = DAMPING * np.bincount(graph.vertices, flows, count) + restart, scores
        if np.abs(scores - previous).max(initial=0) < TOLERANCE:
            break
        weights = (1 - FEEDBACK) * graph.vertex_weights + FEEDBACK * graph.vertex_weights.sum() * scores
    return Walk(scores, edge_weights, DAMPING * flows)


def _step(graph: Hypergraph, scores: Floats, weights: Floats, rates: Floats) -> tuple[Floats, float]:
    """What each hyperedge brings each of its vertices, and the score of those with nowhere to go.

    Before its row is scaled to sum to 1, P(u, v) is weights[v] times the `rates` of the hyperedges that
    hold both. No vertex steps to itself.
    """
    own, rate = weights[graph.vertices], rates[graph.edges]
    row_sums = np.bincount(graph.vertices, rate * (graph.per_edge(weights)[graph.edges] - own), len(scores))
    leaves = row_sums > 0
    leaving = np.divide(scores, row_sums, out=np.zeros(len(scores)), where=leaves)
    from_others = graph.per_edge(leaving)[graph.edges] - leaving[graph.vertices]
    return own * rate * from_others, float(scores[~leaves].sum())
