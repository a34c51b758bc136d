"""Put a report in place of the previous one, in a folder that may also hold the user's own files."""

import shutil
from collections.abc import Iterable
from pathlib import Path

import msgspec

from newsloom.core.errors import InputError
from newsloom.core.exports import REPORT_MANIFEST
from newsloom.core.writing import write_whole
from newsloom.reports.links import FRONT_PAGE, PAGES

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
        return msgspec.json.decode((folder / REPORT_MANIFEST).read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError):
        return Manifest()


def publish(folder: Path, front_page: str, pages: Iterable[tuple[str, str]], revision: int | None) -> Path:
    """Write everything aside, then rename it into place, so that a failure leaves the old report whole.

    `pages` gives each name and text in turn: those of a large archive would not fit in memory together.
    """
    try:
        (folder / STAGING / PAGES).mkdir(parents=True, exist_ok=True)
        staged = {name: _stage(folder, PAGES + name, text) for name, text in pages}
        # New pages first and the front page last, so that no link is ever without its page.
        changed = sorted((PAGES + n for n in staged if staged[n]), key=lambda name: (folder / name).exists())
        changed += [FRONT_PAGE] if _stage(folder, FRONT_PAGE, front_page) else []
        _replace(folder, changed, Manifest(revision, frozenset(staged)))
    except OSError as error:
        raise InputError(
            f"The report cannot be written to {folder}: {error.strerror}. Name another folder with --out."
        ) from error
    finally:
        shutil.rmtree(folder / STAGING, ignore_errors=True)
    return folder / FRONT_PAGE


def _stage(folder: Path, name: str, text: str) -> bool:
    """Write a file aside unless the report already has it as it is, and say whether it was written."""
    path, content = folder / name, text.encode()
    if path.exists():
        if not _is_signed(old := path.read_bytes()):
            raise InputError(f"{path} is not a page of a report. Move it, or name another folder with --out.")
        if old == content:
            return False
    (folder / STAGING / name).write_bytes(content)
    return True


def _replace(folder: Path, staged: Iterable[str], manifest: Manifest) -> None:
    previous = read_manifest(folder)
    (folder / PAGES).mkdir(exist_ok=True)
    # Listed before they appear, so that the next report clears up after one that was killed.
    _write_manifest(folder, Manifest(previous.revision, previous.pages | manifest.pages))
    for name in staged:
        (folder / STAGING / name).replace(folder / name)
    _remove(folder / PAGES, previous.pages - manifest.pages)
    _write_manifest(folder, manifest)


def _remove(pages: Path, names: Iterable[str]) -> None:
    for path in set(pages.iterdir()) & {pages / name for name in names}:
        if path.is_file() and _is_signed(path.read_bytes()):
            path.unlink()


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    write_whole(folder / REPORT_MANIFEST, msgspec.json.encode(manifest, order="sorted"))


def _is_signed(content: bytes) -> bool:
    return SIGNATURE in content[:200]
