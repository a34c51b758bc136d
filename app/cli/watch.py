"""`newsloom watch`: polling on a schedule."""

from typing import TYPE_CHECKING

import click

from newsloom.cli.opening import pass_workspace

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.option("--once", is_flag=True, help="Do one run and exit, as a cron job would.")
@pass_workspace
def watch(workspace: "Workspace", once: bool) -> None:
    """Poll the feeds, analyse what changed and rewrite the report, until stopped.

    The schedule is under [watch] in newsloom.toml, and is every 15 minutes by default.

    Example: newsloom watch --once
    """
    from newsloom import watch as runs
    from newsloom.stopping import until_stopped

    workspace.create()
    if not once:
        runs.watch(workspace, on_run=click.echo)
        return
    with until_stopped():
        run = runs.run_once(workspace)
        click.echo(run)
        if run.status == "failed":
            raise click.exceptions.Exit(1)
