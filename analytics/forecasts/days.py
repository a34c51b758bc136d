"""A summary of each day's matches, kept on its Day node, so that an update need not visit every article."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

import msgspec

from newsloom.core.batches import batched
from newsloom.cypher.graph import Graph, Row
from newsloom.language.dates import find_dates

OPENING = 600
"""The characters of an article in which future dates are looked for."""
DAYS_AT_ONCE = 10
_ANNOUNCED = timedelta(days=45)


class Matched(NamedTuple):
    """An original that matches a pattern."""

    patterns: list[str]
    announces: list[date]
    """The later days that its opening names."""


def tally_days(graph: Graph, since: date, until: date, revision: int) -> None:
    """Summarise those of these days that have changed. Their articles must have been matched."""
    stale = [row["day"] for row in graph.read("forecasts/stale_days", since=since, until=until)]
    for batch in batched(stale, DAYS_AT_ONCE):
        days = graph.read("forecasts/day_matches", days=batch, length=OPENING)
        newly_read = []
        for day in days:
            for article in day["articles"]:
                if unread := article["unread"]:
                    article["announces"] = _days_ahead(unread, day["day"])
                    newly_read.append([unread["key"], unread["digest"], article["announces"]])
            matched = [Matched(article["patterns"], article["announces"]) for article in day.pop("articles")]
            day["matches"] = msgspec.json.encode(matched).decode()
        graph.write("forecasts/store_tallies", days=days, articles=newly_read, revision=revision)


def read_matches(graph: Graph, since: date, until: date) -> Iterator[tuple[date, Matched]]:
    """In order of day, and within a day in an order that does not depend on that of the ingest."""
    for row in graph.read("forecasts/matches", since=since, until=until):
        for article in msgspec.json.decode(row["matches"], type=list[Matched]):
            yield row["day"], article


def _days_ahead(article: Row, published: date) -> list[date]:
    mentions = find_dates(article["opening"], published, article["lang"])
    days = {mention.day for mention in mentions if mention.future and mention.precision == "day"}
    return sorted(day for day in days if day - published <= _ANNOUNCED)
