"""What the listing commands share: their options, and printing as a table, JSON or CSV."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import click

from newsloom.cli.terminal import one_line, say

if TYPE_CHECKING:
    from newsloom.core.results import Table
    from newsloom.workspace import Workspace

Command = TypeVar("Command", bound=Callable[..., Any])

TABLE_ROWS = 20
LONG_TABLE_ROWS = 200
"""For counts and queries, whose rows are short."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV instead of a table.")


def period_options(command: Command) -> Command:
    command = click.option("--until", metavar="DAY", help="The last day, included.")(command)
    return click.option("--since", metavar="DAY", help="The first day: 2025-03-14, or 7d for a week ago.")(
        command
    )


topic_option = click.option("--topic", metavar="NAME", help="Only what touches this topic of the settings.")


def listing_options(command: Command) -> Command:
    """--since, --until, --limit and --json."""
    help_text = f"At most this many.  [default: {TABLE_ROWS} in a table, all in JSON]"
    return period_options(
        click.option("--limit", type=click.IntRange(min=0), help=help_text)(json_option(command))
    )


def filter_options(command: Command) -> Command:
    """--entity, --source, --lang and --topic."""
    for flag, name, metavar, help_text in [
        ("--lang", "languages", "CODE", "In this language. Repeat it for any of several."),
        ("--source", "sources", "NAME", "From this source. Repeat it for any of several."),
        (
            "--entity",
            "entities",
            "NAME",
            "Mentioning this, under any of its names. Repeat it for all of several.",
        ),
    ]:
        command = click.option(flag, name, multiple=True, metavar=metavar, help=help_text)(command)
    return topic_option(command)


def check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")


def row_limit(limit: int | None, as_json: bool) -> int | None:
    return TABLE_ROWS if limit is None and not as_json else limit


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
