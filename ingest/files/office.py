"""Workbooks and Word documents."""

import io
import logging
import zipfile
from collections.abc import Iterator
from itertools import islice

from newsloom.ingest.files.file import File, Item, Record, check_size
from newsloom.ingest.files.tables import (
    HEADER_ROWS,
    Cells,
    column_names,
    find_header,
    header_score,
    named_cells,
)

_log = logging.getLogger(__name__)


def read_workbook(file: File) -> Iterator[Item]:
    """Every visible sheet that is a table of articles. A record's position is its row in its sheet."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(_package(file))
    sheets = {
        sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    }
    tops = {
        name: top
        for name, sheet in sheets.items()
        if sheet.start and (top := [*islice(sheet.iter_rows(), HEADER_ROWS)])
    }
    if not tops:
        _log.warning("%s is empty", file.name)
        return
    mapping = file.options.mapping
    headers = {name: find_header(top, mapping) for name, top in tops.items()}
    scores = {name: header_score(tops[name][header], mapping) for name, header in headers.items()}
    best = max(tops, key=lambda name: (scores[name], sheets[name].width))
    for name, header in headers.items():
        if name == best or scores[name] > 1 or tops[name][header] == tops[best][headers[best]]:
            yield from _records(sheets[name].iter_rows(), header)
        else:
            _log.warning("%s: the sheet %r is no table of articles, and was skipped", file.name, name)


def _records(rows: Iterator[Cells], header: int) -> Iterator[Record]:
    names = column_names(next(islice(rows, header, None)))
    for number, cells in enumerate(rows, header + 2):
        if values := named_cells(names, cells):
            yield Record(number, values)


def word_paragraphs(file: File) -> list[str]:
    import docx

    return [paragraph.text for paragraph in docx.Document(_package(file)).paragraphs]


def _package(file: File) -> io.BytesIO:
    """An Office file is a zip, and says beforehand how large its parts are."""
    stream = io.BytesIO(file.content())
    if zipfile.is_zipfile(stream):
        with zipfile.ZipFile(stream) as archive:
            check_size(sum(part.file_size for part in archive.infolist()))
    stream.seek(0)
    return stream
