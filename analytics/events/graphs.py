"""What the phrase graph and the article graph have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from newsloom.analytics.vectors import Floats, Indices


@dataclass(frozen=True, slots=True)
class Edges:
    """An undirected graph, each edge given once."""

    node_count: int
    source: Indices
    target: Indices
    weight: Floats


Louvain = Callable[[Edges], Indices]
"""Gives each node's community at each level, the finest first."""
