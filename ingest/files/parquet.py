"""Parquet files."""

from collections.abc import Iterator

import pyarrow as pa
from pyarrow.parquet import ParquetFile

from newsloom.ingest.files.columns import flatten
from newsloom.ingest.files.file import File, Item, Record

_BATCH = 256


def read(file: File) -> Iterator[Item]:
    with file.open() as stream:
        # Parquet is read from its end, and gzip can only go forward.
        table = ParquetFile(pa.BufferReader(file.content()) if file.is_packed else stream)
        columns = [name for name in table.schema_arrow.names if not name.startswith("__index_level_")]
        rows = (row for batch in table.iter_batches(_BATCH, columns=columns) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield Record(number, flatten(row))
