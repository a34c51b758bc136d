"""The processes that run the language pass."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import psutil
from loky import cpu_count, get_reusable_executor

from newsloom.core.articles import Article
from newsloom.core.collector import collect_rarely
from newsloom.core.errors import NewsloomError
from newsloom.core.settings import Settings

_MOST_BY_DEFAULT = 6  # past this the one writer is the limit, and each worker holds 300 MB
_IDLE_SECONDS = 60
_ENVIRONMENT = {
    **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    # loky takes 300 MB of growth for a leak and restarts the worker, which then loads its models again.
    "LOKY_MAX_MEMORY_LEAK_SIZE": "2e9",
}


class Workers:
    """loky, unlike multiprocessing, does not run the user's script again in each spawned process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.count = settings.ingest.workers or min(cpu_count(), _MOST_BY_DEFAULT)

    def warm_up(self) -> None:
        """Have the workers import spaCy, which takes seconds, while the caller waits for something else."""
        for _ in range(self.count):
            self._executor().submit(_import_spacy)

    def analyse(self, articles: Sequence[Article]) -> Future[list[dict[str, Any]]]:
        return self._executor().submit(_analyse, articles, self._settings)

    def _executor(self) -> Executor:
        executor: Executor = get_reusable_executor(
            self.count, timeout=_IDLE_SECONDS, initializer=_prepare, initargs=(os.getpid(),), env=_ENVIRONMENT
        )
        return executor


@contextmanager
def explaining_dead_workers() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool as error:
        raise NewsloomError(
            "A worker process was killed, probably for lack of memory. What was stored is kept: "
            "lower ingest.workers in newsloom.toml and run the command again."
        ) from error


def _import_spacy() -> None:
    import_module("spacy")


def _analyse(articles: Sequence[Article], settings: Settings) -> list[dict[str, Any]]:
    from newsloom.ingest.rows import contents

    return contents(articles, settings)


def _prepare(parent: int) -> None:
    # spaCy imports torch if it can: seconds and hundreds of megabytes, for nothing that is used here.
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_die_with, args=(psutil.Process(parent),), daemon=True).start()


def _die_with(parent: psutil.Process) -> None:
    parent.wait()
    os._exit(1)
