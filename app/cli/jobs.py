"""The commands that change the graph: demo, run, ingest, analyze and remove."""

import functools
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import named_folder, pass_workspace
from newsloom.cli.options import json_option
from newsloom.cli.output import print_json, print_table
from newsloom.cli.terminal import Bars, one_line, say
from newsloom.core.errors import InputError
from newsloom.core.summaries import IngestSummary
from newsloom.ingest.files.options import DATE_ORDERS, FIELDS, FORMATS, ReadOptions
from newsloom.intake import account, warn_of_rejections
from newsloom.reports.wording import counted

if TYPE_CHECKING:
    from newsloom.ingest.files.preview import Preview
    from newsloom.workspace import Workspace

_log = logging.getLogger(__name__)


def _reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """The inputs, and the options about reading them, which reach the command as `options`."""

    @click.argument("inputs", nargs=-1, required=True, metavar="FILE|FOLDER|URL|-...")
    @click.option(
        "--map",
        "pairs",
        multiple=True,
        metavar="FIELD=COLUMN",
        help=f"The column of a field: {', '.join(FIELDS)}.",
    )
    @click.option("--date-order", type=click.Choice(DATE_ORDERS), help="How to read a date like 03/04/2024.")
    @click.option("--encoding", help="The encoding of text files.  [default: UTF-8]")
    @click.option("--format", type=click.Choice(FORMATS), help="The format, where the name does not tell.")
    @click.option("--source", help="The outlet of articles that name none.")
    @click.option("--lang", help="The language of articles that name none.  [default: detected]")
    @functools.wraps(command)
    def with_options(*args: Any, pairs: tuple[str, ...], **values: Any) -> None:
        if bad := [pair for pair in pairs if "=" not in pair]:
            raise InputError(f"--map takes FIELD=COLUMN, such as text=body, not {bad[0]!r}.")
        names = ("date_order", "encoding", "format", "source", "lang")
        options = ReadOptions(dict(pair.split("=", 1) for pair in pairs), **{n: values.pop(n) for n in names})
        command(*args, options=options, **values)

    return with_options


@click.command()
def demo() -> None:
    """Do the whole job on a bundled sample of fictional news.

    It works in ./newsloom-demo, unless you name a workspace that holds none of your own articles.

    Example: newsloom demo
    """
    from newsloom.workspace import Workspace

    # Unless it is asked to, the demo uses neither the default workspace nor the server of NEO4J_URI.
    folder = named_folder()
    with Workspace(folder or "newsloom-demo", progress=Bars(), managed_only=folder is None) as workspace:
        report = workspace.demo()
        say(f"A sample of a morning briefing is at {workspace.briefings.sample().html}")
    say(f'Explore it with `newsloom --workspace "{workspace.path}" events`. The report is at:')
    click.echo(report)


@click.command()
@_reading_options
@pass_workspace
def run(workspace: "Workspace", inputs: tuple[str, ...], options: ReadOptions) -> None:
    """Ingest, analyse and report. Prints the report's path.

    Example: newsloom run my-news.jsonl
    """
    summary = workspace.run(inputs, options)
    click.echo(summary.report)
    _fail_for_unread_inputs(summary.articles)


@click.command()
@_reading_options
@click.option("--dry-run", is_flag=True, help="Show how each file would be read, and store nothing.")
@json_option
@pass_workspace
def ingest(
    workspace: "Workspace", inputs: tuple[str, ...], options: ReadOptions, dry_run: bool, as_json: bool
) -> None:
    """Store the articles of files, folders, web addresses or standard input.

    Example: newsloom ingest export.csv --map text=Inhalt --date-order dmy
    """
    if dry_run:
        _show_previews(workspace.preview(inputs, options), as_json)
        return
    summary = workspace.ingest(inputs, options)
    warn_of_rejections(summary)
    if as_json:
        names = ("read", "stored", "already_there", "replaced", "rejected", "undated", "rejections")
        print_json({name: getattr(summary, name) for name in names})
    else:
        click.echo(account(summary))
    _fail_for_unread_inputs(summary)


@click.command()
@click.option("--only", metavar="NAME,...", help="Only these analyses, and those that they need.")
@click.option("--rebuild", is_flag=True, help="Start over, and find what a fresh workspace would.")
@pass_workspace
def analyze(workspace: "Workspace", only: str | None, rebuild: bool) -> None:
    """Bring the findings up to date with the articles.

    Example: newsloom analyze --only events
    """
    names = None if only is None else [name.strip() for name in only.split(",")]
    summary = workspace.analyze(names, rebuild=rebuild)
    click.echo(
        f"Updated {', '.join(summary.ran)}."
        if summary.changed
        else "Nothing has changed since the last analysis."
    )


@click.command()
@click.argument("target", required=False, metavar="[FILE]")
@click.option("--file", help="What came from this file, folder or feed and from no other; the same as FILE.")
@click.option("--source", help="Every article of this outlet.")
@click.option("--article", help="The article with this id, key or URL.")
@click.option("--before", metavar="DAY", help="Every article published before this day.")
@pass_workspace
def remove(workspace: "Workspace", /, target: str | None, file: str | None, **choice: str | None) -> None:
    """Remove articles, with all that only they supported.

    Example: newsloom remove --source "The Daily Example"
    """
    if target and file:
        raise InputError("Name one file at a time.")
    removed = workspace.remove(file=file if target is None else target, **choice)
    click.echo(f"Removed {counted(removed, 'article')}.")


def _fail_for_unread_inputs(summary: IngestSummary) -> None:
    if failed := sum(rejection.position is None for rejection in summary.rejections):
        raise InputError(
            f"{counted(failed, 'input')} could not be read in full, as said above; the rest is stored."
        )


def _show_previews(previews: list["Preview"], as_json: bool) -> None:
    if as_json:
        print_json(previews)
    for preview in previews:
        if not as_json:
            _show_preview(preview)
        for rejection in preview.rejections:
            _log.warning("%s", rejection)
    if any(preview.rejected and not preview.readable for preview in previews):
        raise InputError("Not every input can be read, as said above.")


def _show_preview(preview: "Preview") -> None:
    lines = [
        f"{preview.name} ({preview.format or 'no known format'}): {preview.readable:,} readable, "
        f"of which {preview.undated:,} undated; {preview.rejected:,} rejected",
        *(f"  {field} <- {', '.join(columns)}" for field, columns in preview.fields.items()),
        *([f"  kept, but not analysed: {', '.join(preview.other_columns)}"] if preview.other_columns else []),
    ]
    click.echo("\n".join(map(one_line, lines)))
    print_table(
        ["id", "published", "source", "title", "text"],
        [[a.id, a.published, a.source, a.title[:80], a.text[:80]] for a in preview.articles],
        empty="No articles.",
    )
