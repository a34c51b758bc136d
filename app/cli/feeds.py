"""`newsloom feeds`: the subscriptions."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import json_option
from newsloom.cli.output import print_json, print_table, when
from newsloom.cli.terminal import one_line
from newsloom.core.errors import InputError

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.group()
def feeds() -> None:
    """Choose the feeds that `newsloom watch` polls.

    Example: newsloom feeds add https://example.org/rss.xml
    """


@feeds.command()
@click.argument("addresses", metavar="ADDRESS...", nargs=-1, required=True)
@pass_workspace
def add(workspace: "Workspace", addresses: tuple[str, ...]) -> None:
    """Subscribe to a feed, a news sitemap, or a site whose page names a feed.

    Example: newsloom feeds add example.org
    """
    failures = []
    for address in addresses:
        try:
            feed = workspace.feeds.add(address)
        except InputError as error:
            failures.append(str(error))
        else:
            title = f" ({feed.title})" if feed.title else ""
            click.echo(one_line(f"Subscribed to {feed.address}{title}"))
    if failures:
        raise InputError(" ".join(failures))


@feeds.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@pass_workspace
def import_(workspace: "Workspace", file: Path) -> None:
    """Subscribe to every feed in an OPML file.

    Example: newsloom feeds import subscriptions.opml
    """
    summary = workspace.feeds.import_opml(file)
    click.echo(
        f"Feeds: {summary.added} added, {summary.already_there} already there, {summary.skipped} skipped."
    )


@feeds.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@click.option("--with-credentials", is_flag=True, help="Keep the passwords and tokens in the addresses.")
@pass_workspace
def export(workspace: "Workspace", file: Path | None, with_credentials: bool) -> None:
    """Write the subscriptions as OPML, to FILE or to standard output.

    Example: newsloom feeds export subscriptions.opml
    """
    opml = workspace.feeds.export_opml(credentials=with_credentials)
    if file is None or str(file) == "-":
        click.echo(opml, nl=False)
    else:
        if with_credentials:
            file.touch(0o600)
        file.write_text(opml, encoding="utf-8")


@feeds.command("list")
@json_option
@pass_workspace
def list_(workspace: "Workspace", as_json: bool) -> None:
    """Show each feed's health: new, ok, failing or silent.

    Example: newsloom feeds list --json
    """
    found = workspace.feeds.list()
    if as_json:
        print_json(found)
        return

    zone = workspace.settings.zone
    rows = []
    for feed in found:
        times = [when(time, zone) for time in (feed.last_success, feed.last_new_article, feed.next_poll)]
        rows.append([feed.status, feed.title, feed.address, *times, feed.last_error])
    print_table(
        ["status", "title", "address", "last success", "last new article", "waits until", "last error"],
        rows,
        empty="No feeds yet. Add one with `newsloom feeds add ADDRESS`.",
    )


@feeds.command()
@click.argument("name", metavar="ADDRESS")
@pass_workspace
def remove(workspace: "Workspace", name: str) -> None:
    """Unsubscribe from the feed with this address or title. Its articles stay.

    Example: newsloom feeds remove https://example.org/rss.xml
    """
    click.echo(one_line(f"Unsubscribed from {workspace.feeds.remove(name).address}"))
