"""`newsloom db`: start, stop, inspect, back up and restore the database."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from newsloom.cypher.database import Status
    from newsloom.workspace import Workspace


@click.group()
def db() -> None:
    """Start, stop, back up and restore the Neo4j database.

    Other commands start it by themselves. Example: newsloom db start
    """


@db.command()
@click.pass_obj
def start(workspace: "Workspace") -> None:
    """Start Neo4j, keep it up until `db stop`, and print the address of Neo4j Browser.

    Example: newsloom db start
    """
    _describe(workspace.database.start())


@db.command()
@click.pass_obj
def stop(workspace: "Workspace") -> None:
    """Stop Neo4j. A command that is still at work, such as `watch`, starts it again.

    Example: newsloom db stop
    """
    workspace.database.stop()
    click.echo("Neo4j is stopped.")


@db.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def status(workspace: "Workspace", as_json: bool) -> None:
    """Say whether Neo4j is running, and where.

    Example: newsloom db status --json
    """
    import json

    found = workspace.database.status()
    if as_json:
        click.echo(json.dumps(asdict(found), default=str, ensure_ascii=False, indent=2))
    else:
        _describe(found)


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.pass_obj
def backup(workspace: "Workspace", file: Path, force: bool) -> None:
    """Write the whole graph to FILE. It holds neither the password nor newsloom.toml.

    Example: newsloom db backup news.dump
    """
    workspace.database.backup(file, force=force)
    click.echo(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace the data that the workspace already holds.")
@click.pass_obj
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
