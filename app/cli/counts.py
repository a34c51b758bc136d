"""`newsloom counts`."""

from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import (
    check_one_format,
    csv_option,
    filter_options,
    json_option,
    limit_option,
    period_options,
    typed_query,
)
from newsloom.cli.output import LONG_TABLE_ROWS, print_rows

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.argument("words", nargs=-1, metavar="[QUERY]")
@click.option(
    "--by",
    default="week",
    show_default=True,
    metavar="A,B",
    help="day, week, month or year; source, group, language; or a column of your file.",
)
@filter_options
@click.option("--originals", is_flag=True, help="Leave reprints out of every figure.")
@period_options
@limit_option(f"{LONG_TABLE_ROWS} in a table, else all")
@json_option
@csv_option
@pass_workspace
def counts(
    workspace: "Workspace",
    /,
    words: tuple[str, ...],
    originals: bool,
    limit: int | None,
    as_json: bool,
    as_csv: bool,
    **options: Any,
) -> None:
    """Count articles by period, source and more, with zeros and shares.

    \b
    articles   those that match the query, --entity and --topic, reprints included
    originals  the same, less the reprints
    total      all the articles of that row, matching or not
    share      articles / total
    portion    articles / those of the rows that differ only in the last of --by

    Example: newsloom counts impeachment --by week,source --since 2019-09-01 --csv
    """
    check_one_format(as_json, as_csv)
    table = workspace.counts(typed_query(words), reprints=not originals, **options)
    if limit is not None:
        del table[limit:]
    print_rows(table, as_json=as_json, as_csv=as_csv, whole=limit is not None, empty="No articles.")
