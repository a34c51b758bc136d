"""`newsloom report`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsloom.cli.output import period_options, warn_if_stale

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.option(
    "--out", type=click.Path(path_type=Path), help="The folder to write.  [default: WORKSPACE/report]"
)
@period_options
@click.pass_obj
def report(workspace: "Workspace", out: Path | None, since: str | None, until: str | None) -> None:
    """Write the HTML report, and print its path.

    Example: newsloom report --since 7d --out this-week
    """
    click.echo(workspace.report(out, since=since, until=until))
    warn_if_stale(workspace, "events")
