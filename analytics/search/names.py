"""From a name as it is typed to the entities that it stands for, in every language."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from newsloom.core.errors import InputError
from newsloom.cypher.graph import Graph
from newsloom.language.searchable import loosely, standard_spelling

_SUGGESTIONS = 3


@dataclass(frozen=True, slots=True)
class Known:
    name: str
    """The entity's main name."""
    variants: list[str]
    """All of its names, the main one too, the commonest first."""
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
    """The entity of that name, whatever its case and punctuation. Only if the index fails are all read."""
    if found := look_up(graph, [typed]):
        return found[typed]
    wanted = _standard(typed)
    near = graph.read("search/near_names", name=wanted)
    names = [row["name"] for row in near]
    if same := next((name for name in names if loosely(name) == loosely(wanted)), None):
        return look_up(graph, [same])[same]
    meant = [row["name"] for row in near if row["holds"]] or get_close_matches(wanted, names)
    hint = did_you_mean(meant[:_SUGGESTIONS], otherwise="Check its spelling.")
    raise UnknownNameError(f"No article names {typed!r}. {hint}")


def did_you_mean(names: list[str], *, otherwise: str) -> str:
    return f"Did you mean {' or '.join(map(repr, names))}?" if names else otherwise


def _forms(typed: str) -> list[str]:
    name = _standard(typed)
    turkish = " ".join(word[0].replace("i", "İ").upper() + word[1:] for word in name.split())
    return list(dict.fromkeys([name, typed, name.title(), turkish, name.upper()]))


def _standard(typed: str) -> str:
    return standard_spelling(unicodedata.normalize("NFC", " ".join(typed.split())))
