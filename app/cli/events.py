"""`newsloom events`."""

from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import listing_options, row_limit, topic_option
from newsloom.cli.output import print_json, print_table, warn_if_stale
from newsloom.core.events import Event

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@listing_options
@topic_option
@pass_workspace
def events(workspace: "Workspace", /, limit: int | None, as_json: bool, **scope: Any) -> None:
    """List key events, the most important first.

    Example: newsloom events --since 7d --limit 10
    """
    found = workspace.events(limit=row_limit(limit, as_json), **scope)
    if as_json:
        print_json(found)
    else:
        headers = ["id", "start", "end", "originals", "reprints", "sources", "title"]
        print_table(headers, map(_row, found), empty="No events.")
    warn_if_stale(workspace, "events")


def _row(event: Event) -> list[object]:
    reprints = event.article_count - event.original_count
    return [event.id, event.start, event.end, event.original_count, reprints, event.source_count, event.title]
