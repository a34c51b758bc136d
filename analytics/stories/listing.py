"""Read the stored stories. Nothing here imports the analysis."""

from newsloom.core.results import Period, Results
from newsloom.core.stories import Story
from newsloom.cypher.graph import Graph


def list_stories(
    graph: Graph, period: Period, limit: int | None = None, within: list[str] | None = None
) -> Results[Story]:
    """Those with an event in the period and an article among these keys, the most important first."""
    with graph.lock("findings"):
        rows = graph.read("stories/list", since=period.since, until=period.until, limit=limit, within=within)
    return Results[Story](Story(**row) for row in rows)
