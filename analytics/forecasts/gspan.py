"""gSpan (Yan and Han, 2002): the frequent connected subgraphs of undirected, labelled graphs."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self


class Step(NamedTuple):
    """One edge of a DFS code. Vertices are numbered in the order of their discovery."""

    source: int
    target: int
    source_label: int
    label: int
    target_label: int

    @property
    def is_forward(self) -> bool:
        return self.target > self.source


Code = tuple[Step, ...]
_Embedding = tuple[int, tuple[int, ...]]
"""The number of a graph, and its vertex for each vertex of the code."""
_Extensions = dict[tuple[int, int, int, int, int], list[_Embedding]]


class OverBudgetError(Exception):
    """The search would take more embeddings than it was allowed."""


@dataclass(frozen=True, slots=True)
class LabelledGraph:
    labels: Sequence[int]
    neighbours: list[dict[int, int]]
    """For each vertex, the label of the edge to each neighbour."""

    @classmethod
    def of(cls, labels: Sequence[int], edges: Iterable[tuple[int, int, int]]) -> Self:
        neighbours: list[dict[int, int]] = [{} for _ in labels]
        for source, target, label in edges:
            neighbours[source][target] = neighbours[target][source] = label
        return cls(labels, neighbours)


def gspan(
    graphs: Sequence[LabelledGraph], support: int, max_edges: float = math.inf, budget: float = math.inf
) -> dict[Code, set[int]]:
    """Each subgraph with an edge that `support` graphs hold, as its minimum DFS code, with those graphs."""
    found: dict[Code, set[int]] = {}
    waiting: list[tuple[Code, list[_Embedding]]] = [((), [])]
    while waiting:
        code, embeddings = waiting.pop()
        for edge, extended in _extensions(code, embeddings, graphs).items():
            budget -= len(extended)
            if budget < 0:
                raise OverBudgetError
            if len(extended) < support:
                continue
            holders, longer = {graph for graph, _ in extended}, (*code, Step(*edge))
            if len(holders) >= support and _is_minimum(longer):
                found[longer] = holders
                if len(longer) < max_edges:
                    waiting.append((longer, extended))
    return found


def _extensions(code: Code, embeddings: list[_Embedding], graphs: Sequence[LabelledGraph]) -> _Extensions:
    """Rightmost extension: back from the newest vertex to the rightmost path, or forward from that path."""
    if not code:
        return _single_edges(graphs)
    path = _rightmost_path(code)
    newest, least = path[0], code[0].source_label
    joined = {step.source + step.target - newest for step in code if newest in step[:2]}
    open_ends = [vertex for vertex in path[1:] if vertex not in joined]
    extensions: _Extensions = defaultdict(list)
    for number, image in embeddings:
        labels, neighbours = graphs[number].labels, graphs[number].neighbours
        for end in open_ends:
            if (label := neighbours[image[newest]].get(image[end])) is not None:
                extensions[newest, end, labels[image[newest]], label, labels[image[end]]].append(
                    (number, image)
                )
        for start in path:
            for other, label in neighbours[image[start]].items():
                if labels[other] >= least and other not in image:
                    edge = start, newest + 1, labels[image[start]], label, labels[other]
                    extensions[edge].append((number, (*image, other)))
    return extensions


def _single_edges(graphs: Sequence[LabelledGraph]) -> _Extensions:
    extensions: _Extensions = defaultdict(list)
    for number, graph in enumerate(graphs):
        for vertex, neighbours in enumerate(graph.neighbours):
            for other, label in neighbours.items():
                if graph.labels[vertex] <= graph.labels[other]:
                    edge = 0, 1, graph.labels[vertex], label, graph.labels[other]
                    extensions[edge].append((number, (vertex, other)))
    return extensions


def _rightmost_path(code: Code) -> list[int]:
    """From the newest vertex back to the first."""
    parents = {step.target: step.source for step in code if step.is_forward}
    path = [max(parents)]
    while path[-1]:
        path.append(parents[path[-1]])
    return path


def _is_minimum(code: Code) -> bool:
    """Whether no other depth-first search of the same subgraph comes first in DFS lexicographic order."""
    labels = [code[0].source_label, *(step.target_label for step in code if step.is_forward)]
    itself = [LabelledGraph.of(labels, ((step.source, step.target, step.label) for step in code))]
    embeddings: list[_Embedding] = []
    for length, step in enumerate(code):
        extensions = _extensions(code[:length], embeddings, itself)
        if min(extensions, key=_dfs_order) != step:
            return False
        embeddings = extensions[step]
    return True


def _dfs_order(edge: tuple[int, int, int, int, int]) -> tuple[int, ...]:
    source, target, *labels = edge
    return (1, -source, *labels) if target > source else (0, target, *labels)
