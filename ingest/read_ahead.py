"""Keeping the workers busy with the next batches while the caller writes one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from typing import TypeVar

from newsloom.core.articles import Article
from newsloom.ingest.rows import Content
from newsloom.ingest.workers import Workers

Batch = TypeVar("Batch")


def read_ahead(
    workers: Workers, batches: Iterable[Batch], articles_of: Callable[[Batch], Sequence[Article]]
) -> Iterator[tuple[Batch, list[Content]]]:
    """Each batch in turn, with what the language pass found in its articles."""
    ahead: deque[tuple[Batch, Future[list[Content]] | None]] = deque()

    def oldest() -> tuple[Batch, list[Content]]:
        batch, contents = ahead.popleft()
        return batch, contents.result() if contents else []

    try:
        for batch in batches:
            articles = articles_of(batch)
            # An ingest that finds nothing new starts no process.
            ahead.append((batch, workers.analyse(articles) if articles else None))
            if len(ahead) > workers.count + 1:
                yield oldest()
        while ahead:
            yield oldest()
    finally:
        for _, abandoned in ahead:
            if abandoned:
                abandoned.cancel()
