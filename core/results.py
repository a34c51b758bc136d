"""The list that every listing returns, and the period that narrows one."""

from dataclasses import asdict, dataclass
from datetime import date
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance
    from pandas import DataFrame

T = TypeVar("T", bound="DataclassInstance")


class Results(list[T]):
    """A list of typed results."""

    def to_pandas(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame([asdict(result) for result in self])


@dataclass(frozen=True, slots=True)
class Period:
    """Calendar days, both ends included. None leaves an end open."""

    since: date | None = None
    until: date | None = None
