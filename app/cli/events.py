"""`newsloom events`."""

from typing import TYPE_CHECKING

import click

from newsloom.cli.output import listing_options, print_json, print_table, row_limit, warn_if_stale

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@listing_options
@click.pass_obj
def events(
    workspace: "Workspace", since: str | None, until: str | None, limit: int | None, as_json: bool
) -> None:
    """List key events, the most important first.

    Example: newsloom events --since 7d --limit 10
    """
    found = workspace.events(since=since, until=until, limit=row_limit(limit, as_json))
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
