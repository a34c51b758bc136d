"""GraphML, written an element at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import IO, Any

from lxml import etree

from newsloom.core.spreadsheet import as_text

_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_TYPES = {str: "string", int: "int", float: "double"}

Data = Mapping[str, object]
Node = tuple[str, Data]
Edge = tuple[str, str, Data]


@dataclass(frozen=True, slots=True)
class Subgraph:
    """Gephi takes the attribute `label` for a node's caption, and `weight` for an edge's strength."""

    is_directed: bool
    node_types: Mapping[str, type]
    edge_types: Mapping[str, type]
    nodes: Iterable[Node]
    edges: Iterable[Edge]
    """Read after the nodes."""


def write_graphml(subgraph: Subgraph, file: IO[bytes]) -> int:
    """Return the number of nodes."""
    count = 0
    with etree.xmlfile(file, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element("graphml", xmlns=_NAMESPACE):
            for owner, types in (("node", subgraph.node_types), ("edge", subgraph.edge_types)):
                for name, kind in types.items():
                    key = {"id": name, "for": owner, "attr.name": name, "attr.type": _TYPES[kind]}
                    xml.write("\n", etree.Element("key", key))
            with xml.element("graph", edgedefault="directed" if subgraph.is_directed else "undirected"):
                for id, data in subgraph.nodes:
                    xml.write("\n", _element("node", data, id=id))
                    count += 1
                for source, target, data in subgraph.edges:
                    xml.write("\n", _element("edge", data, source=source, target=target))
    return count


def _element(tag: str, data: Data, **attributes: str) -> Any:
    element = etree.Element(tag, attributes)
    for name, value in data.items():
        if value is not None:
            etree.SubElement(element, "data", key=name).text = as_text(value)
    return element
