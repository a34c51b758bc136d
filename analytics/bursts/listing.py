"""Read the stored bursts. Nothing here imports the analysis."""

from newsloom.core.bursts import Burst
from newsloom.core.results import Period, Results
from newsloom.cypher.graph import Graph


def list_bursts(
    graph: Graph, period: Period, limit: int | None = None, within: list[str] | None = None
) -> Results[Burst]:
    """The bursts of a period, the highest first. `within` keeps those with one of its articles."""
    with graph.lock("findings"):
        rows = graph.read("bursts/list", since=period.since, until=period.until, limit=limit, within=within)
    return Results[Burst](Burst(**row) for row in rows)
