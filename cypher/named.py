"""The catalogue: the queries in cypher/catalogue/, each of which can be pasted into Neo4j Browser.

A file is a comment whose first line says what it answers, a `:param` line with an example of each parameter,
and one statement. That reads whole numbers through toInteger, because Browser makes floats of them.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

from newsloom.core.errors import InputError

_PARAMETER = re.compile(r"(\w+): ('[^']*'|null|\d+)")
_USE = re.compile(r"toInteger\(\$(\w+)\)|\$(\w+)")
_HAVE_DEFAULTS = ("since", "until", "unit")
_ANALYSES = {
    "Hyperedge": "keywords",
    "Forecast": "forecasts",
    "Story": "stories",
    "Burst": "bursts",
    "Event": "events",
}
_INTERNAL = ("articles", "projection")
"""Parameters that newsloom fills in: the keys of a topic's articles, and a name for a GDS projection."""


@dataclass(frozen=True, slots=True)
class NamedQuery:
    name: str
    comment: str
    examples: dict[str, Any]
    """Each parameter, with its default or, if it is required, a value that suits the demo."""
    statement: str

    @property
    def summary(self) -> str:
        return self.comment.splitlines()[0].removeprefix("// ")

    @property
    def required(self) -> list[str]:
        given = self.examples.items()
        return [name for name, value in given if isinstance(value, str) and name not in _HAVE_DEFAULTS]

    @property
    def optional(self) -> list[str]:
        return [name for name in self.examples if name not in (*self.required, *_INTERNAL)]

    @property
    def analysis(self) -> str | None:
        """The last analysis whose findings it reads."""
        return next((name for label, name in _ANALYSES.items() if f":{label}" in self.statement), None)

    def filled_in(self, parameters: Mapping[str, Any]) -> str:
        """With values in place of the parameters. Browser shows the rows of a lone statement only."""

        def literal(match: re.Match[str]) -> str:
            return json.dumps(parameters[match[1] or match[2]], default=str, ensure_ascii=False)

        return f"{self.comment}\n{_USE.sub(literal, self.statement)}"


@cache
def catalogue() -> dict[str, NamedQuery]:
    found = sorted(files(__package__).joinpath("catalogue").iterdir(), key=lambda file: file.name)
    texts = {file.name.removesuffix(".cypher"): file for file in found if file.name.endswith(".cypher")}
    return {name: _parse(name, file.read_text(encoding="utf-8")) for name, file in texts.items()}


def is_name(query: str) -> bool:
    """No Cypher is a single word."""
    return re.fullmatch(r"[\w-]+", query) is not None


def named_query(name: str) -> NamedQuery:
    if found := catalogue().get(name.replace("-", "_").lower()):
        return found
    near = get_close_matches(name, catalogue(), n=1)
    hint = f"Did you mean {near[0]!r}?" if near else "`newsloom query --list` lists them."
    raise InputError(f"There is no query called {name!r}. {hint}")


def _parse(name: str, text: str) -> NamedQuery:
    comment, _, rest = text.partition("\n:param ")
    line, _, statement = rest.partition("\n")
    examples = {key: json.loads(value.replace("'", '"')) for key, value in _PARAMETER.findall(line)}
    return NamedQuery(name, comment, examples, statement)
