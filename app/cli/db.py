"""`newsloom db`: start, stop, inspect, back up and restore the database."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsloom.cli.opening import named_folder, pass_workspace
from newsloom.cli.options import json_option
from newsloom.cli.output import print_json
from newsloom.cli.terminal import Bars

if TYPE_CHECKING:
    from newsloom.cypher.database import Status
    from newsloom.workspace import Workspace


@click.group()
def db() -> None:
    """Start, stop, back up and restore the Neo4j database.

    Other commands start it by themselves. Example: newsloom db start
    """


@db.command()
@pass_workspace
def start(workspace: "Workspace") -> None:
    """Start Neo4j, keep it up until `db stop`, and print the address of Neo4j Browser.

    Example: newsloom db start
    """
    _describe(workspace.database.start())


@db.command()
def stop() -> None:
    """Stop Neo4j. A command that is still at work, such as `watch`, starts it again.

    Example: newsloom db stop
    """
    from newsloom.core.settings import DatabaseSettings
    from newsloom.cypher.database import Database
    from newsloom.workspace import workspace_folder

    # Stopping needs no settings, so a mistake in them must not be in its way.
    Database(workspace_folder(named_folder()), DatabaseSettings(), Bars()).stop()
    click.echo("Neo4j is stopped.")


@db.command()
@json_option
@pass_workspace
def status(workspace: "Workspace", as_json: bool) -> None:
    """Say whether Neo4j is running, and where.

    Example: newsloom db status --json
    """
    found = workspace.database.status()
    if as_json:
        print_json(found)
    else:
        _describe(found)


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@pass_workspace
def backup(workspace: "Workspace", file: Path, force: bool) -> None:
    """Write the whole graph to FILE. It holds neither the password nor newsloom.toml.

    Example: newsloom db backup news.dump
    """
    workspace.database.backup(file, force=force)
    click.echo(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace the data that the workspace already holds.")
@pass_workspace
def restore(workspace: "Workspace", file: Path, force: bool) -> None:
    """Load the backup FILE into the workspace.

    Example: newsloom --workspace restored db restore news.dump
    """
    workspace.database.restore(file, force=force)
    click.echo(f"Restored {file} into {workspace.path}.")


def _describe(found: "Status") -> None:
    if found.external:
        state = "answers" if found.running else "does not answer, or refuses the login"
        click.echo(f"Neo4j at {found.bolt} (from NEO4J_URI, user {found.user}) {state}.")
    elif not found.running:
        click.echo("Neo4j is stopped. `newsloom db start` starts it.")
    else:
        until = (
            "`newsloom db stop`"
            if found.idle_minutes is None
            else f"it has been idle for {found.idle_minutes:g} minutes"
        )
        click.echo(
            f"Neo4j is running until {until}.\n"
            f"  Browser   {found.browser}\n"
            f"  Bolt      {found.bolt}\n"
            f"  User      {found.user}\n"
            f"  Password  in the file {found.password_file}\n"
            f"  Queries   drop the file {found.saved_queries} on Browser to save them there"
        )
