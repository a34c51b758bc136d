"""From paths to streams of articles."""

import json
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeVar

from newsloom.core.articles import STANDARD_INPUT, Input, Rejection, Row
from newsloom.core.errors import InputError
from newsloom.core.exports import REPORT_MANIFEST, is_manifest, sha256_of
from newsloom.core.settings import FILE_NAME, Settings
from newsloom.ingest.clean import language_code
from newsloom.ingest.files.exported import restored
from newsloom.ingest.files.file import File, suffix_of
from newsloom.ingest.files.formats import SUFFIXES, detect_format, reader
from newsloom.ingest.files.options import ReadOptions
from newsloom.ingest.files.records import ColumnUse, to_rows

_log = logging.getLogger(__name__)

STDIN = "-"

T = TypeVar("T")


@dataclass(slots=True)
class Reading:
    """One input. Its format and columns are known once its rows have been read."""

    path: Path | None
    """None for standard input."""
    options: ReadOptions
    settings: Settings
    format: str | None = None
    use: ColumnUse = field(default_factory=ColumnUse)

    @property
    def name(self) -> str:
        # A file's name need not be valid Unicode, and the graph's strings must be.
        return os.fsencode(self.path).decode(errors="replace") if self.path else STANDARD_INPUT

    def rows(self) -> Iterator[Row | Rejection]:
        return _guarded(self.name, self._rows)

    def _rows(self) -> Iterator[Row | Rejection]:
        with _on_disk(self.path) as path:
            file = File(self.name, path, self.options, self.settings)
            self.format = detect_format(file)
            if self.format is None:
                _log.warning("%s is empty", self.name)
                return
            read, is_sheet = reader(self.format), self.format in ("csv", "tsv", "xlsx")
            yield from to_rows(
                file, lambda: restored(_guarded(self.name, lambda: read(file)), is_sheet=is_sheet), self.use
            )


def read_inputs(paths: Sequence[str | Path], options: ReadOptions, settings: Settings) -> Iterator[Input]:
    """The files, the files under the folders, and standard input for "-". A missing path raises at once."""
    chosen = json.dumps({name: value for name, value in asdict(options).items() if value}, ensure_ascii=False)
    # The hash takes a pass of its own, as readers seek and start again. That is little beside the analysis.
    return (
        Input(reading.name, reading.rows(), sha256_of(reading.path) if reading.path else None, chosen)
        for reading in find_inputs(paths, options, settings)
    )


def find_inputs(paths: Sequence[str | Path], options: ReadOptions, settings: Settings) -> list[Reading]:
    if options.lang and not language_code(options.lang):
        raise InputError(f"--lang does not know {options.lang!r}; use a two-letter code such as en")
    found: list[Path | None] = []
    for given in paths:
        path = Path(os.path.expanduser(given))  # noqa: PTH111 - Path's raises on a file called ~$news.xlsx
        if str(given) == STDIN:
            found.append(None)
        elif not given or not path.exists():
            raise InputError(f"{given}: there is no such file or folder; check the path")
        elif is_manifest(path.name):
            _log.warning("%s describes an export, holds no articles, and was skipped", given)
        elif path.is_dir():
            found.extend(_files_under(path.resolve()))
        else:
            found.append(path.resolve() if path.is_file() else path.absolute())
    return [Reading(path, options, settings) for path in dict.fromkeys(found)]


def _files_under(folder: Path) -> list[Path]:
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda error: files.append(Path(error.filename))):
        folders[:] = [name for name in folders if not _is_hidden(name) and not _is_ours(Path(parent, name))]
        files.extend(Path(parent, name) for name in names if not (_is_hidden(name) or is_manifest(name)))
    known = {path for path in files if path.is_dir() or (suffix_of(path) in SUFFIXES and path.is_file())}
    if skipped := sorted(path.name for path in files if path not in known):
        examples = ", ".join(skipped[:3])
        _log.warning(
            "%s: skipped %d of unknown type (%s); name a file to read it", folder, len(skipped), examples
        )
    if not files:
        _log.warning("%s holds no files", folder)
    return [path.resolve() for path in sorted(known)]


def _is_hidden(name: str) -> bool:
    """Also the lock file of an open Office document, and what macOS adds to a zip."""
    return name.startswith((".", "~$", "__MACOSX"))


def _is_ours(folder: Path) -> bool:
    """The pages of a report would otherwise be read as news."""
    for marker, kind in ((FILE_NAME, "workspace"), (REPORT_MANIFEST, "report")):
        if os.path.isfile(folder / marker):  # noqa: PTH113 - Path.is_file raises on an unreadable folder
            _log.warning("%s is a newsloom %s, and was skipped", folder, kind)
            return True
    return False


@contextmanager
def _on_disk(path: Path | None) -> Iterator[Path]:
    """Standard input and pipes are copied to a file, because readers look ahead and start again."""
    if path and path.is_file():
        yield path
        return
    with tempfile.TemporaryDirectory(prefix="newsloom-", ignore_cleanup_errors=True) as folder:
        copy = Path(folder, path.name if path else "input")
        with copy.open("wb") as target, path.open("rb") if path else nullcontext(sys.stdin.buffer) as source:
            shutil.copyfileobj(source, target)
        yield copy


def _guarded(name: str, read: Callable[[], Iterable[T]]) -> Iterator[T | Rejection]:
    """Ends a stream that breaks with a rejection, so that earlier records and other files are kept."""
    try:
        yield from read()
    except InputError as error:
        yield Rejection(name, None, str(error))
    except Exception as error:  # Each format's library has errors of its own for a damaged file.
        _log.debug("reading %s failed", name, exc_info=True)
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        yield Rejection(name, None, f"it cannot be read ({cause}); check the file, or name its --format")
