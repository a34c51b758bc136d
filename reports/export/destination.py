"""Putting an export and its manifest in place, whole, and over nothing that would be lost."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

import msgspec

from newsloom.core.errors import InputError
from newsloom.core.exports import MANIFEST_SUFFIX, Exported, sha256_of
from newsloom.core.writing import replacing
from newsloom.cypher.graph import Row


class _Earlier(msgspec.Struct):
    sha256: str


def check_destination(path: Path, inputs: Iterable[str], *, force: bool) -> None:
    """Without `force`, only an export that nobody has changed may be replaced. An input never is."""
    for name in inputs:
        with suppress(OSError, ValueError):
            if str(path) == name or (path.exists() and path.samefile(name)):
                raise InputError(f"{path} is one of this workspace's inputs. Name another file.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a file. Name one.")
    if path.exists() and not force and _exported_hash(path) != sha256_of(path):
        raise InputError(
            f"{path} exists, and is not an export as newsloom left it. Name another file, or give --force."
        )


def publish(path: Path, write: Callable[[IO[bytes]], int], manifest: Row) -> Exported:
    try:
        with replacing(_manifest_of(path)) as described, replacing(path) as staged:
            with staged.open("wb") as file:
                rows = write(file)
                file.flush()
                os.fsync(file.fileno())
            whole = {"file": path.name, "sha256": sha256_of(staged), "rows": rows} | manifest
            described.write_bytes(msgspec.json.format(msgspec.json.encode(whole), indent=2) + b"\n")
    except OSError as error:
        raise InputError(
            f"{path} cannot be written: {error.strerror or error}. "
            "Close it if it is open, or name another file."
        ) from error
    return Exported(path, _manifest_of(path), rows)


def _manifest_of(path: Path) -> Path:
    return path.with_name(path.name + MANIFEST_SUFFIX)


def _exported_hash(path: Path) -> str:
    try:
        return msgspec.json.decode(_manifest_of(path).read_bytes(), type=_Earlier).sha256
    except (OSError, msgspec.DecodeError):
        return ""
