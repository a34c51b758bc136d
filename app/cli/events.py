"""`newsloom events`."""

from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.output import (
    listing_options,
    print_json,
    print_table,
    row_limit,
    topic_option,
    warn_if_stale,
)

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
        print_table(
            ["id", "start", "end", "originals", "reprints", "sources", "title"],
            [
                [
                    e.id,
                    e.start,
                    e.end,
                    e.original_count,
                    e.article_count - e.original_count,
                    e.source_count,
                    e.title,
                ]
                for e in found
            ],
            empty="No events.",
        )
    warn_if_stale(workspace, "events")
