"""The nodes, relationships and paths that a query returns. Each prints as a Cypher pattern."""

from dataclasses import dataclass
from typing import Any

CAPTIONS = (
    "name",
    "title",
    "headline",
    "wording",
    "description",
    "label",
    "text",
    "key",
    "id",
    "date",
    "start",
)
"""A node is known by the first of these that it has."""
_CAPTION_LENGTH = 60


@dataclass(frozen=True, slots=True)
class Node:
    labels: list[str]
    properties: dict[str, Any]

    def __str__(self) -> str:
        labels = "".join(f":{label}" for label in self.labels)
        name = next((name for name in CAPTIONS if self.properties.get(name)), None)
        if name is None:
            return f"({labels})"
        text = str(self.properties[name])
        brief = text if len(text) <= _CAPTION_LENGTH else f"{text[:_CAPTION_LENGTH]}…"
        return f'({labels} {{{name}: "{brief}"}})'


@dataclass(frozen=True, slots=True)
class Relationship:
    type: str
    properties: dict[str, Any]

    def __str__(self) -> str:
        shown = ", ".join(f"{name}: {value!r}" for name, value in sorted(self.properties.items()))
        return f"[:{self.type} {{{shown}}}]" if shown else f"[:{self.type}]"


@dataclass(frozen=True, slots=True)
class Path:
    nodes: list[Node]
    relationships: list[Relationship]
    forward: list[bool]
    """Whether each relationship points from the node before it to the node after it."""

    def __str__(self) -> str:
        steps = zip(self.relationships, self.forward, self.nodes[1:], strict=True)
        return str(self.nodes[0]) + "".join(
            f"-[:{link.type}]->{node}" if forward else f"<-[:{link.type}]-{node}"
            for link, forward, node in steps
        )
