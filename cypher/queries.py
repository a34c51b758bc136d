"""Load the .cypher files, and turn their results into plain Python rows."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from neo4j import Result
from neo4j.time import Date, DateTime, Time

Row = dict[str, Any]

_TEMPORAL = (Date, DateTime, Time)
_PLAIN = {str, int, float, bool, bytes, bytearray}


@cache
def query(name: str) -> str:
    """Return the text of a query: "events/store" is cypher/events/store.cypher."""
    return files(__package__).joinpath(f"{name}.cypher").read_text(encoding="utf-8")


def rows(result: Result) -> list[Row]:
    """Read a whole result. Record.data() would take many times as long on large lists."""
    keys = result.keys()
    return [_native_map(zip(keys, record, strict=True)) for record in result]


def _native_map(items: Iterable[tuple[str, Any]]) -> Row:
    return {key: value if type(value) in _PLAIN else _native(value) for key, value in items}


def _native(value: Any) -> Any:
    if type(value) is list:
        # Checking the types runs at C speed, so long lists of numbers or strings are not walked.
        return value if _PLAIN.issuperset(map(type, value)) else [_native(item) for item in value]
    if type(value) is dict:
        return _native_map(value.items())
    return value.to_native() if isinstance(value, _TEMPORAL) else value
