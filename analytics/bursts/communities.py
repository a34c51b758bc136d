"""Louvain in GDS on many small graphs at once, each divided as it would be alone."""

from collections.abc import Sequence

import numpy as np

from newsloom.analytics.vectors import Floats, Indices
from newsloom.cypher.gds import first_alike, with_projection
from newsloom.cypher.graph import Graph

_JITTER = 1e-4


def communities(graph: Graph, networks: Sequence[Floats]) -> list[Indices]:
    """For each symmetric matrix of edge weights, the community of each node, named by its lowest node."""
    offsets = np.cumsum([0, *map(len, networks)])
    labels = -1 - np.arange(offsets[-1])
    linked = [(network, offset) for network, offset in zip(networks, offsets, strict=False) if network.any()]
    if linked:
        edges = [_edges(network, offset, len(linked)) for network, offset in linked]
        source, target, weight = map(np.concatenate, zip(*edges, strict=True))
        (found,) = with_projection(
            graph, source, target, weight, lambda tx, name: tx.run("bursts/communities", name=name)
        )
        labels[found["nodes"]] = found["communities"]
    return [first_alike(part) for part in np.split(labels, offsets[1:])[:-1]]


def _edges(network: Floats, offset: int, graphs: int) -> tuple[Indices, Indices, Floats]:
    """A graph's edges with a total weight of 1, and loops that multiply each degree by the number of graphs.

    Modularity expects k(i) k(j) / 2m of an edge. Among B graphs, m is B times as large, so each would become
    one community. The loops multiply k by B and m by B again, which cancels that, and they never move a node.
    """
    source, target = np.nonzero(np.triu(network, 1))
    # GDS breaks ties by node number, which depends on the other graphs, so no two edges may weigh the same.
    weight = network[source, target] * (1 + _JITTER * np.sin(source * len(network) + target))
    weight /= weight.sum()
    degrees = np.bincount(np.r_[source, target], np.r_[weight, weight])
    nodes = np.flatnonzero(degrees * (graphs - 1))
    loops = degrees[nodes] * (graphs - 1) / 2
    return np.r_[source, nodes] + offset, np.r_[target, nodes] + offset, np.r_[weight, loops]
