"""Running a query of the catalogue, or the user's own Cypher."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any

from newsloom.analytics.events.listing import find_event
from newsloom.analytics.search.names import identify
from newsloom.analytics.search.selection import stored_sources
from newsloom.core.errors import InputError
from newsloom.core.results import Table, to_day
from newsloom.cypher.adhoc import run_cypher
from newsloom.cypher.gds import projection_name
from newsloom.cypher.graph import Graph
from newsloom.cypher.named import NamedQuery, is_name, named_query
from newsloom.language.spelling import unaliased

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

_LARGEST_NUMBER = 1_000_000
_CHOICES = {"unit": ("day", "week", "month", "year"), "type": ("person", "place", "organisation")}
_LISTINGS = {"story": "stories", "burst": "bursts", "forecast": "forecast"}


def run_query(
    workspace: "Workspace",
    query: str,
    given: dict[str, Any],
    articles: list[str] | None,
    limit: int | None,
    seconds: float,
    *,
    write: bool,
) -> Table:
    """`articles` has the keys of those to which the query is narrowed, if it is."""
    if is_name(query):
        return _run_named(workspace, named_query(query), given, articles, limit, seconds)
    parameters = _own_parameters(query, given, articles, limit)
    return run_cypher(workspace.graph, query, parameters, seconds=seconds, limit=limit, write=write)


def _own_parameters(
    text: str, given: dict[str, Any], articles: list[str] | None, limit: int | None
) -> dict[str, Any]:
    """Whatever the query would ignore is refused, or its rows would pass for narrower than they are."""
    if unused := [key for key in given if f"${key}" not in text and f"$`{key}`" not in text]:
        raise InputError(f"The query does not use ${unused[0]}. Use it, or leave it out.")
    if limit is not None:
        given = {"limit": limit} | given
    if articles is not None:
        if "$articles" not in text:
            raise InputError("The query would ignore the topic. Add `WHERE article.key IN $articles`.")
        given = given | {"articles": articles}
    return given


def _run_named(
    workspace: "Workspace",
    query: NamedQuery,
    given: Mapping[str, Any],
    articles: list[str] | None,
    limit: int | None,
    seconds: float,
) -> Table:
    workspace.catch_up()
    graph = workspace.graph
    _check(query, given, has_topic=articles is not None)
    if query.analysis == "keywords" and not graph.read("search/has_keywords", event=str(given["event"])):
        workspace.keywords.event(str(given["event"]))  # They are found on demand.
    with graph.lock("findings"), _projection(graph, query) as projection:
        parameters = _parameters(workspace, query, given, articles, limit) | {"projection": projection}
        return run_cypher(graph, query.statement, parameters, seconds=seconds, limit=limit, trusted=True)


def written_out(
    workspace: "Workspace", name: str, given: Mapping[str, Any], articles: list[str] | None, limit: int | None
) -> str:
    """The Cypher that `run_query` would run. A required parameter that is not given keeps its example."""
    query = named_query(name)
    examples = {key: query.examples[key] for key in query.required}
    _check(query, examples | dict(given), has_topic=articles is not None)
    return query.filled_in(_parameters(workspace, query, given, articles, limit))


def _parameters(
    workspace: "Workspace",
    query: NamedQuery,
    given: Mapping[str, Any],
    articles: list[str] | None,
    limit: int | None,
) -> dict[str, Any]:
    values = {key: _value(workspace, key, value, query.examples[key]) for key, value in given.items()}
    if "since" in query.examples:
        # Nothing comes before all days, so nothing could rise against it.
        whole = articles is not None and query.name != "rising_entities"
        values |= _period(workspace, query, values, whole=whole)
    return query.examples | values | {"articles": articles} | ({} if limit is None else {"limit": limit})


def _check(query: NamedQuery, given: Mapping[str, Any], *, has_topic: bool) -> None:
    known = query.required + query.optional
    if unknown := [key for key in given if key not in known]:
        raise InputError(f"{query.name} has no parameter {unknown[0]!r}. It takes {', '.join(known)}.")
    if missing := [key for key in query.required if given.get(key) is None]:
        example = f"-p {missing[0]}={query.examples[missing[0]]!r}"
        raise InputError(f"{query.name} needs the parameter {missing[0]!r}. Give it like this: {example}.")
    if has_topic and "articles" not in query.examples:
        raise InputError(f"{query.name} cannot be narrowed to a topic or a search. Leave that out.")


def _value(workspace: "Workspace", key: str, value: Any, example: object) -> Any:
    """What the user typed, as the graph has it. A parameter's name means the same in every query."""
    graph = workspace.graph
    if value is None:
        return None if key in ("since", "until") else example
    if key in ("since", "until", "day"):
        return to_day(value, workspace.settings.zone)
    text = str(value)
    if isinstance(example, int):
        if not (text.isdecimal() and len(text) < 10 and int(text) <= _LARGEST_NUMBER):
            raise InputError(f"{key} is {value!r}. Give a whole number from 0 to {_LARGEST_NUMBER:,}.")
        return int(text)
    if text not in _CHOICES.get(key, [text]):
        raise InputError(f"{key} is {value!r}. Choose from {', '.join(_CHOICES[key])}.")
    if key in ("name", "other"):
        return identify(graph, unaliased(text, workspace.settings.aliases)).name
    if key == "source":
        names = stored_sources(graph, [text])
        return text if text in names else min(names, default=text)
    if key in _LISTINGS and not graph.read("search/has_finding", id=text)[0][key]:
        raise InputError(f"There is no {key} {text!r}. `newsloom {_LISTINGS[key]}` lists the ids.")
    return find_event(graph, text).id if key == "event" else text


def _period(
    workspace: "Workspace", query: NamedQuery, given: Mapping[str, Any], *, whole: bool
) -> dict[str, date | None]:
    """Where the example has dates the query needs both: as many of the last days, or a topic's `whole`."""
    period = workspace.period(given.get("since"), given.get("until"))
    if query.examples["since"] is None:
        return {"since": period.since, "until": period.until}
    (span,) = workspace.graph.read("bursts/span")
    until = period.until or span["last"] or datetime.now(UTC).date()
    length = date.fromisoformat(query.examples["until"]) - date.fromisoformat(query.examples["since"])
    recent = max(until, date.min + length) - length
    return {"since": period.since or (span["first"] if whole else None) or recent, "until": until}


@contextmanager
def _projection(graph: Graph, query: NamedQuery) -> Iterator[str | None]:
    """A query drops its own projection, unless it fails."""
    if "projection" not in query.examples:
        yield None
        return
    with projection_name(graph) as name:
        graph.write("gds/drop_stale", name=name)
        yield name
