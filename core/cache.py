"""The per-user cache of downloads, shared by all workspaces."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


def cache_dir() -> Path:
    return Path(os.environ.get("NEWSLOOM_CACHE") or user_cache_path("newsloom", appauthor=False)).absolute()


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return the cache's folder `name`, having `fill` make its contents the first time.

    The folder appears by a rename, so an interrupted download is never mistaken for a finished one.
    """
    folder = cache_dir() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{name}.lock")):
        if not folder.is_dir():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                partial = Path(scratch, name)
                partial.mkdir()
                fill(partial)
                partial.rename(folder)
    return folder
