"""`newsloom search` and `newsloom show`."""

import shutil
import sys
import textwrap
from dataclasses import fields
from typing import TYPE_CHECKING, Any, get_args

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import (
    check_one_format,
    csv_option,
    filter_options,
    json_option,
    listing_options,
    row_limit,
    typed_query,
)
from newsloom.cli.output import print_csv, print_json, when
from newsloom.cli.terminal import one_line, say
from newsloom.core.search import Hit, Listed, Order

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

_WIDEST = 100
_ENTITIES = 12


@click.command()
@click.argument("words", nargs=-1, metavar="[QUERY]")
@filter_options
@click.option(
    "--order", type=click.Choice(get_args(Order)), default="best", show_default=True, help="Which come first."
)
@listing_options
@csv_option
@pass_workspace
def search(
    workspace: "Workspace",
    /,
    words: tuple[str, ...],
    order: Order,
    limit: int | None,
    as_json: bool,
    as_csv: bool,
    **filters: Any,
) -> None:
    """Find articles by words, "phrases", AND, OR, NOT and brackets.

    Example: newsloom search '"oil spill" NOT football' --entity Norway --since 2025-01-01
    """
    check_one_format(as_json, as_csv)
    query = typed_query(words)
    hits = workspace.search(query, order=order, limit=row_limit(limit, as_json or as_csv), **filters)
    if as_json:
        print_json(hits)
    elif as_csv:
        columns = [field.name for field in fields(Hit) if field.name != "marks"]
        print_csv(columns, ([getattr(hit, name) for name in columns] for hit in hits))
    elif not hits.total:
        say("No article matches.")
    else:
        for hit in hits:
            click.echo("\n".join(filter(None, [_title(hit), _byline(hit), _marked(hit), _event(hit)])) + "\n")
        say(f"{len(hits):,} of {hits.total:,} articles. `newsloom show ID` prints one in full.")


@click.command()
@click.argument("id")
@json_option
@pass_workspace
def show(workspace: "Workspace", id: str, as_json: bool) -> None:
    """Print a stored article in full, by its id, key or URL.

    Example: newsloom show sample-001
    """
    article = workspace.article(id)
    if as_json:
        print_json(article)
        return
    click.echo("\n".join(filter(None, [_title(article), _byline(article), _event(article)])))
    details = [
        ("story", article.story),
        ("url", article.url),
        ("reprints", ", ".join(article.copies)),
        ("names", ", ".join(article.entities[:_ENTITIES])),
        ("tags", ", ".join(article.tags)),
        *((f"column.{name}", value) for name, value in article.columns.items()),
    ]
    for label, value in details:
        if value:
            click.echo(one_line(f"  {label}: {value}"))
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    for paragraph in map(one_line, article.text.splitlines()):
        click.echo("\n" + (textwrap.fill(paragraph, width) if sys.stdout.isatty() else paragraph))


def _title(article: Listed) -> str:
    return click.style(one_line(article.title) or "(no title)", bold=True)


def _byline(article: Listed) -> str:
    reprint = article.copy_of and f"reprint of {article.copy_of}"
    parts = [when(article.published) or "undated", article.source, f"id {article.id}", reprint]
    return click.style("  " + one_line(" · ".join(filter(None, parts))), dim=True)


def _event(article: Listed) -> str | None:
    return article.event and click.style(
        one_line(f"  event {article.event}: {article.event_title}"), dim=True
    )


def _marked(hit: Hit) -> str | None:
    parts, done = [], 0
    for start, end in hit.marks:
        match = click.style(one_line(hit.snippet[start:end]), fg="red", bold=True)
        parts += [one_line(hit.snippet[done:start]), match]
        done = end
    return f"  {''.join(parts)}{one_line(hit.snippet[done:])}" if hit.snippet else None
