"""Running a coroutine from ordinary code, also in a notebook, whose own thread already has an event loop."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")

_LOOKUP_THREADS = 64  # Names are resolved in threads, and a dead name server holds one for many seconds.
_PARTING_SECONDS = 2


class Background(Generic[T]):
    """Runs in a thread of its own, and is cancelled when the `with` block is left."""

    def __init__(self, coroutine: Coroutine[Any, Any, T]) -> None:
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(_LOOKUP_THREADS))
        self._task = self._loop.create_task(coroutine)
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(_PARTING_SECONDS)
        if not self._thread.is_alive():
            self._loop.close()

    def result(self) -> T:
        while self._thread.is_alive():
            self._thread.join(0.5)  # Windows delivers no Ctrl-C during an endless wait.
        return self._task.result()

    def _run(self) -> None:
        self._loop.run_until_complete(asyncio.wait([self._task]))
        tasks = {self._task, *asyncio.all_tasks(self._loop)}
        for task in tasks:
            task.cancel()
        self._loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))
