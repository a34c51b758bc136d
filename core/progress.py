"""How long work tells its caller where it is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


class Progress:
    """Shows nothing. The CLI overrides it with progress bars."""

    @contextmanager
    def task(self, description: str, total: int | None = None) -> Iterator[Advance]:
        """Frame one piece of work, and yield a function to call with each number of units done."""
        yield lambda _units: None


SILENT = Progress()
