"""CSV in which a user's text stays text when a spreadsheet opens it."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import date, time
from typing import TextIO

import msgspec

# Text that already has the guard gets another, so that taking one off is never a mistake.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(?:\.[0-9]+)?")


def write_csv(file: TextIO, headers: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Write to a file opened with newline="". None is an empty cell; a list or a map is JSON."""
    writer = csv.writer(file)
    writer.writerow(map(guarded, headers))
    writer.writerows(map(_cell, row) for row in rows)


def guarded(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def unguarded(cell: str) -> str:
    """The text that `guarded` was given."""
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell


def as_text(value: object) -> str:
    """A value as one cell of a table."""
    if value is None:
        return ""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool | list | tuple | dict):
        return msgspec.json.encode(value).decode()
    return str(value)


def _cell(value: object) -> str:
    return guarded(value) if isinstance(value, str) else as_text(value)
