"""From a name as it is typed to the entities that it stands for, in every language."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from newsloom.core.errors import InputError
from newsloom.cypher.graph import Graph
from newsloom.language.searchable import loosely, standard_spelling

_SUGGESTIONS = 3


@dataclass(frozen=True, slots=True)
class Known:
    name: str
    """The entity's main name."""
    variants: list[str]
    """All of its names, the main one too."""
    translations: list[str]
    """All the names of the entities that it translates."""


class UnknownNameError(InputError):
    """No entity has that name."""


def look_up(graph: Graph, typed: Iterable[str]) -> dict[str, Known]:
    """Those that are names as typed, or but for script, tone marks or plain capitals. It uses the index."""
    wanted = [{"typed": text, "forms": _forms(text)} for text in dict.fromkeys(typed)]
    rows = graph.read("search/names", wanted=wanted) if wanted else []
    return {row.pop("typed"): Known(**row) for row in rows}


def identify(graph: Graph, typed: str) -> Known:
    """The entity of that name, whatever its case and full stops."""
    if found := look_up(graph, [typed]):
        return found[typed]
    wanted = _standard(typed)
    near = [row["name"] for row in graph.read("bursts/find_entity", name=wanted)] if wanted else []
    for known in look_up(graph, [name for name in near if loosely(name) == loosely(wanted)][:1]).values():
        return known
    hint = f"Did you mean {' or '.join(map(repr, near[:_SUGGESTIONS]))}?" if near else "Check its spelling."
    raise UnknownNameError(f"No article names {typed!r}. {hint}")


def _forms(typed: str) -> list[str]:
    name = _standard(typed)
    turkish = " ".join(word[0].replace("i", "İ").upper() + word[1:] for word in name.split())
    return list(dict.fromkeys([name, typed, name.title(), turkish, name.upper()]))


def _standard(typed: str) -> str:
    return standard_spelling(unicodedata.normalize("NFC", " ".join(typed.split())))
