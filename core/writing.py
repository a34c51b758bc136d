"""Writing a file so that a reader, or a crash, finds the old one or the new one and never a part."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield an empty file to fill, which takes the place of `path` unless the block fails.

    Missing folders are made. Only its owner can read a `private` file, from the start.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # In the same folder, because a rename cannot cross file systems.
    aside = path.with_name(f".newsloom-{secrets.token_hex(4)}.tmp")
    aside.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        yield aside
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    with replacing(path, private=private) as aside:
        aside.write_bytes(content)
