"""A story's theme river: how much was written on each theme, with the days on which the themes shifted."""

from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from newsloom.core.stories import Theme, Timeline
from newsloom.reports.buckets import Calendar, calendar_of
from newsloom.reports.charts.vega import (
    NARROW,
    WIDE,
    Item,
    Layer,
    draw,
    instant,
    scaled,
    time_axis,
    time_scales,
)
from newsloom.reports.wording import day

TURNS = 8
TURN_GAP = 0.03
"""The least distance between two marked breakpoints, as a share of the story's length."""
MAX_BUCKETS = 80
COLOURS = 8
PADDING = {"left": 4, "right": 4, "top": 26, "bottom": 24}
LABEL_WIDTH = 48


def turning_points(timeline: Timeline) -> list[date]:
    """The breakpoints to mark: the strongest, beginning with those that have an entry, and not bunched."""
    entries = {entry.date for entry in timeline}
    ranked = sorted(timeline.breakpoints, key=lambda point: (point.date not in entries, -point.variation))
    length = (timeline.days[-1] - timeline.days[0]).days if timeline.days else 0
    return _apart([point.date for point in ranked], length * TURN_GAP)[:TURNS]


def river_charts(timeline: Timeline) -> list[Markup]:
    """The wide chart and the narrow one, or none for a story of one day."""
    if not (calendar := _calendar(timeline)):
        return []
    return [_river(timeline, calendar, size) for size in ((WIDE, 300), (NARROW, 220))]


def river_glimpse(timeline: Timeline) -> Markup | None:
    """A small one for lists, with neither axis nor breakpoints."""
    if not (calendar := _calendar(timeline)):
        return None
    bands = _bands(timeline, calendar)
    return draw("The story's themes over time", bands, (NARROW, 64), {}, scales=_scales(calendar))


def _calendar(timeline: Timeline) -> Calendar | None:
    days = [day for day, volume in zip(timeline.days, timeline.volumes, strict=True) for _ in range(volume)]
    return calendar_of(days, most=MAX_BUCKETS) if timeline.themes else None


def _river(timeline: Timeline, calendar: Calendar, size: tuple[int, int]) -> Markup:
    return draw(
        f"The story's themes in each {calendar.unit}, and its turning points",
        _bands(timeline, calendar) + _turns(timeline, calendar, size[0]),
        size,
        PADDING,
        scales=_scales(calendar),
        axes=[time_axis(calendar.days, size[0])],
    )


def _scales(calendar: Calendar) -> list[dict[str, object]]:
    return [
        *time_scales(calendar.first, calendar.last),
        {"name": "y", "domain": [-0.52, 0.52], "range": "height"},
    ]


def _bands(timeline: Timeline, calendar: Calendar) -> list[Layer]:
    """Stacked around the middle, and closing to nothing at both ends."""
    middles = [(instant(each.first) + instant(each.last, days=1)) / 2 for each in calendar.buckets]
    times = [instant(calendar.first), *middles, instant(calendar.last, days=1)]
    widths = [[0, *_flow(timeline, theme, calendar), 0] for theme in timeline.themes]
    totals = [sum(column) for column in zip(*widths, strict=True)]
    widest = max(totals) or 1
    edge = [total / 2 for total in totals]
    channels = {
        "x": scaled("x", "time"),
        "y": scaled("y", "high"),
        "y2": scaled("y", "low"),
        "interpolate": {"value": "monotone"},
    }
    # The bed joins the stretches of a story that falls silent in between.
    bed = {"x": {"value": 0}, "x2": {"signal": "width"}, "y": {"scale": "y", "value": 0}}
    bands = [Layer("bed", "rule", [Item({})], bed)]
    for index, (theme, own) in enumerate(zip(timeline.themes, widths, strict=True)):
        points = [
            Item({"time": time, "high": high / widest, "low": (high - width) / widest})
            for time, high, width in zip(times, edge, own, strict=True)
        ]
        edge = [high - width for high, width in zip(edge, own, strict=True)]
        look = Item({}, theme.label, attributes={"class": f"band c{index % COLOURS}"})
        bands.append(Layer(f"theme{index}", "area", points, channels, whole=look))
    return bands


def _flow(timeline: Timeline, theme: Theme, calendar: Calendar) -> Sequence[float]:
    daily = list(zip(timeline.days, timeline.volumes, theme.strengths, strict=True))
    return [
        sum(volume * strength for when, volume, strength in daily if bucket.first <= when <= bucket.last)
        for bucket in calendar.buckets
    ]


def _turns(timeline: Timeline, calendar: Calendar, width: int) -> list[Layer]:
    entries = {entry.date for entry in timeline}
    rules, labels = [], []
    turns = [when for when in turning_points(timeline) if calendar.first <= when <= calendar.last]
    labelled = _apart(turns, LABEL_WIDTH * calendar.days / width)
    for when in turns:
        values = {"time": instant(when, days=0.5), "text": f"{when.day} {when:%b}"}
        tip = f"The themes shift on {day(when)}"
        rules.append(Item(values, tip))
        if when in labelled:
            labels.append(Item(values, tip, f"#day-{when}" if when in entries else ""))
    x = scaled("x", "time")
    lettering = {"y": {"value": -10}, "text": {"field": "text"}, "align": {"value": "center"}}
    return [
        Layer("turns", "rule", rules, {"x": x, "y": {"value": -5}, "y2": {"signal": "height"}}),
        Layer(
            "notes",
            "text",
            labels,
            {"x": {"signal": "clamp(scale('x', datum.time), 16, width - 16)"}} | lettering,
        ),
    ]


def _apart(days: Sequence[date], gap: float) -> list[date]:
    """Those that are at least `gap` days from every one kept before them."""
    kept: list[date] = []
    for when in days:
        if all(abs((when - other).days) >= gap for other in kept):
            kept.append(when)
    return kept
