"""`newsloom query`."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import check_one_format, csv_option, json_option, period_options, topic_option
from newsloom.cli.output import LONG_TABLE_ROWS, print_rows, warn_if_stale
from newsloom.cli.terminal import say
from newsloom.core.results import Table
from newsloom.cypher.named import catalogue, is_name, named_query

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


@click.command()
@click.argument("text", required=False, metavar="NAME or CYPHER")
@click.option(
    "--param", "-p", "pairs", multiple=True, metavar="KEY=VALUE", help="A parameter. Repeat it for more."
)
@click.option("--list", "listing", is_flag=True, help="List the catalogue's queries and their parameters.")
@click.option("--show", is_flag=True, help="Print NAME's Cypher with its values, for Neo4j Browser.")
@period_options
@topic_option
@click.option("--search", metavar="QUERY", help="Only the articles that this search finds.")
@click.option("--limit", type=click.IntRange(min=0), help="At most this many rows.")
@click.option("--timeout", type=float, metavar="SECONDS", help="Give up after this long.  [default: 60]")
@click.option("--write", is_flag=True, help="Let your Cypher change the database and call any procedure.")
@json_option
@csv_option
@pass_workspace
def query(
    workspace: "Workspace",
    /,
    text: str | None,
    pairs: tuple[str, ...],
    listing: bool,
    show: bool,
    as_json: bool,
    as_csv: bool,
    **options: Any,
) -> None:
    """Run a query of the catalogue, or your own Cypher ("-" reads it from standard input).

    \b
    Example: newsloom query appears_with -p name="Victor Kaldren"
             newsloom query 'MATCH (s:Source) RETURN s.name' --csv
    """
    check_one_format(as_json, as_csv)
    if listing:
        print_rows(_catalogue(), as_json=as_json, as_csv=as_csv, whole=True, empty="")
        return
    if not text:
        raise click.UsageError("Name a query or write some Cypher. --list lists the queries.")
    text = sys.stdin.read() if text == "-" else text
    given = {name: value for name, value in options.items() if value is not None}
    if show:
        narrowing = {name: value for name, value in given.items() if name not in ("timeout", "write")}
        click.echo(workspace.cypher_of(text, _parameters(pairs, typed=False), **narrowing), nl=False)
    else:
        _run(workspace, text, _parameters(pairs, typed=not is_name(text)), given, as_json, as_csv)


def _run(
    workspace: "Workspace",
    text: str,
    parameters: dict[str, Any],
    given: dict[str, Any],
    as_json: bool,
    as_csv: bool,
) -> None:
    period = workspace.period(given.get("since"), given.get("until"))
    given = given | {end: getattr(period, end) for end in ("since", "until") if end in given}
    named = named_query(text) if is_name(text) else None
    whole = "limit" in given
    if not (whole or as_json or as_csv or named):
        given["limit"] = LONG_TABLE_ROWS + 1  # One more than is shown tells that there are more.
    table = workspace.query(text, parameters, **given)
    empty = "Done." if given["write"] else "No rows."
    print_rows(table, as_json=as_json, as_csv=as_csv, whole=whole, empty=empty)
    if named and not (whole or "limit" in parameters) and len(table) == named.examples.get("limit"):
        say(f"This query stops at {len(table)} rows. Ask for more with --limit.")
    if named and named.analysis:
        warn_if_stale(workspace, named.analysis)


def _catalogue() -> Table:
    return Table(
        ["name", "answers", "needs", "takes"],
        [
            [
                entry.name,
                entry.summary,
                entry.required,
                entry.optional + ["topic"] * ("articles" in entry.examples),
            ]
            for entry in catalogue().values()
        ],
    )


def _parameters(pairs: tuple[str, ...], *, typed: bool) -> dict[str, Any]:
    """The catalogue knows its parameters' types. For other Cypher, a value is JSON if it reads as such."""
    parameters = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not (key and equals):
            raise click.UsageError(f"{pair!r} is not a parameter. Write it as -p key=value.")
        parameters[key] = _json_or_text(value) if typed else value
    return parameters


def _json_or_text(value: str) -> Any:
    try:
        return json.loads(value, parse_constant=str)
    except ValueError:
        return value
