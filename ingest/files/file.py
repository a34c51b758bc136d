"""An input file, which its reader sees unpacked and within the limits."""

import gzip
import io
import re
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
_UNDECODED = re.compile("[\udc80-\udcff]")


class Record(NamedTuple):
    """Named values that have yet to be mapped to an article's fields."""

    position: int
    values: Mapping[str, object]


Item = Record | Row | Rejection


class UndecodedError(InputError):
    """Text is not in the encoding that it was read in."""


class _BoundedGzip(gzip.GzipFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._limit = max(limits.RECORD_CHARS, limits.EXPANSION * path.stat().st_size)

    def read(self, size: int | None = -1) -> bytes:
        return self._checked(super().read(size))

    def read1(self, size: int = -1) -> bytes:
        return self._checked(super().read1(size))

    def _checked(self, data: bytes) -> bytes:
        if self.tell() > self._limit:
            raise InputError(
                f"it unpacks to over {limits.EXPANSION} times its size; unpack it yourself first"
            )
        return data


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
        """The first bytes. A file that breaks within them is left for its reader to report."""
        head = b""
        with self.open() as stream:
            try:
                while len(head) < _HEAD_BYTES and (block := stream.read1(_HEAD_BYTES)):
                    head += block
            except EOFError:
                if not head:
                    raise
        return head

    def head_text(self) -> str:
        return self.head().decode(self._encoding(), "replace").removeprefix("\ufeff")

    def content(self, limit: int = limits.WHOLE_BYTES) -> bytes:
        with self.open() as stream:
            content = stream.read(limit + 1)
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
        if not text.isascii() and _UNDECODED.search(text):
            raise UndecodedError(
                f"it is not {self.options.encoding or 'UTF-8'} text; name the file's encoding with --encoding "
                "(cp1252 for Western Windows, gb18030 for Chinese)"
            )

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
