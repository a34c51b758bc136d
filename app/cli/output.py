"""Printing results as a table, JSON or CSV."""

import io
import os
import sys
from collections.abc import Iterable, Sequence
from datetime import date, datetime, tzinfo
from typing import TYPE_CHECKING, Literal

import click

from newsloom.cli.terminal import one_line, say

if TYPE_CHECKING:
    from newsloom.core.results import Table
    from newsloom.workspace import Workspace


LONG_TABLE_ROWS = 200
"""For counts and queries, whose rows are short."""


def when(moment: date | None, zone: tzinfo | None = None) -> str:
    """A day, or a time to the minute: in the `zone` if one is given."""
    if isinstance(moment, datetime):
        return f"{moment.astimezone(zone) if zone else moment:%Y-%m-%d %H:%M}"
    return moment.isoformat() if moment else ""


def print_json(value: object) -> None:
    """Print dataclasses, dates, paths and plain values."""
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(value, enc_hook=os.fspath), indent=2).decode())


def print_csv(headers: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    from newsloom.core.spreadsheet import write_csv

    text = io.StringIO(newline="")
    write_csv(text, headers, rows)
    # As bytes, since Windows would turn each \r\n into \r\r\n.
    click.echo(text.getvalue().encode(errors="backslashreplace"), nl=False)


def print_rows(table: "Table", *, as_json: bool, as_csv: bool, whole: bool, empty: str) -> None:
    """Unless the `whole` is wanted, a table on the screen stops after a few screens."""
    if as_json:
        print_json(table)
    elif as_csv:
        print_csv(table.columns, (row.values() for row in table))
    else:
        shown = table if whole else table[:LONG_TABLE_ROWS]
        print_table(table.columns, [list(map(_readable, row.values())) for row in shown], empty=empty)
        if len(shown) < len(table):
            say(f"These are the first {len(shown)} rows. --csv and --json give all of them.")


def _readable(value: object) -> object:
    match value:
        case bool():
            return str(value).lower()
        case float():
            return float(f"{value:.4g}") if abs(value) < 100 else round(value, 1)
        case list():
            return ", ".join(
                f"[{_readable(item)}]" if isinstance(item, list) else str(_readable(item)) for item in value
            )
        case dict():
            return "{" + ", ".join(f"{key}: {_readable(item)}" for key, item in value.items()) + "}"
    return value


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str) -> None:
    """Print a table, or say `empty` on standard error. Long text wraps; ids, dates and numbers stay whole."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    if not rows:
        say(empty)
        return
    cells = [["" if value is None else one_line(str(value)) for value in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, header in enumerate(headers):
        numeric = all(isinstance(row[index], int | float | None) for row in rows)
        brief = all(len(row[index]) <= 24 for row in cells)
        justify: Literal["left", "right"] = "right" if numeric else "left"
        table.add_column(Text(one_line(header)), justify=justify, no_wrap=brief, overflow="fold")
    for row in cells:
        table.add_row(*map(Text, row))
    Console(width=None if sys.stdout.isatty() else 400).print(table)


def warn_if_stale(workspace: "Workspace", analysis: str) -> None:
    if workspace.awaiting_analysis([analysis]):
        say(f"Newer articles await analysis: run `newsloom analyze` to bring the {analysis} up to date.")
