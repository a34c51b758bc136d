"""The options that several commands share, and the checks on those that clash."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

TABLE_ROWS = 20
_FLAGS = {"query": "A query", "entities": "--entity", "sources": "--source", "languages": "--lang"}
"""How the user knows the parameters that are not named after their option."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV instead of a table.")
topic_option = click.option("--topic", metavar="NAME", help="Only what touches this topic of the settings.")


def limit_option(default: str) -> Callable[[Command], Command]:
    help_text = f"At most this many.  [default: {default}]"
    return click.option("--limit", type=click.IntRange(min=0), help=help_text)


def period_options(command: Command) -> Command:
    since = click.option("--since", metavar="DAY", help="The first day: 2025-03-14, or 7d for a week ago.")
    until = click.option("--until", metavar="DAY", help="The last day, included.")
    return since(until(command))


def listing_options(command: Command) -> Command:
    """--since, --until, --limit and --json."""
    return period_options(limit_option(f"{TABLE_ROWS} in a table, all in JSON")(json_option(command)))


def filter_options(command: Command) -> Command:
    """--entity, --source, --lang and --topic."""
    for name, metavar, help_text in [
        ("languages", "CODE", "In this language. Repeat it for any of several."),
        ("sources", "NAME", "From this source. Repeat it for any of several."),
        ("entities", "NAME", "Mentioning this, under any of its names. Repeat it for all of several."),
    ]:
        command = click.option(_FLAGS[name], name, multiple=True, metavar=metavar, help=help_text)(command)
    return topic_option(command)


def row_limit(limit: int | None, as_json: bool) -> int | None:
    return TABLE_ROWS if limit is None and not as_json else limit


def typed_query(words: tuple[str, ...]) -> str | None:
    """A search needs no quotation marks around it, so the shell may have cut it into words."""
    return " ".join(words) if words else None


def check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")


def refuse_beside(mode: str, parameters: Iterable[str]) -> None:
    """Refuse parameters that this mode of a command would ignore."""
    if name := min(parameters, default=None):
        flag = _FLAGS.get(name, f"--{name.replace('_', '-')}")
        raise click.UsageError(f"{flag} does not go with {mode}. Leave it out.")
