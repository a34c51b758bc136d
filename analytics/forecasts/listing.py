"""Reading the live forecasts."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from newsloom.core.forecasts import Forecast, Occurrence, Outlook
from newsloom.core.results import Period, Results
from newsloom.cypher.graph import Graph, Row

NO_ARTICLES = "No forecasts: there are no dated articles."


def last_day(graph: Graph, zone: ZoneInfo) -> date | None:
    """The last day with articles. A misdated one from the future must not become the origin."""
    rows = graph.read("forecasts/last_day", until=datetime.now(zone).date() + timedelta(days=1))
    return rows[0]["day"] if rows else None


def live_outlook(graph: Graph, period: Period, within: list[str] | None) -> Outlook:
    """The latest forecasts or, given a period, all that were kept and whose windows overlap it."""
    with graph.lock("findings"):
        found = graph.read("forecasts/outlook")
        if not found:
            return Outlook([], None, "none", NO_ARTICLES)
        origin = found[0]["origin"] if period == Period() else None
        return Outlook(_forecasts(graph, period, origin, within, closed=False), **found[0])


def closed_forecasts(graph: Graph) -> Results[Forecast]:
    return _forecasts(graph, Period(), None, None, closed=True)


def occurrences(articles: list[Row]) -> list[Occurrence]:
    return [
        Occurrence(article["day"], article["id"], article["title"], article["url"]) for article in articles
    ]


def _forecasts(
    graph: Graph, period: Period, origin: date | None, within: list[str] | None, closed: bool
) -> Results[Forecast]:
    filters = {
        "since": period.since,
        "until": period.until,
        "origin": origin,
        "within": within,
        "closed": closed,
    }
    rows = graph.read("forecasts/list", **filters)
    return Results[Forecast](
        Forecast(**row["forecast"], evidence=occurrences(row["evidence"])) for row in rows
    )
