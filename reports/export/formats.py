"""Tables as CSV, JSON Lines and Parquet. Each writer returns its number of rows, and holds only a few."""

import io
import logging
import pickle
import tempfile
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from typing import IO, Any

import msgspec

from newsloom.core.exports import OVERFLOW
from newsloom.core.spreadsheet import as_text, write_csv
from newsloom.reports.export.table import StreamedTable

_CELL_UNITS = 32_000
"""Excel holds 32,767 UTF-16 units in a cell, and spills the rest of a longer one over the next rows."""
_GROUP_CHARACTERS = 8_000_000

_log = logging.getLogger(__name__)


def write_jsonl(table: StreamedTable, file: IO[bytes]) -> int:
    count = 0
    for row in table.rows:
        file.write(msgspec.json.encode(dict(zip(table.columns, row, strict=True))) + b"\n")
        count += 1
    return count


def write_sheet(table: StreamedTable, file: IO[bytes]) -> int:
    """The rows wait on disk, since the header depends on the longest cells."""
    names, count = list(table.columns), 0
    widths = [1] * len(names)
    with tempfile.TemporaryFile() as spool:
        for row in table.rows:
            cells = list(map(_pieces, row))
            widths = list(map(max, widths, map(len, cells)))
            pickle.dump(cells, spool)
            count += 1
        spool.seek(0)
        more = [(column, piece) for column, width in enumerate(widths) for piece in range(1, width)]
        rows = (
            [*(cell[0] for cell in cells), *(cells[c][p] if p < len(cells[c]) else None for c, p in more)]
            for cells in (pickle.load(spool) for _ in range(count))
        )
        # Excel takes a file without a byte-order mark for the system's legacy encoding.
        text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
        write_csv(text, [*names, *(f"{OVERFLOW}{piece}_{names[column]}" for column, piece in more)], rows)
        text.detach()
    if more:
        long = ", ".join(dict.fromkeys(names[column] for column, _ in more))
        _log.warning("Cells too long for a spreadsheet (in %s) go on in the %s… columns.", long, OVERFLOW)
    return count


def _pieces(value: object) -> list[object]:
    """A value as one cell or, if it is too long for that, as several."""
    if isinstance(value, list):
        value = as_text(value) if value else None
    if not isinstance(value, str):
        return [value]
    pieces: list[object] = []
    text = value
    while len(text) > _CELL_UNITS // 2 and len(text.encode("utf-16")) > 2 * _CELL_UNITS:
        size = _CELL_UNITS if max(text[:_CELL_UNITS]) <= "\uffff" else _CELL_UNITS // 2
        # Readers drop the spaces that a cell starts with, so the next starts on a letter if there is one.
        cut = len(text[: size + 1].rstrip()) - 1
        cut = cut if cut > 0 else size
        pieces.append(text[:cut])
        text = text[cut:]
    return [*pieces, text]


def write_parquet(table: StreamedTable, file: IO[bytes]) -> int:
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    types = {
        str: pa.string(),
        int: pa.int64(),
        float: pa.float64(),
        bool: pa.bool_(),
        date: pa.date32(),
        datetime: pa.timestamp("us", "UTC"),
        list[str]: pa.list_(pa.string()),
    }
    schema = pa.schema([(name, types[kind]) for name, kind in table.columns.items()])
    count = 0
    with ParquetWriter(file, schema, compression="zstd") as writer:
        for rows in _row_groups(table):
            writer.write_batch(pa.record_batch(list(map(list, zip(*rows, strict=True))), schema=schema))
            count += len(rows)
    return count


def _row_groups(table: StreamedTable) -> Iterator[list[Sequence[Any]]]:
    rows: list[Sequence[Any]] = []
    size = 0
    for row in table.rows:
        rows.append(row)
        size += sum(50 + (len(value) if isinstance(value, str) else 0) for value in row)
        if size >= _GROUP_CHARACTERS:
            yield rows
            rows, size = [], 0
    if rows:
        yield rows


WRITERS: dict[str, Callable[[StreamedTable, IO[bytes]], int]] = {
    "csv": write_sheet,
    "jsonl": write_jsonl,
    "parquet": write_parquet,
}
