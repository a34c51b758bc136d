"""`newsloom report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import period_options, topic_option
from newsloom.cli.output import warn_if_stale

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.option(
    "--out", type=click.Path(path_type=Path), help="The folder to write.  [default: WORKSPACE/report]"
)
@period_options
@click.option("--query", metavar="WORDS", help="Only the articles that this search finds.")
@topic_option
@pass_workspace
def report(workspace: "Workspace", /, out: Path | None, **scope: Any) -> None:
    """Write the HTML report, and print its path.

    Example: newsloom report --since 7d --out this-week
    """
    click.echo(workspace.report(out, **scope))
    warn_if_stale(workspace, "events")
