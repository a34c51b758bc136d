"""A table on its way to a file or a DataFrame."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date, datetime
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, Self, get_args, get_type_hints

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


@dataclass(frozen=True, slots=True)
class StreamedTable:
    columns: Mapping[str, Any]
    """Each name with its type: str, int, float, bool, date, datetime or list[str]. Any value may be None."""
    rows: Iterable[Sequence[Any]]
    """They can be read once."""

    @classmethod
    def of(cls, kind: "type[DataclassInstance]", results: Sequence[Any], **types: Any) -> Self:
        """A column for each field of a dataclass. `types` are those that differ from its annotations."""
        hints = get_type_hints(kind) | types
        columns = {f.name: _column_type(hints[f.name], f.name, results) for f in fields(kind)}
        return cls(columns, ([getattr(result, name) for name in columns] for result in results))


def _column_type(hint: Any, name: str, results: Sequence[Any]) -> Any:
    choices = set(get_args(hint)) - {NoneType} if isinstance(hint, UnionType) else {hint}
    if choices == {date, datetime}:
        return datetime if any(isinstance(getattr(result, name), datetime) for result in results) else date
    (only,) = choices
    return only
