"""`newsloom correct`."""

from typing import TYPE_CHECKING

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import json_option
from newsloom.cli.output import print_json, print_table
from newsloom.cli.terminal import one_line

if TYPE_CHECKING:
    from newsloom.core.corrections import Correction
    from newsloom.workspace import Workspace

_note_option = click.option("--note", help="Why, for your own record and a reviewer's.")


@click.group()
def correct() -> None:
    """Correct events, articles and names. A correction survives every later analysis.

    Example: newsloom correct rename e3f9c01a2b4d5 "The harbour strike"
    """


@correct.command()
@click.argument("events", nargs=-1, required=True, metavar="EVENT EVENT|ARTICLE...")
@_note_option
@json_option
@pass_workspace
def merge(workspace: "Workspace", events: tuple[str, ...], note: str | None, as_json: bool) -> None:
    """Make one event of several, or move an article into one.

    Example: newsloom correct merge e3f9c01a2b4d5 e77a0be19c3f2
    """
    _show(workspace.corrections.merge_events(*events, note=note), as_json)


@correct.command()
@click.argument("event")
@click.argument("articles", nargs=-1, required=True, metavar="ARTICLE...")
@_note_option
@json_option
@pass_workspace
def split(
    workspace: "Workspace", event: str, articles: tuple[str, ...], note: str | None, as_json: bool
) -> None:
    """Take articles out of an event. Two or more make a new one.

    Example: newsloom correct split e3f9c01a2b4d5 a17 a23
    """
    _show(workspace.corrections.split_event(event, *articles, note=note), as_json)


@correct.command()
@click.argument("event")
@click.argument("title")
@_note_option
@json_option
@pass_workspace
def rename(workspace: "Workspace", event: str, title: str, note: str | None, as_json: bool) -> None:
    """Give an event a title of your own.

    Example: newsloom correct rename e3f9c01a2b4d5 "The harbour strike"
    """
    _show(workspace.corrections.rename_event(event, title, note=note), as_json)


@correct.command()
@click.argument("articles", nargs=-1, required=True, metavar="ARTICLE...")
@_note_option
@json_option
@pass_workspace
def exclude(workspace: "Workspace", articles: tuple[str, ...], note: str | None, as_json: bool) -> None:
    """Keep articles, named by id, key or URL, out of everything.

    Example: newsloom correct exclude a17 --note "An advertisement"
    """
    _show(workspace.corrections.exclude(*articles, note=note), as_json)


@correct.command("merge-entities")
@click.argument("name")
@click.argument("others", nargs=-1, required=True, metavar="OTHER...")
@_note_option
@json_option
@pass_workspace
def merge_entities(
    workspace: "Workspace", name: str, others: tuple[str, ...], note: str | None, as_json: bool
) -> None:
    """Count other entities as the one called NAME.

    Example: newsloom correct merge-entities Mumbai Bombay
    """
    _show(workspace.corrections.merge_entities(name, *others, note=note), as_json)


@correct.command()
@click.argument("name")
@_note_option
@json_option
@pass_workspace
def ignore(workspace: "Workspace", name: str, note: str | None, as_json: bool) -> None:
    """Keep an entity out of every analysis. Its articles stay.

    Example: newsloom correct ignore "Getty Images"
    """
    _show(workspace.corrections.ignore_entity(name, note=note), as_json)


@correct.command("list")
@json_option
@pass_workspace
def list_corrections(workspace: "Workspace", as_json: bool) -> None:
    """List the corrections, in the order in which they apply.

    Example: newsloom correct list
    """
    _list(workspace.corrections.list(), as_json, "No corrections.")


@correct.command()
@click.argument("id")
@json_option
@pass_workspace
def undo(workspace: "Workspace", id: str, as_json: bool) -> None:
    """Take a correction back.

    Example: newsloom correct undo c5d41a09e
    """
    undone = workspace.corrections.undo(id)
    if as_json:
        print_json(undone)
    else:
        click.echo(one_line(f"Undone: {undone.description}"))


@correct.command()
@click.argument("manifest")
@json_option
@pass_workspace
def load(workspace: "Workspace", manifest: str, as_json: bool) -> None:
    """Make the corrections that an export's manifest lists.

    Example: newsloom correct load articles.csv.manifest.json
    """
    _list(
        workspace.corrections.load(manifest),
        as_json,
        "The manifest has no correction that is not made already.",
    )


def _show(correction: "Correction", as_json: bool) -> None:
    if as_json:
        print_json(correction)
    else:
        event = f" ({correction.event})" if correction.event else ""
        click.echo(one_line(f"Correction {correction.id}: {correction.description}{event}"))


def _list(corrections: "list[Correction]", as_json: bool, empty: str) -> None:
    if as_json:
        print_json(corrections)
    else:
        rows = [[c.id, c.made.date(), c.kind, c.event, c.description, c.note] for c in corrections]
        print_table(["id", "made", "kind", "event", "what", "note"], rows, empty=empty)
