"""Read the stored events. Nothing here imports the analysis."""

from newsloom.core.errors import InputError
from newsloom.core.events import Event
from newsloom.core.results import Period, Results
from newsloom.cypher.graph import Graph


def list_events(
    graph: Graph, period: Period, limit: int | None = None, within: list[str] | None = None
) -> Results[Event]:
    """The events that overlap a period, the most important first.

    With `within`, only those that have an article with one of these keys.
    """
    return _read(graph, period, limit, within=within)


def find_event(graph: Graph, id: str) -> Event:
    """The event with this id, or the one into which that event was merged."""
    found = _read(graph, Period(), 1, id=id)
    if not found:
        raise InputError(f"There is no event {id!r}. `newsloom events` lists the ids.")
    return found[0]


def _read(
    graph: Graph, period: Period, limit: int | None, *, id: str | None = None, within: list[str] | None = None
) -> Results[Event]:
    with graph.lock("findings"):
        rows = graph.read(
            "events/list", since=period.since, until=period.until, limit=limit, id=id, within=within
        )
    return Results[Event](Event(**row) for row in rows)
