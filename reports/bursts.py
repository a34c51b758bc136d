"""Bursts: moments at which a name was suddenly at the centre of the news."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from newsloom.core.bursts import BLOCK_SECONDS
from newsloom.core.results import Period
from newsloom.cypher.graph import Graph, Row
from newsloom.reports.articles import Article, Library, language_of
from newsloom.reports.links import page_name
from newsloom.reports.wording import day, span


@dataclass(frozen=True, slots=True)
class Curve:
    """An entity's weighted degree in the blocks around its peak."""

    entity: str
    starts: list[datetime]
    """In the workspace's clock time."""
    degrees: list[float]
    peak: int
    hourly: bool
    """Whether the blocks are shorter than a day."""


@dataclass(frozen=True, slots=True)
class KeyGraph:
    nodes: list[tuple[str, str, float]]
    """The label, kind and weight of each."""
    edges: dict[tuple[int, int], float]


@dataclass(frozen=True, slots=True, eq=False)
class Burst:
    page: str
    title: str
    lang: str
    score: float
    start: date
    end: date
    when: str
    entities: list[str]
    phrases: list[str]
    articles: list[Article]
    """The most representative first."""
    curve: Curve
    key_graph: KeyGraph


def read_bursts(graph: Graph, period: Period, library: Library, zone: ZoneInfo) -> list[Burst]:
    """The most unusual first. One that only touches the report's topic is left out."""
    rows = graph.read("report/bursts", since=period.since, until=period.until)
    return [
        _burst(row["burst"], library.among(row["keys"]), zone)
        for row in rows
        if library.has_half(row["keys"])
    ]


def _burst(row: Row, articles: list[Article], zone: ZoneInfo) -> Burst:
    hourly = BLOCK_SECONDS[row["block"]] < BLOCK_SECONDS["day"]
    title = row["headline"] or articles[0].title
    starts = [datetime.fromisoformat(label) for label in row["curve_labels"]]
    ends = zip(row["edge_sources"], row["edge_targets"], strict=True)
    began = row["start"].astimezone(zone)
    return Burst(
        page=page_name("burst", row["id"]),
        title=title,
        lang=language_of(title, articles),
        score=row["score"],
        start=row["first_day"],
        end=row["last_day"],
        when=f"{day(began)}, from {began:%H:%M}" if hourly else span(row["first_day"], row["last_day"]),
        entities=row["entities"],
        phrases=row["phrases"],
        articles=articles,
        curve=Curve(row["curve_entity"], starts, row["curve"], row["curve_peak"], hourly),
        key_graph=KeyGraph(
            nodes=list(zip(row["node_labels"], row["node_kinds"], row["node_weights"], strict=True)),
            edges=dict(zip(ends, row["edge_weights"], strict=True)),
        ),
    )
