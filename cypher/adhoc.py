"""Run Cypher that a user chose or wrote, within a time limit, and give its values plain Python types."""

import re
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from datetime import datetime, timezone
from itertools import islice
from typing import Any

import neo4j
from neo4j import graph as structures
from neo4j.exceptions import ClientError, DriverError, Neo4jError
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time

from newsloom.core.elements import Node, Path, Relationship
from newsloom.core.errors import DatabaseError, InputError
from newsloom.core.results import Table
from newsloom.cypher.graph import Graph
from newsloom.cypher.readonly import refuse_side_effects

MOST_ROWS = 1_000_000
LONGEST_SECONDS = 86_400
_ROWS_AT_ONCE = 1_000
_GRACE_SECONDS = 5
_EXPLAIN = "EXPLAIN "
_PLACE = re.compile(r"\(line (\d+), column (\d+) \(offset: \d+\)\)")
_WORKING_NOTES = ("tokens", "terms", "sentence_bounds", "fingerprint", "search_text", "lead_vector")
"""Of an Article. They are many times the size of all that a reader wants."""


def run_cypher(
    graph: Graph,
    text: str,
    parameters: Mapping[str, Any],
    *,
    seconds: float,
    limit: int | None = None,
    write: bool = False,
    trusted: bool = False,
) -> Table:
    """Without `write`, it runs in read mode and, unless it is `trusted`, only if its plan is harmless."""
    if not 0 < seconds <= LONGEST_SECONDS:
        raise InputError(f"A time limit is above 0 and at most {LONGEST_SECONDS:,} seconds. Give another.")
    if re.match(r"\s*(EXPLAIN|PROFILE)\b", text, re.IGNORECASE):
        raise InputError("newsloom prints rows, not plans. Run EXPLAIN or PROFILE in Neo4j Browser.")
    checked, values = not (write or trusted), _with_fixed_offsets(parameters)

    def attempt() -> Table:
        began = time.monotonic()
        try:
            with graph.connection.session(write=write, fetch_size=_ROWS_AT_ONCE) as session:
                if checked:
                    plan = session.run(neo4j.Query(_EXPLAIN + text, timeout=seconds), values)
                    refuse_side_effects(plan.consume())
                return _table(session.run(neo4j.Query(text, timeout=seconds), values), limit)
        except OverflowError:
            raise InputError("A parameter is a number too large for Neo4j. Give it as text.") from None
        except (Neo4jError, DriverError) as error:
            if time.monotonic() - began >= seconds:
                raise InputError(_too_slow(seconds)) from error
            if isinstance(error, ClientError) and error.code.split(".")[2] in ("Statement", "Procedure"):
                cause = _first_lines(error.message)
                cause = _PLACE.sub(_place_as_typed, cause) if checked else cause
                raise InputError(f"Neo4j cannot run that query. {cause}") from error
            if write:  # It may have been committed, and a user's write need not be safe to repeat.
                raise DatabaseError(f"The query failed: {_first_lines(str(error))}") from error
            raise

    return _within(seconds, lambda: graph.connection.retrying(attempt))


def _with_fixed_offsets(value: Any) -> Any:
    """Neo4j's driver can crash the interpreter on a datetime that has a ZoneInfo."""
    if isinstance(value, Mapping):
        return {key: _with_fixed_offsets(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_with_fixed_offsets, value))
    if isinstance(value, datetime) and (offset := value.utcoffset()) is not None:
        return value.replace(tzinfo=timezone(offset))
    return value


def _within(seconds: float, work: Callable[[], Table]) -> Table:
    """Neo4j looks at the clock only when a query reads the graph, so arithmetic can outlast its limit."""
    outcome: Future[Table] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return outcome.result(seconds + _GRACE_SECONDS)
    except TimeoutError:
        raise InputError(f"{_too_slow(seconds)} Neo4j is still at it: restart it if it stays busy.") from None


def _too_slow(seconds: float) -> str:
    return f"The query took over {seconds:g} seconds. Narrow it, or give it longer with --timeout."


def _first_lines(message: str) -> str:
    """A syntax error goes on to quote the query and underline it, which one line cannot show."""
    return " ".join(message.split('\n"')[0].split())


def _place_as_typed(place: re.Match[str]) -> str:
    line, column = map(int, place.groups())
    return f"(line {line}, column {column - len(_EXPLAIN) if line == 1 else column})"


def _table(result: neo4j.Result, limit: int | None) -> Table:
    records = islice(result, MOST_ROWS + 1 if limit is None else min(limit, MOST_ROWS + 1))
    table = Table(result.keys(), (map(_plain, record) for record in records))
    if len(table) > MOST_ROWS:
        raise InputError(f"The query returns over {MOST_ROWS:,} rows. Narrow it, or use `newsloom export`.")
    result.consume()
    return table


def _plain(value: Any) -> Any:
    match value:
        case Date() | DateTime() | Time():
            return value.to_native()
        case Duration():
            return value.iso_format()
        case list() | Point():
            return [_plain(item) for item in value]
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case structures.Node():
            hidden = _WORKING_NOTES if "Article" in value.labels else ()
            return Node(
                sorted(value.labels), {key: _plain(value[key]) for key in sorted(value) if key not in hidden}
            )
        case structures.Relationship():
            return Relationship(value.type, _plain(dict(value)))
        case structures.Path():
            forward = [link.start_node == node for link, node in zip(value, value.nodes, strict=False)]
            return Path(_plain(list(value.nodes)), _plain(list(value)), forward)
    return value
