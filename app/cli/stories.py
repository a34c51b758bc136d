"""`newsloom stories` and `newsloom timeline`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import (
    json_option,
    listing_options,
    period_options,
    row_limit,
    topic_option,
    typed_query,
)
from newsloom.cli.output import print_json, print_table, warn_if_stale
from newsloom.cli.terminal import say
from newsloom.core.errors import InputError

if TYPE_CHECKING:
    from newsloom.core.stories import Timeline
    from newsloom.workspace import Workspace

Format = Literal["markdown", "html"]

_FORMATS: dict[str, Format] = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html"}


@click.command()
@listing_options
@topic_option
@pass_workspace
def stories(workspace: "Workspace", /, limit: int | None, as_json: bool, **scope: Any) -> None:
    """List stories, which link key events over weeks and months.

    Example: newsloom stories --since 2025-01-01 --limit 10
    """
    found = workspace.stories(limit=row_limit(limit, as_json), **scope)
    if as_json:
        print_json(found)
    else:
        print_table(
            ["id", "start", "end", "events", "articles", "title", "names"],
            [
                [s.id, s.start, s.end, s.event_count, s.article_count, s.title, ", ".join(s.entities[:3])]
                for s in found
            ],
            empty="No stories.",
        )
    warn_if_stale(workspace, "stories")


@click.command()
@click.argument("words", nargs=-1, metavar="[STORY or QUERY]")
@click.option(
    "--dates", "--limit", type=click.IntRange(min=1), help="This many dates.  [default: to fit the story]"
)
@click.option("--sentences", type=click.IntRange(min=1), help="This many for each date.  [default: 1 or 2]")
@period_options
@topic_option
@json_option
@click.option("--markdown", is_flag=True, help="Print Markdown instead of a table.")
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Write this .md or .html file instead."
)
@pass_workspace
def timeline(
    workspace: "Workspace",
    /,
    words: tuple[str, ...],
    as_json: bool,
    markdown: bool,
    out: Path | None,
    **options: Any,
) -> None:
    """Give the turning points of a story or a search, dated and sourced.

    With neither, it covers every article within --since and --until.

    Example: newsloom timeline "oil spill" --dates 10 --out spill.html
    """
    if as_json + markdown + (out is not None) > 1:
        raise InputError(
            "A timeline is written one way at a time. Choose one of --json, --markdown and --out."
        )
    if out and out.suffix.lower() not in _FORMATS:
        raise InputError(f"The name {out} does not say which format to write. End it with .md or .html.")
    subject = typed_query(words)
    found = workspace.timeline(subject, **options)
    if as_json:
        print_json(found)
    if not found:
        say(_why_empty(found, subject))
    elif out:
        document = _rendered(workspace, found, _FORMATS[out.suffix.lower()])
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(document, encoding="utf-8")
        click.echo(out.resolve())
    elif markdown:
        click.echo(_rendered(workspace, found, "markdown"))
    elif not as_json:
        _print_entries(found)


def _why_empty(found: "Timeline", subject: str | None) -> str:
    if found.days:
        return "No timeline: the articles have no sentence that can stand alone on a day of this period."
    return "No dated article matches" + (f" {subject!r}." if subject is not None else ".")


def _rendered(workspace: "Workspace", found: "Timeline", format: Format) -> str:
    from newsloom.reports.coverage import is_fictional
    from newsloom.reports.timeline import render_timeline

    return render_timeline(found, format, is_fictional(workspace.graph))


def _print_entries(found: "Timeline") -> None:
    rows = [
        [None if place else entry.date, quote.text, quote.source, quote.article]
        for entry in found
        for place, quote in enumerate(entry.sentences)
    ]
    print_table(["date", "sentence", "source", "article"], rows, empty="")
