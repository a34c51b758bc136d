"""`newsloom export`."""

from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import filter_options, json_option, period_options, refuse_beside
from newsloom.cli.output import print_json
from newsloom.cli.terminal import say
from newsloom.core.exports import GRAPHS, RANKED, TABLES, TOP
from newsloom.reports.wording import counted

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.argument("what", type=click.Choice([*TABLES, *GRAPHS]), metavar="WHAT")
@click.argument("out", metavar="FILE")
@click.option("--query", metavar="SEARCH", help="Only what touches the articles that match this search.")
@filter_options
@period_options
@click.option("--no-text", is_flag=True, help="Leave out the articles' text.")
@click.option(
    "--top", type=int, help=f"How many entities a graph has, or events have keywords.  [default: {TOP}]"
)
@click.option("--force", is_flag=True, help="Replace a file that is not an unchanged export.")
@json_option
@pass_workspace
def export(
    workspace: "Workspace", /, what: str, out: str, no_text: bool, as_json: bool, **options: Any
) -> None:
    """Write articles, findings or a subgraph to a file, with a manifest.

    WHAT is articles, events, bursts, stories, timelines, forecasts, entities or keywords, for a .csv, .jsonl
    or .parquet FILE; or network (entities that appear together) or graph (articles and their links), for a
    .graphml FILE.

    Example: newsloom export articles strike.csv --query strike --since 2025-01-01
    """
    if options["top"] is None:
        del options["top"]
    elif what not in RANKED:
        refuse_beside(what, ["top"])
    exported = workspace.export.write(what, out, text=not no_text, **options)
    if as_json:
        print_json(exported)
    else:
        rows = counted(exported.rows, "node" if what in GRAPHS else "row")
        say(f"Wrote {rows}, and the manifest {exported.manifest.name}.")
        click.echo(exported.path)
