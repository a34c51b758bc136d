"""CSV and TSV files."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from newsloom.core import limits
from newsloom.ingest.files.file import File, Item, Record, UndecodedError
from newsloom.ingest.files.tables import HEADER_ROWS, column_names, find_header, header_score, named_cells

# The tab comes first so that a single column of headlines keeps its commas.
_SEPARATORS = "\t,;|"
_QUOTE_FAULT = 'a quote is not closed, or not doubled inside its field; close it, or write it as ""'


class _Lines:
    """Lines for csv.reader. Those that a broken row swallowed can be handed back, to be read as rows."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._returned: deque[str] = deque()
        self.row: list[str] = []
        self.number = 1
        self.in_broken_row = False

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        self.row.append(self._returned.popleft() if self._returned else next(self._lines))
        return self.row[-1]

    def start_row(self) -> None:
        self.number += len(self.row)
        self.row = []

    def keep_first_line_only(self) -> None:
        self._returned.extendleft(reversed(self.row[1:]))
        del self.row[1:]


def read(file: File) -> Iterator[Item]:
    csv.field_size_limit(limits.RECORD_CHARS)
    separator, header_line, header = _layout(file)
    file.check_decoded("".join(header))
    names = column_names(header)
    lines = _Lines(file.lines())
    lines.row = [*islice(lines, header_line)]
    while True:
        lines.start_row()
        try:
            cells = _next_row(lines, separator, len(names))
            if cells is None:
                return
            file.check_decoded("".join(cells))
            if values := named_cells(names, cells):
                yield Record(lines.number, values)
        except (csv.Error, UndecodedError) as error:
            yield file.reject(lines.number, error)


def best_score(file: File) -> int:
    """How many fields the file's likeliest header names."""
    return header_score(_layout(file)[2], file.options.mapping)


def _layout(file: File) -> tuple[str, int, list[str]]:
    """The separator that gives the best header, the header's last line, and its cells."""
    head = re.split(r"(?<=\n)", re.sub(r"\r\n?", "\n", file.head_text()))
    layouts = []
    for separator in _SEPARATORS:
        reader = csv.reader(head, delimiter=separator, skipinitialspace=True)
        rows = [(reader.line_num, cells) for cells in islice(reader, HEADER_ROWS)]
        layouts.append((separator, *rows[find_header([cells for _, cells in rows], file.options.mapping)]))
    scores = [header_score(header, file.options.mapping) for _, _, header in layouts]
    if max(scores):
        return layouts[scores.index(max(scores))]
    # Prose has commas too, so the earliest header is likelier than the widest.
    return min(layouts, key=lambda layout: (len(layout[2]) < 2, layout[1], -len(layout[2])))


def _next_row(lines: _Lines, separator: str, width: int) -> list[str] | None:
    """Raises csv.Error for a row that does not fit the header, having used up only its first line."""
    cells, fault = None, _QUOTE_FAULT
    with suppress(csv.Error):
        cells = next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), None)
        if cells is None or not "".join(cells).strip():
            return cells
    if cells and not _swallowed_rows(lines.row, separator, width):
        # Some programs leave out the empty fields at the end of a row; so does the tail of a broken one.
        shortest = width if lines.in_broken_row or len(lines.row) > 1 else width // 2 + 1
        if len(cells) >= shortest and not "".join(cells[width:]).strip():
            lines.in_broken_row = False
            return cells
        fault = f"it has {len(cells)} fields where the header has {width}; check its quotes and separators"
    lines.in_broken_row = lines.in_broken_row or len(lines.row) > 1
    lines.keep_first_line_only()
    # Most programs write TSV without any quoting, so that a quote there is part of the text.
    if separator == "\t" and len(cells := lines.row[0].split("\t")) == width:
        return cells
    raise csv.Error(fault)


def _swallowed_rows(row: list[str], separator: str, width: int) -> bool:
    """Whether two stray quotes made one field of lines that are each a whole row."""
    if len(row) < 2 or width < (2 if separator == "\t" else 3):
        return False
    # A comma in prose has a space after it.
    return all(line.count(separator) - line.count(f"{separator} ") == width - 1 for line in row)
