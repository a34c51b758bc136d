"""Names and the ties between them, laid out by Vega's force simulation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from markupsafe import Markup

from newsloom.reports.charts.vega import WIDE, Item, Layer, Spec, draw, scaled
from newsloom.reports.entities import Entity, Tie
from newsloom.reports.wording import counted, shorten

TIES_DRAWN = 3
"""Of each entity, the strongest."""

PADDING = {"left": 70, "right": 70, "top": 26, "bottom": 42}


@dataclass(frozen=True, slots=True)
class Node:
    name: str
    kind: str
    """Its class in the stylesheet."""
    weight: float
    tip: str = ""
    href: str = ""


Edges = Mapping[tuple[int, int], float]
"""The weight between two nodes, which are given by their place."""


def entity_network(ties: Mapping[Entity, Sequence[Tie]]) -> Markup:
    places = {entity: place for place, entity in enumerate(ties)}
    nodes = [
        Node(e.name, e.type, len(e.articles), f"{e.name}: {counted(len(e.articles), 'article')}", e.page)
        for e in ties
    ]
    edges = {}
    for own in ties.values():
        for tie in own[:TIES_DRAWN]:
            low, high = sorted((places[tie.first], places[tie.second]))
            edges[low, high] = tie.strength
    height = min(200 + 14 * len(nodes), 740)
    return network_chart("Entities that articles name together", nodes, edges, (WIDE, height), radius=22)


def network_chart(
    label: str, nodes: Sequence[Node], edges: Edges, size: tuple[int, int], radius: int
) -> Markup:
    """`radius` is that of the heaviest node."""
    heaviest = max(node.weight for node in nodes) or 1
    strongest = max(edges.values(), default=1) or 1
    dots, names = [], []
    for place, node in enumerate(nodes):
        values = {"place": place, "radius": max(radius * sqrt(node.weight / heaviest), 4)}
        look = {"class": node.kind, "data-node": str(place)}
        dots.append(Item(values, node.tip, node.href, look | ({"tabindex": "-1"} if node.href else {})))
        names.append(Item(values | {"text": shorten(node.name, 28)}, node.tip, node.href, look))
    lines = [
        Item(
            {"source": a, "target": b, "width": 0.6 + 3 * weight / strongest},
            attributes={"data-ends": f"{a} {b}"},
        )
        for (a, b), weight in edges.items()
    ]
    return draw(
        label,
        _layers(dots, names, lines),
        size,
        PADDING,
        sources=_layout(len(nodes), edges),
        scales=[
            {"name": axis, "domain": {"data": "layout", "field": axis}, "zero": False, "range": side}
            for axis, side in (("x", "width"), ("y", "height"))
        ],
    )


def _layout(nodes: int, edges: Edges) -> list[Spec]:
    forces = [
        {"force": "nbody", "strength": -220},
        {"force": "link", "links": "springs", "distance": 60},
        {"force": "collide", "radius": 36, "iterations": 2},
        # Keeps unconnected groups near, and the whole squarer than its frame, which then widens the gaps.
        {"force": "x", "x": "centre", "strength": 0.12},
        {"force": "y", "y": "centre", "strength": 0.12},
    ]
    return [
        {"name": "springs", "values": [{"source": a, "target": b} for a, b in edges]},
        {
            "name": "layout",
            "values": [{"place": place, "centre": 0} for place in range(nodes)],
            "transform": [{"type": "force", "static": True, "iterations": 150, "forces": forces}],
        },
    ]


def _layers(dots: list[Item], names: list[Item], lines: list[Item]) -> list[Layer]:
    def find(place: str, *found: str) -> Spec:
        lookup = {"type": "lookup", "from": "layout", "key": "place", "values": ["x", "y"]}
        return lookup | {"fields": [place], "as": list(found)}

    at = {"x": scaled("x", "x"), "y": scaled("y", "y")}
    ends = at | {"x2": scaled("x", "x2"), "y2": scaled("y", "y2"), "strokeWidth": {"field": "width"}}
    lettering = {
        "text": {"field": "text"},
        "dy": {"field": "radius", "offset": 13},
        "align": {"value": "center"},
    }
    here = [find("place", "x", "y")]
    return [
        Layer("ties", "rule", lines, ends, [find("source", "x", "y"), find("target", "x2", "y2")]),
        Layer("dots", "symbol", dots, at | {"size": {"signal": "pow(2 * datum.radius, 2)"}}, here),
        Layer("names", "text", names, at | lettering, here),
    ]
