"""What CSV files and worksheets share: a header somewhere near the top, and rows under it."""

import re
from collections.abc import Mapping, Sequence

from newsloom.ingest.files.columns import has_prose, plan_columns
from newsloom.ingest.files.values import as_text

HEADER_ROWS = 50
"""How far down the header may be."""

_INDEX_COLUMN = re.compile(r"Unnamed: [\d.]+")

Cells = Sequence[object]


def header_score(cells: Cells, mapping: Mapping[str, str]) -> int:
    """How many fields a row names, if a title or a text is among them."""
    plan = plan_columns((cell for cell in cells if isinstance(cell, str) and len(cell) < 100), mapping)
    return len(plan) if has_prose(plan) else 0


def find_header(rows: Sequence[Cells], mapping: Mapping[str, str]) -> int:
    """The index of the row that names most fields, else of the first of full width."""
    scores = [header_score(row, mapping) for row in rows]
    best = scores.index(max(scores))
    widths = [sum(1 for cell in row if as_text(cell)) for row in rows]
    widest = widths.index(max(widths))
    if scores[best] > 1:
        return best
    # One word is thin evidence: it may be a note above the table, or a value in it.
    named = [index for index in range(widest + 1) if scores[index]]
    return named[-1] if named else widest


def column_names(header: Cells) -> list[str]:
    """Unique names; empty for a column without one, such as the row numbers that pandas and R write."""
    names: list[str] = []
    for number, cell in enumerate(header, 1):
        name = "" if _INDEX_COLUMN.fullmatch(as_text(cell)) else as_text(cell)
        names.append(f"{name} {number}" if name and name.lower() in map(str.lower, names) else name)
    return names


def named_cells(names: Sequence[str], cells: Cells) -> dict[str, object] | None:
    """None for a row that is no record: an empty one, or the header again where two files were joined."""
    values: dict[str, object] = dict.fromkeys(filter(None, names))
    for number, (name, cell) in enumerate(zip(names, cells, strict=False), 1):
        if name:
            values[name] = cell
        elif as_text(cell) and any(names[:number]):
            values[f"column {number}"] = cell
    return None if all(as_text(cell) in ("", name) for name, cell in values.items()) else values
