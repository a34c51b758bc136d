"""A burst's degree curve and its KeyGraph."""

from markupsafe import Markup

from newsloom.reports.bursts import Curve, KeyGraph
from newsloom.reports.charts.network import Node, network_chart
from newsloom.reports.charts.vega import (
    MEDIUM,
    Item,
    Layer,
    Spec,
    draw,
    instant,
    scaled,
    time_axis,
    time_scales,
    value_axis,
)
from newsloom.reports.wording import day

EDGES_DRAWN = 2
"""Of each node, the heaviest. A KeyGraph is nearly complete, and all of them would be a blot."""


def curve_chart(curve: Curve) -> Markup:
    peak = curve.starts[curve.peak]
    when = f"{day(peak)}, {peak:%H:%M}" if curve.hourly else day(peak)
    note = Item(_point(curve, curve.peak).values | {"text": f"Peak, {when}"})
    late = curve.peak > len(curve.starts) / 2
    lettering = {"dx": {"value": -10 if late else 10}, "align": {"value": "right" if late else "left"}}
    at = {"x": scaled("x", "time"), "y": scaled("y", "degree", offset=4), "text": {"field": "text"}}
    days = (curve.starts[-1] - curve.starts[0]).days
    return draw(
        f"The weighted degree of {curve.entity}, which peaks on {when}",
        [*_layers(curve, dot=90), Layer("notes", "text", [note], at | lettering)],
        (MEDIUM, 360),
        {"left": 38, "right": 8, "top": 12, "bottom": 24},
        scales=_scales(curve, nice=3),
        axes=[time_axis(days, MEDIUM, hours=curve.hourly), value_axis()],
    )


def curve_glimpse(curve: Curve) -> Markup:
    """A sparkline."""
    padding = dict.fromkeys(("left", "right", "top", "bottom"), 4)
    label = f"The weighted degree of {curve.entity}"
    return draw(label, _layers(curve, dot=36), (84, 38), padding, scales=_scales(curve, nice=False))


def key_graph_chart(graph: KeyGraph) -> Markup | None:
    if len(graph.nodes) < 2:
        return None
    heaviest = sorted(graph.edges, key=lambda ends: -graph.edges[ends])
    edges = {
        ends: graph.edges[ends]
        for place in range(len(graph.nodes))
        for ends in [ends for ends in heaviest if place in ends][:EDGES_DRAWN]
    }
    nodes = [Node(label, kind, weight, tip=label) for label, kind, weight in graph.nodes]
    size = (MEDIUM, min(220 + 10 * len(nodes), 420))
    return network_chart("The names and phrases of the burst", nodes, edges, size, radius=14)


def _point(curve: Curve, place: int) -> Item:
    return Item({"time": instant(curve.starts[place]), "degree": curve.degrees[place]})


def _layers(curve: Curve, dot: int) -> list[Layer]:
    points = [_point(curve, place) for place in range(len(curve.starts))]
    at = {"x": scaled("x", "time"), "y": scaled("y", "degree")}
    return [
        Layer("under", "area", points, at | {"y2": {"scale": "y", "value": 0}}),
        Layer("curve", "line", points, at),
        Layer("summit", "symbol", [points[curve.peak]], at | {"size": {"value": dot}}),
    ]


def _scales(curve: Curve, nice: int) -> list[Spec]:
    y = {"name": "y", "domain": [0, max(curve.degrees) or 1], "nice": nice, "range": "height"}
    return [*time_scales(curve.starts[0], curve.starts[-1], whole_days=False), y]
