"""Put a report in place of the previous one, in a folder that may also hold the user's own files."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from newsloom.core.errors import InputError
from newsloom.core.writing import write_whole
from newsloom.reports.links import FRONT_PAGE, PAGES

MANIFEST = ".newsloom-report.json"
STAGING = ".newsloom-staging"
SIGNATURE = b"Written by newsloom, which will replace this file."
"""Every file of a report says this near its start. One that does not is the user's."""


class Manifest(msgspec.Struct, frozen=True):
    revision: int | None = None
    """The revision of the events that the report shows."""
    pages: frozenset[str] = frozenset()
    """The names in the folder of pages. A copy that the user made of one is signed, but not listed."""


def read_manifest(folder: Path) -> Manifest:
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError):
        return Manifest()


def publish(folder: Path, front_page: str, pages: Mapping[str, str], revision: int | None) -> Path:
    """Write everything aside, then rename it into place, so that a failure leaves the old report whole."""
    files = {PAGES + name: text for name, text in pages.items()} | {FRONT_PAGE: front_page}
    try:
        _replace(folder, _changed(folder, files), Manifest(revision, frozenset(pages)))
    except OSError as error:
        raise InputError(
            f"The report cannot be written to {folder}: {error.strerror}. Name another folder with --out."
        ) from error
    finally:
        shutil.rmtree(folder / STAGING, ignore_errors=True)
    return folder / FRONT_PAGE


def _changed(folder: Path, files: Mapping[str, str]) -> dict[str, bytes]:
    """The files to write, in an order that never leaves a link without its page: new ones first."""
    new: dict[str, bytes] = {}
    altered: dict[str, bytes] = {}
    for name, text in files.items():
        path, content = folder / name, text.encode()
        if not path.exists():
            (altered if name == FRONT_PAGE else new)[name] = content
        elif not _is_signed(old := path.read_bytes()):
            raise InputError(f"{path} is not a page of a report. Move it, or name another folder with --out.")
        elif old != content:
            altered[name] = content
    return new | altered


def _replace(folder: Path, files: Mapping[str, bytes], manifest: Manifest) -> None:
    previous = read_manifest(folder)
    for parent in (folder / STAGING / PAGES, folder / PAGES):
        parent.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / STAGING / name).write_bytes(content)
    # Listed before they appear, so that the next report clears up after one that was killed.
    _write_manifest(folder, Manifest(previous.revision, previous.pages | manifest.pages))
    for name in files:
        (folder / STAGING / name).replace(folder / name)
    _remove(folder / PAGES, previous.pages - manifest.pages)
    _write_manifest(folder, manifest)


def _remove(pages: Path, names: Iterable[str]) -> None:
    for path in set(pages.iterdir()) & {pages / name for name in names}:
        if path.is_file() and _is_signed(path.read_bytes()):
            path.unlink()


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    write_whole(folder / MANIFEST, msgspec.json.encode(manifest, order="sorted"))


def _is_signed(content: bytes) -> bool:
    return SIGNATURE in content[:200]
