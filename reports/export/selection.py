"""The articles that an export is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from newsloom.core.batches import batched
from newsloom.core.progress import Progress
from newsloom.core.results import Period
from newsloom.cypher.graph import Graph

_BATCH = 250


@dataclass(frozen=True, slots=True)
class Chosen:
    graph: Graph
    progress: Progress
    keys: list[str]
    """In the order of their files."""
    originals: set[str]
    """One key for an original and its copies: the original's own, unless that is not chosen."""

    @classmethod
    def of(cls, graph: Graph, progress: Progress, period: Period, within: list[str] | None) -> Self:
        (found,) = graph.read("export/keys", within=within, since=period.since, until=period.until)
        standing: dict[str, str] = {}
        for key, original in zip(found["keys"], found["originals"], strict=True):
            if key == original or original not in standing:
                standing[original] = key
        return cls(graph, progress, found["keys"], set(standing.values()))

    def batches(self, task: str) -> Iterator[list[str]]:
        with self.progress.task(task, len(self.keys)) as advance:
            for batch in batched(self.keys, _BATCH):
                yield batch
                advance(len(batch))
