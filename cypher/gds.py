"""Algorithms that run in Neo4j's Graph Data Science library."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from newsloom.core.errors import DatabaseError
from newsloom.cypher.graph import Graph, Transaction

T = TypeVar("T")


def require_gds(graph: Graph) -> None:
    try:
        graph.read("gds/version")
    except DatabaseError as error:
        if getattr(error.__cause__, "code", None) != "Neo.ClientError.Statement.SyntaxError":
            raise
        raise DatabaseError(
            "This Neo4j has no Graph Data Science library. Install that plugin, or unset NEO4J_URI."
        ) from error


def louvain(
    graph: Graph,
    node_count: int,
    source: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike,
    *,
    max_levels: int = 10,
) -> NDArray[np.int64]:
    """Return each node's community at each level, finest first, in an array of shape (nodes, levels).

    Edges are undirected and given once; their order does not matter. A community is named by its
    lowest node, and a node without edges is a community of its own.
    """
    if np.size(source) == 0:
        return np.arange(node_count, dtype=np.int64).reshape(-1, 1)
    (found,) = with_projection(
        graph, source, target, weight, lambda tx, name: tx.run("gds/louvain", name=name, levels=max_levels)
    )
    nodes, levels = np.array(found["nodes"]), np.array(found["communities"])
    communities = np.tile(np.arange(node_count, dtype=np.int64)[:, None], levels.shape[1])
    for level, labels in enumerate(levels.T):
        communities[nodes, level] = nodes[first_alike(labels)]
    return communities


def first_alike(labels: NDArray[np.integer]) -> NDArray[np.intp]:
    """For each label, the first place that has it. GDS's own numbers for communities are arbitrary."""
    _, first, inverse = np.unique(labels, return_index=True, return_inverse=True)
    return first[inverse]


def with_projection(
    graph: Graph,
    source: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike,
    work: Callable[[Transaction, str], T],
) -> T:
    """Call `work` with the name of an undirected in-memory graph of these edges, of which there are some.

    GDS repeats its results only for edges in the same order, so they are sorted.
    """
    low, high = np.minimum(source, target), np.maximum(source, target)
    weights = np.asarray(weight, dtype=np.float64)
    order = np.lexsort((weights, high, low))
    edges = {"source": low[order].tolist(), "target": high[order].tolist(), "weight": weights[order].tolist()}
    with projection_name(graph) as name:

        def project_and_work(transaction: Transaction) -> T:
            transaction.run("gds/drop_stale", name=name)
            transaction.run("gds/stage", name=name, **edges)
            transaction.run("gds/project")
            return work(transaction, name)

        return graph.transaction(project_and_work)


@contextmanager
def projection_name(graph: Graph) -> Iterator[str]:
    """A name for an in-memory graph, which is dropped afterwards.

    It tells which connection made it, so that others can drop it once that has gone.
    """
    name = f"{graph.connection.agent}/{uuid.uuid4().hex}"
    try:
        yield name
    finally:
        with suppress(DatabaseError):  # Keep the first error. The next projection drops this one.
            graph.write("gds/drop", name=name)
