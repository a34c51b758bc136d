"""Articles over time: as bars, and with the leading events flagged above them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from newsloom.reports.articles import Article, originals
from newsloom.reports.buckets import Calendar
from newsloom.reports.charts.vega import (
    MEDIUM,
    Item,
    Layer,
    draw,
    instant,
    scaled,
    time_axis,
    time_scales,
    value_axis,
)
from newsloom.reports.events import Event
from newsloom.reports.links import PAGES, articles_page
from newsloom.reports.wording import columns, counted, span, two_lines

PADDING = {"left": 34, "right": 4, "top": 8, "bottom": 24}
BARS_HEIGHT = 130
LANES = 5
FLAG_GAP = 14
LANE_HEIGHT = 48
LINE_HEIGHT = 15
LETTER_WIDTH = 6.4
LABEL_COLUMNS = 38


@dataclass(frozen=True, slots=True, eq=False)
class Flag:
    """An event's label. `left` and `right` are the pixels that it and its span take up in its lane."""

    event: Event
    lines: list[str]
    x: float
    left: float
    right: float
    ends_at_x: bool


def timeline_chart(
    calendar: Calendar, articles: Collection[Article], events: Sequence[Event], width: int
) -> Markup:
    """For the front page. The events come in the order of their rank, and link to their place on it."""
    lanes = _lanes(_flags(calendar, events, width - PADDING["left"] - PADDING["right"]))
    top = (max(lanes.values(), default=-1) + 1) * LANE_HEIGHT + 14
    layers = _flag_layers(calendar, lanes, top + BARS_HEIGHT)
    layers[1:1] = _bar_layers(calendar, articles, PAGES)
    return _chart(
        f"The leading events, above the articles of each {calendar.unit}", calendar, layers, width, top
    )


def mentions_chart(calendar: Calendar, articles: Collection[Article], page: str) -> Markup:
    """For a page that has its own set of original articles."""
    layers = _bar_layers(calendar, articles, "", within=page)
    return _chart(f"Articles in each {calendar.unit}", calendar, layers, MEDIUM, 0)


def _chart(label: str, calendar: Calendar, layers: list[Layer], width: int, top: int) -> Markup:
    highest = max((item.values.get("high", 0) for layer in layers for item in layer.items), default=0)
    y = {"name": "y", "domain": [0, max(highest, 3)], "nice": 3, "range": [top + BARS_HEIGHT, top]}
    return draw(
        label,
        layers,
        (width, top + BARS_HEIGHT + PADDING["top"] + PADDING["bottom"]),
        PADDING,
        scales=[*time_scales(calendar.first, calendar.last), y],
        axes=[time_axis(calendar.days, width), value_axis()],
    )


def _bar_layers(
    calendar: Calendar, articles: Collection[Article], base: str, within: str = ""
) -> list[Layer]:
    bars: list[Item] = []
    copies: list[Item] = []
    counts = zip(
        calendar.buckets, calendar.counts(originals(articles)), calendar.counts(articles), strict=True
    )
    for bucket, own, total in counts:
        days = {"start": instant(bucket.first), "end": instant(bucket.last, days=1)}
        when = span(bucket.first, bucket.last) + (f" (part of a {calendar.unit})" if bucket.partial else "")
        # A hundred bars would be a hundred tab stops; the list of articles has date fields instead.
        look = {"tabindex": "-1"} | ({"class": "partial"} if bucket.partial else {})
        for items, low, high, kind in ((bars, 0, own, "original"), (copies, own, total, "reprint")):
            if high > low:
                href = base + articles_page(since=bucket.first, until=bucket.last, kind=kind, within=within)
                tip = f"{when}: {counted(high - low, kind)}"
                items.append(Item(days | {"low": low, "high": high}, tip, href, look))
    gap = 0.4 if len(calendar.buckets) > 40 else 1
    channels = {
        "x": scaled("x", "start", offset=gap),
        "x2": scaled("x", "end", offset=-gap),
        "y": scaled("y", "high"),
        "y2": scaled("y", "low"),
    }
    return [Layer("bars", "rect", bars, channels), Layer("copies", "rect", copies, channels)]


def _flags(calendar: Calendar, events: Sequence[Event], width: int) -> Iterator[Flag]:
    days = calendar.days
    for rank, event in enumerate(events, 1):
        if event.end < calendar.first or event.start > calendar.last:
            continue
        start = max((event.start - calendar.first).days, 0) / days * width
        end = min((event.end - calendar.first).days + 1, days) / days * width
        lines = two_lines(f"{rank}. {event.title}", LABEL_COLUMNS)
        length = max(map(columns, lines)) * LETTER_WIDTH
        if start + length <= width:
            yield Flag(event, lines, start, start, max(start + length, end), ends_at_x=False)
        else:
            x = min(max(end, length), width)
            yield Flag(event, lines, x, min(x - length, start), x, ends_at_x=True)


def _lanes(flags: Iterable[Flag]) -> dict[Flag, int]:
    """The highest lane in which each flag has room, the more important choosing first. Some find none."""
    lanes: dict[Flag, int] = {}
    for flag in flags:
        taken = {
            lane
            for other, lane in lanes.items()
            if flag.left < other.right + FLAG_GAP and other.left < flag.right + FLAG_GAP
        }
        if free := set(range(LANES)) - taken:
            lanes[flag] = min(free)
    return lanes


def _flag_layers(calendar: Calendar, lanes: Mapping[Flag, int], floor: int) -> list[Layer]:
    stems, spans, labels = [], [], []
    for flag, lane in lanes.items():
        event = flag.event
        values = {
            "start": instant(max(event.start, calendar.first)),
            "end": instant(min(event.end, calendar.last), days=1),
            "y": lane * LANE_HEIGHT + 10 + LINE_HEIGHT,
        }
        tip = f"{event.title} ({span(event.start, event.end)}, {counted(len(event.articles), 'article')})"
        text = {
            "text": flag.lines,
            "x": flag.x,
            "dy": LINE_HEIGHT * (1 - len(flag.lines)),
            "align": "right" if flag.ends_at_x else "left",
        }
        stems.append(Item(values))
        spans.append(Item(values, tip))
        labels.append(Item(values | text, tip, f"#{event.anchor}"))
    start, below = scaled("x", "start"), {"field": "y", "offset": 5}
    width = {"signal": "max(5, scale('x', datum.end) - scale('x', datum.start))"}
    lettering = {name: {"field": name} for name in ("x", "y", "dy", "text", "align")}
    return [
        Layer("stems", "rule", stems, {"x": start, "y": below, "y2": {"value": floor}}),
        Layer("spans", "rect", spans, {"x": start, "width": width, "y": below, "height": {"value": 5}}),
        Layer("flags", "text", labels, lettering | {"lineHeight": {"value": LINE_HEIGHT}}),
    ]
