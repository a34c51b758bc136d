"""The entities that some articles mention, each under all of its names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from newsloom.reports.export.selection import Chosen


@dataclass(slots=True)
class Entity:
    name: str
    type: str
    articles: int = 0
    originals: int = 0
    """A reprint counts once."""
    mentions: int = 0
    first_day: date | None = None
    last_day: date | None = None
    variants: list[str] = field(default_factory=list)


def count_entities(chosen: Chosen) -> list[Entity]:
    """Those in the most originals first."""
    entities: dict[str, Entity] = {}
    for keys in chosen.batches("Counting entities"):
        marked = [[key, int(key in chosen.originals)] for key in keys]
        (found,) = chosen.graph.read("export/entities", articles=marked)
        for name, kind, articles, originals, mentions, first, last in found["entities"]:
            entity = entities.get(name) or entities.setdefault(name, Entity(name, kind))
            entity.articles += articles
            entity.originals += originals
            entity.mentions += mentions
            if first:
                entity.first_day = min(date.fromisoformat(first), entity.first_day or date.max)
                entity.last_day = max(date.fromisoformat(last), entity.last_day or date.min)
    for row in chosen.graph.read("export/variants"):
        if row["name"] in entities:
            entities[row["name"]].variants = row["variants"]
    return sorted(entities.values(), key=lambda entity: (-entity.originals, -entity.mentions, entity.name))


def mentions_of(chosen: Chosen, entities: Sequence[Entity]) -> Iterator[tuple[str, list[list[int]]]]:
    """Each article's key, with [place in `entities`, mentions] for those that it names, in order."""
    numbers = {entity.name: number for number, entity in enumerate(entities)}
    for keys in chosen.batches("Linking entities"):
        for row in chosen.graph.read("export/mentions", keys=keys, numbers=numbers):
            yield row["key"], row["entities"]
