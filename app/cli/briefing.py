"""`newsloom briefing`."""

from typing import TYPE_CHECKING

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import json_option
from newsloom.cli.output import print_json, print_table, when
from newsloom.cli.terminal import say
from newsloom.core.briefings import Edition

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.argument("name", required=False)
@click.option("--preview", is_flag=True, help="Show the next edition without using up its articles.")
@click.option("--since", metavar="DAY", help="Pass over articles published before this day.")
@click.option("--forecasts", is_flag=True, help="Add each topic's forecasts.")
@click.option("--list", "listing", is_flag=True, help="List the editions made so far.")
@json_option
@pass_workspace
def briefing(
    workspace: "Workspace",
    name: str | None,
    preview: bool,
    since: str | None,
    forecasts: bool,
    listing: bool,
    as_json: bool,
) -> None:
    """Make the next edition of a briefing, and print the paths of its HTML and Markdown.

    It covers all that has come in on its topics since the previous one. Name the briefing in newsloom.toml:

    \b
        [topics]
        spills = '"oil spill" OR tanker'
        [briefings.morning]
        topics = ["spills"]
        schedule = "0 7 * * 1-5"

    Example: newsloom briefing morning --preview
    """
    if listing:
        if preview or since or forecasts:
            raise click.UsageError("--list goes with no option but --json.")
        _print_editions(workspace, workspace.briefings.editions(name), as_json)
        return
    make = workspace.briefings.preview if preview else workspace.briefings.make
    edition = make(name, since=since, forecasts=forecasts)
    older = f", and {edition.passed_over:,} older ones passed over" if edition.passed_over else ""
    label = "Preview" if preview else f"Edition {edition.number}"
    say(f"{label} of {edition.briefing}. Articles: {len(edition.articles):,}{older}.")
    if as_json:
        print_json(edition)
    else:
        click.echo(f"{edition.html}\n{edition.markdown}")


def _print_editions(workspace: "Workspace", editions: list[Edition], as_json: bool) -> None:
    if as_json:
        print_json(editions)
        return
    zone = workspace.settings.zone
    print_table(
        ["briefing", "no.", "made", "articles", "file"],
        [[e.briefing, e.number, when(e.made, zone), len(e.articles), e.html] for e in editions],
        empty="No editions yet.",
    )
