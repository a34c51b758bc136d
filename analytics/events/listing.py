"""Read the stored events. Nothing here imports the analysis."""

from newsloom.core.errors import InputError
from newsloom.core.events import Event
from newsloom.core.results import Period, Results
from newsloom.cypher.graph import Graph


def list_events(graph: Graph, period: Period, limit: int | None = None) -> Results[Event]:
    """The events that overlap a period, the most important first."""
    return _read(graph, period, limit, None)


def find_event(graph: Graph, id: str) -> Event:
    """The event with this id, or the one into which that event was merged."""
    found = _read(graph, Period(), 1, id)
    if not found:
        raise InputError(f"There is no event {id!r}. `newsloom events` lists the ids.")
    return found[0]


def _read(graph: Graph, period: Period, limit: int | None, id: str | None) -> Results[Event]:
    with graph.lock("findings"):
        rows = graph.read("events/list", since=period.since, until=period.until, limit=limit, id=id)
    return Results(Event(**row) for row in rows)
