"""What the phrase graph and the article graph have in common."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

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


def distinct_pairs(first: Indices, second: Indices) -> tuple[Indices, Indices]:
    """Each pair of two different nodes once, the lower node first, in order."""
    low, high = np.minimum(first, second).astype(np.int64), np.maximum(first, second)
    codes = np.unique((low << 32 | high)[low != high])
    return codes >> 32, codes & 0xFFFFFFFF
