"""`newsloom keywords`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import (
    TABLE_ROWS,
    filter_options,
    json_option,
    limit_option,
    period_options,
    refuse_beside,
    row_limit,
    typed_query,
)
from newsloom.cli.output import print_json, print_table, warn_if_stale
from newsloom.core.keywords import TOP, TOP_PER_ARTICLE, Keyword, Side
from newsloom.reports.wording import counted

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

_EVENTS_SHOWN = 10


@click.command()
@click.argument("query", nargs=-1)
@click.option("--event", metavar="ID", help="The keywords of this event.")
@click.option("--per-article", is_flag=True, help="The keywords of each article.")
@click.option(
    "--compare",
    nargs=2,
    metavar="A B",
    help="Contrast two groups: each a group of the settings, or sources or language codes joined by commas.",
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    help=f"Keywords for each language, group or article.  [default: {TOP}; {TOP_PER_ARTICLE} for an article]",
)
@period_options
@limit_option(f"all keywords; in a table, {TABLE_ROWS} articles or {_EVENTS_SHOWN} events of each group")
@json_option
@filter_options
@pass_workspace
def keywords(
    workspace: "Workspace", /, query: tuple[str, ...], limit: int | None, as_json: bool, **given: Any
) -> None:
    """List the keywords of a search, an event or each article, or contrast two groups' wording.

    Example: newsloom keywords "oil spill" --since 30d --compare zh vi
    """
    given["query"] = typed_query(query)
    options = {name: value for name, value in given.items() if value not in (None, False, ())}
    if "event" in options:
        refuse_beside("--event", options.keys() - {"event", "top"})
        _print_keywords(workspace.keywords.event(options.pop("event"), **options)[:limit], as_json)
        warn_if_stale(workspace, "events")
    elif "compare" in options:
        refuse_beside("--compare", options.keys() & {"per_article", "entities", "sources", "languages"})
        _print_sides(workspace.keywords.compare(*options.pop("compare"), **options), limit, as_json)
    elif not options.pop("per_article", False):
        _print_keywords(workspace.keywords.search(**options)[:limit], as_json)
    elif as_json:
        print_json(workspace.keywords.per_article(limit=limit, **options))
    else:
        found = workspace.keywords.per_article(limit=row_limit(limit, as_json), **options)
        rows = [[row.article, "; ".join(row.keywords)] for row in found]
        print_table(["article", "keywords"], rows, empty="No articles.")


def _listed(translations: Sequence[str]) -> str:
    return "; ".join(dict.fromkeys(translations))


def _print_keywords(found: Sequence[Keyword], as_json: bool) -> None:
    if as_json:
        print_json(found)
        return
    columns = 4 if len({keyword.lang for keyword in found}) > 1 else 3
    rows = [
        [k.keyword, k.lang, round(k.score, 2), "(not said)" if k.one_sided else _listed(k.translations)]
        for k in found
    ]
    headers = ["keyword", "lang", "score", "in other languages"]
    print_table(headers[:columns], [row[:columns] for row in rows], empty="No keywords.")


def _print_sides(sides: Sequence[Side], limit: int | None, as_json: bool) -> None:
    """`limit` counts the events of each."""
    if as_json:
        print_json([Side(s.group, s.articles, s.keywords, s.events[:limit]) for s in sides])
        return
    for side, other in zip(sides, reversed(sides), strict=True):
        click.echo(f"{side.group} ({counted(side.articles, 'article')}) says more often:")
        _print_contrasts(side, other)
        click.echo(f"\nEvents that {side.group} covered and {other.group} did not ({len(side.events):,}):")
        shown = side.events[: _EVENTS_SHOWN if limit is None else limit]
        print_table(["id", "start", "title"], [[e.id, e.start, e.title] for e in shown], empty="None.")
        click.echo()


def _print_contrasts(side: Side, other: Side) -> None:
    columns = 5 if any(k.translations for k in side.keywords) else 4
    headers = ["keyword", "score", side.group, other.group, "in other languages"]
    rows = [
        [k.keyword, k.score, f"{k.share:.0%}", f"{k.other_share:.0%}", _listed(k.translations)]
        for k in side.keywords
    ]
    if side.articles and other.articles:
        empty = "No difference is larger than chance would give."
    else:
        empty = "Nothing to compare: a group has no matching article."
    print_table(headers[:columns], [row[:columns] for row in rows], empty=empty)
