"""Render a Vega specification to inline SVG whose marks are links, and are coloured by the stylesheet."""

import re
from calendar import timegm
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import vl_convert
from lxml import etree
from markupsafe import Markup

Spec = dict[str, Any]

WIDE = 1120
MEDIUM = 560
NARROW = 350
"""Text would be illegible in a wide chart shrunk to a phone, so those are drawn twice."""

_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_LONG_DECIMAL = re.compile(r"(?<=\.\d)\d+")
# Measuring text is most of the time that Vega takes. At size 0 it does not, and the stylesheet sets the size.
_CONFIG = {"aria": False, "text": {"fontSize": 0}, "axis": {"labelFontSize": 0, "titleFontSize": 0}}
_FORMATS = {
    "minutes": "%H:%M",
    "hours": "%H:%M",
    "date": "%-d %b",
    "week": "%-d %b",
    "month": "%b",
    "quarter": "%b",
    "year": "%Y",
}


@dataclass(frozen=True, slots=True)
class Item:
    """One datum of a mark, and what its shape becomes in the page."""

    values: Spec
    tip: str = ""
    href: str = ""
    attributes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Layer:
    """A Vega mark. Its name is also that of its data, and its class in the stylesheet."""

    name: str
    type: str
    items: Sequence[Item]
    channels: Spec
    transform: Sequence[Spec] = ()
    whole: Item | None = None
    """For a line or an area, whose items make one shape: what that shape becomes."""


def scaled(scale: str, name: str, **more: object) -> Spec:
    return {"scale": scale, "field": name, **more}


def instant(moment: date, *, days: float = 0) -> float:
    """Milliseconds on a UTC scale that shows the moment's own clock time."""
    return (timegm(moment.timetuple()) + days * 86_400) * 1000


def time_scales(first: date, last: date, *, whole_days: bool = True) -> list[Spec]:
    """The scale "x" places the marks, and "ticks" the axis, which labels a whole day at its middle."""
    length = 1 if whole_days else 0
    return [
        {
            "name": name,
            "type": "utc",
            "domain": [instant(first, days=-shift), instant(last, days=length - shift)],
            "range": "width",
        }
        for name, shift in (("x", 0), ("ticks", length / 2))
    ]


def time_axis(days: float, width: int, *, hours: bool = False) -> Spec:
    ticks = max(width // 110, 3)
    return {
        "scale": "ticks",
        "orient": "bottom",
        "format": _FORMATS | ({"month": "%-d %b", "quarter": "%-d %b"} if days < 10 * ticks else {}),
        "tickCount": {"interval": "day", "step": 1} if days <= ticks and not hours else ticks,
        "labelFlush": 12,
        "labelPadding": 14,
    }


def value_axis(**more: object) -> Spec:
    plain = {"domain": False, "ticks": False, "grid": True, "labelOffset": 4, "labelPadding": 6}
    return {"scale": "y", "orient": "left", "tickCount": 3, "format": ",~r", **plain, **more}


def draw(
    label: str,
    layers: Sequence[Layer],
    size: tuple[int, int],
    padding: Spec,
    sources: Sequence[Spec] = (),
    **spec: object,
) -> Markup:
    """`label` describes the chart to those who cannot see it. `sources` are data that layers look up."""
    svg = vl_convert.vega_to_svg(
        {
            "width": size[0],
            "height": size[1],
            "padding": padding,
            "autosize": {"type": "none", "contains": "padding"},
            "config": _CONFIG,
            "data": [*sources, *map(_data, layers)],
            "marks": [_mark(layer) for layer in layers],
            **spec,
        },
        allowed_base_urls=[],
    )
    root = etree.fromstring(re.sub(r' xmlns(:xlink)?="[^"]*"', "", _clean(svg), count=2))
    _tidy(root)
    for layer in layers:
        (group,) = root.xpath("//g[@class=$name]", name=f"mark-{layer.type} role-mark {layer.name}")
        group.set("class", layer.name)
        if layer.whole:
            _annotate(group[0], layer.whole)
        elif layer.type not in ("line", "area"):
            for shape, item in zip(list(group), layer.items, strict=True):
                _annotate(shape, item)
    root.attrib.update(
        {
            "class": "chart medium" if size[0] == MEDIUM else "chart",
            "role": "group",
            "aria-label": _clean(label),
        }
    )
    return Markup(etree.tostring(root, encoding="unicode"))


def _data(layer: Layer) -> Spec:
    values = [item.values for item in layer.items]
    return {"name": f"{layer.name}_data", "values": values, "transform": list(layer.transform)}


def _mark(layer: Layer) -> Spec:
    source = {"data": f"{layer.name}_data"}
    return {"name": layer.name, "type": layer.type, "from": source, "encode": {"update": layer.channels}}


def _tidy(root: Any) -> None:
    """Drop what the page does not use, which is over half of the bytes."""
    for frame in root.xpath("//path[@class='background' or @class='foreground']"):
        frame.getparent().remove(frame)
    etree.strip_attributes(
        root, "role", "aria-label", "aria-roledescription", "font-family", "font-size", "opacity"
    )
    for element in root.iter():
        for name in {"d", "transform", "x2", "y2", "stroke-width"}.intersection(element.attrib):
            element.set(name, _LONG_DECIMAL.sub("", element.get(name)))


def _annotate(shape: Any, item: Item) -> None:
    outer = shape
    if item.href:
        outer = etree.Element("a", href=item.href)
        shape.addprevious(outer)
        outer.append(shape)
    if item.tip:
        etree.SubElement(outer, "title").text = _clean(item.tip)
    outer.attrib.update(item.attributes)


def _clean(text: str) -> str:
    return _NOT_XML.sub(" ", text)
