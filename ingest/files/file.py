"""An input file, which its reader sees unpacked and within the limits."""

import gzip
import io
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from newsloom.core import limits
from newsloom.core.articles import Rejection, Row
from newsloom.core.errors import InputError
from newsloom.core.settings import Settings
from newsloom.ingest.files.options import ReadOptions

_HEAD_BYTES = 2**18


class Record(NamedTuple):
    """Named values that have yet to be mapped to an article's fields."""

    position: int
    values: Mapping[str, object]
    exported: Mapping[str, str] | None = None
    """What newsloom added to the row, if it wrote it."""


Item = Record | Row | Rejection


class UndecodedError(InputError):
    """Text is not in the encoding that it was read in."""


class CutShortError(InputError):
    """Stands in for EOFError, which warcio takes for the end of a whole archive."""

    def __init__(self) -> None:
        super().__init__("it is cut short, and the rest is missing; download or export it again")


class _BoundedGzip(gzip.GzipFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._limit = max(limits.RECORD_CHARS, limits.EXPANSION * path.stat().st_size)

    def read(self, size: int | None = -1) -> bytes:
        """What precedes a cut is returned first, and the next call raises."""
        blocks: list[bytes] = []
        left = sys.maxsize if size is None or size < 0 else size
        try:
            while left and (block := self.read1(min(left, limits.MIB))):
                blocks.append(block)
                left -= len(block)
        except CutShortError:
            if not blocks:
                raise
        return b"".join(blocks)

    def read1(self, size: int = -1) -> bytes:
        try:
            block = super().read1(size)
        except EOFError:
            raise CutShortError from None
        if self.tell() > self._limit:
            raise InputError(
                f"it unpacks to over {limits.EXPANSION} times its size; unpack it yourself first"
            )
        return block


@dataclass(frozen=True, slots=True)
class File:
    name: str
    path: Path
    options: ReadOptions
    settings: Settings

    @property
    def suffix(self) -> str:
        return suffix_of(self.path)

    @property
    def is_packed(self) -> bool:
        with self.path.open("rb") as stream:
            return stream.read(2) == b"\x1f\x8b"

    def open(self) -> io.BufferedIOBase:
        return _BoundedGzip(self.path) if self.is_packed else self.path.open("rb")

    def head(self) -> bytes:
        with self.open() as stream:
            return stream.read(_HEAD_BYTES)

    def head_text(self) -> str:
        return self.head().decode(self._encoding(), "replace").removeprefix("\ufeff")

    def content(self, limit: int = limits.WHOLE_BYTES) -> bytes:
        with self.open() as stream:
            # The second read is what raises if the first one stopped at a cut.
            content = stream.read(limit) + stream.read(1)
        check_size(len(content), limit)
        return content

    def open_text(self) -> IO[str]:
        """Bytes that cannot be decoded are left for `check_decoded`, so that they cost only their record."""
        encoding = self._encoding()
        return io.TextIOWrapper(self.open(), encoding, "surrogateescape")  # type: ignore[type-var]

    def lines(self) -> Iterator[str]:
        with self.open_text() as stream:
            while line := stream.readline(limits.RECORD_CHARS + 1):
                if len(line) > limits.RECORD_CHARS:
                    raise InputError(
                        f"a line is over the limit of {limits.RECORD_CHARS:,} characters; split it"
                    )
                # Files that were joined together have a byte-order mark at each seam.
                yield line.removeprefix("\ufeff")

    def text(self) -> str:
        text = self.content().decode(self._encoding(), "surrogateescape").removeprefix("\ufeff")
        self.check_decoded(text)
        return text

    def check_decoded(self, text: str) -> None:
        try:
            text.encode()
        except UnicodeEncodeError:
            raise UndecodedError(
                f"it is not {self.options.encoding or 'UTF-8'} text; name its encoding with --encoding "
                "(cp1252 for Western Windows, gb18030 for Chinese)"
            ) from None

    def reject(self, position: int | None, cause: object) -> Rejection:
        return Rejection(self.name, position, " ".join(str(cause).split()))

    def _encoding(self) -> str:
        from w3lib.encoding import read_bom

        return read_bom(self.head())[0] or self.options.encoding or "utf-8"


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def check_size(size: int, limit: int = limits.WHOLE_BYTES) -> None:
    if size > limit:
        raise InputError(f"it is over the limit of {limit // limits.MIB} MiB, unpacked; split it")
