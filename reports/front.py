"""What the front page chooses from the findings, and its charts."""

from newsloom.reports.buckets import Calendar
from newsloom.reports.charts.burst import curve_glimpse
from newsloom.reports.charts.river import river_glimpse
from newsloom.reports.charts.vega import NARROW, WIDE
from newsloom.reports.charts.volume import timeline_chart
from newsloom.reports.coverage import Coverage
from newsloom.reports.events import Event
from newsloom.reports.forecasts import Forecast

EVENTS = 20
FIRST_SCREEN = 5
LATEST = 6
BURSTS = 3
FORECASTS = 3
STORIES = 6


def front_page_values(coverage: Coverage, calendar: Calendar | None) -> dict[str, object]:
    return {
        "leading": coverage.events[:EVENTS],
        "first_screen": coverage.events[:FIRST_SCREEN],
        "compared": [event for event in coverage.events if event.multilingual],
        "latest": _latest(coverage),
        "charts": [
            timeline_chart(calendar, coverage.articles, coverage.events[:EVENTS], width)
            for width in (WIDE, NARROW)
            if calendar
        ],
        "breaking": {burst: curve_glimpse(burst.curve) for burst in coverage.newest_bursts[:BURSTS]},
        "likely": _likely(coverage.forecasts.open if coverage.forecasts else []),
        "rivers": {story: river_glimpse(story.timeline) for story in coverage.stories[:STORIES]},
    }


def _likely(forecasts: list[Forecast]) -> list[tuple[int, Forecast]]:
    """Those likelier than usual, then the likeliest of the rest, each with its place among all."""
    numbered = list(enumerate(forecasts, 1))
    rising = [(place, each) for place, each in numbered if each.probability > each.base_rate]
    rest = sorted((pair for pair in numbered if pair not in rising), key=lambda pair: -pair[1].probability)
    return (rising + rest)[:FORECASTS]


def _latest(coverage: Coverage) -> list[Event]:
    """The leading events of the last weeks, where the report is long enough for older ones to bury them."""
    if len(coverage.events) <= EVENTS or (coverage.days[-1] - coverage.days[0]).days < 21:
        return []
    last = max(event.end for event in coverage.events)
    # An event that one article ties to a topic is seldom about it.
    others = [event for event in coverage.events[FIRST_SCREEN:] if len(event.articles) > 1]
    chosen = sorted(others, key=lambda event: (last - event.end).days // 7)[:LATEST]
    return sorted(chosen, key=lambda event: event.end, reverse=True)
