"""The files that stand behind the front page."""

from collections.abc import Callable, Iterator

from newsloom.reports.buckets import Calendar
from newsloom.reports.charts.burst import curve_chart, curve_glimpse, key_graph_chart
from newsloom.reports.charts.network import entity_network
from newsloom.reports.charts.reliability import reliability_chart
from newsloom.reports.charts.river import river_charts, turning_points
from newsloom.reports.charts.volume import mentions_chart
from newsloom.reports.coverage import Coverage
from newsloom.reports.folder import SIGNATURE
from newsloom.reports.templating import asset, stylesheet
from newsloom.reports.wording import shorten

SCRIPTS = ("filters.js", "findings.js", "articles.js", "network.js")
GLIMPSED_BURSTS = 6
CHARTED_BURSTS = 15
"""So many of the most unusual, and as many of the newest. An archive has hundreds."""

Render = Callable[..., str]
Pages = Iterator[tuple[str, str]]
"""The name and the text of each."""


def inner_pages(coverage: Coverage, calendar: Calendar | None, page: Render) -> Pages:
    for name, text in {"site.css": stylesheet(), **{name: asset(name) for name in SCRIPTS}}.items():
        yield name, f"/* {SIGNATURE.decode()} */\n{text}"
    yield "articles.html", page("articles.html", index=_article_index(coverage))
    yield from _events(coverage, page)
    yield from _stories(coverage, page)
    yield from _bursts(coverage, page)
    yield from _forecasts(coverage, page)
    yield from _entities(coverage, calendar, page)


def _events(coverage: Coverage, page: Render) -> Pages:
    yield "events.html", page("events.html")
    for event in coverage.events:
        yield event.page, page("event.html", event=event)


def _stories(coverage: Coverage, page: Render) -> Pages:
    if coverage.stories:
        yield "stories.html", page("stories.html")
    for story in coverage.stories:
        charts, turns = river_charts(story.timeline), turning_points(story.timeline)
        yield story.page, page("story.html", story=story, charts=charts, turns=turns)


def _bursts(coverage: Coverage, page: Render) -> Pages:
    if coverage.bursts:
        glimpses = {burst: curve_glimpse(burst.curve) for burst in coverage.bursts[:GLIMPSED_BURSTS]}
        yield "bursts.html", page("bursts.html", glimpses=glimpses)
    charted = {*coverage.bursts[:CHARTED_BURSTS], *coverage.newest_bursts[:CHARTED_BURSTS]}
    for burst in coverage.bursts:
        curve = burst in charted and curve_chart(burst.curve)
        key_graph = burst in charted and key_graph_chart(burst.key_graph)
        yield burst.page, page("burst.html", burst=burst, curve=curve, key_graph=key_graph)


def _forecasts(coverage: Coverage, page: Render) -> Pages:
    if coverage.forecasts:
        charts = {card: reliability_chart(card) for card in coverage.forecasts.scorecards}
        yield "forecasts.html", page("forecasts.html", charts=charts)


def _entities(coverage: Coverage, calendar: Calendar | None, page: Render) -> Pages:
    if coverage.entities:
        yield "entities.html", page("entities.html", chart=entity_network(coverage.ties))
    for entity in coverage.entities:
        chart = calendar and mentions_chart(calendar, entity.articles, entity.page)
        yield entity.page, page("entity.html", entity=entity, chart=chart)


def _article_index(coverage: Coverage) -> dict[str, object]:
    """What articles.js lists. A set is the articles of a page, by their place in the list."""
    places = {event: place for place, event in enumerate(coverage.events)}
    event_of = {article: places[event] for article, event in coverage.event_of.items()}
    sets = [
        *((entity.page, entity.name, coverage.places(entity.articles)) for entity in coverage.entities),
        *((story.page, story.title, coverage.places(story.articles)) for story in coverage.stories),
        *((burst.page, burst.title, coverage.places(burst.articles)) for burst in coverage.bursts),
    ]
    return {
        "articles": [
            [a.title, a.url, a.source, str(a.day or ""), a.lang, int(a.reprint), event_of.get(a), a.excerpt]
            for a in coverage.articles
        ],
        "events": [[event.page, shorten(event.title, 80)] for event in coverage.events],
        "sets": {page: [name, members] for page, name, members in sets},
    }
