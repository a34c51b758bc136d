"""The lists that listings and queries return, and the period that narrows one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields, is_dataclass
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any, Self, TypeVar, get_args
from zoneinfo import ZoneInfo

from newsloom.core.errors import InputError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance
    from pandas import DataFrame

Day = date | str
"""A date, its ISO form, or a number of days or weeks ago: "7d", "2w"."""

T = TypeVar("T", bound="DataclassInstance")


class Results(list[T]):
    """A list of typed results. Made as `Results[Event](...)`, it knows its columns even when it is empty."""

    def to_pandas(self) -> "DataFrame":
        from pandas import DataFrame

        # Python keeps the `Event` of `Results[Event]` on the instance or, for a subclass, on the class.
        generic: Any = self
        (kind,) = get_args(getattr(generic, "__orig_class__", None) or generic.__orig_bases__[0])
        columns = [field.name for field in fields(kind)] if is_dataclass(kind) else None
        return DataFrame([asdict(result) for result in self], columns=columns)


class Table(list[dict[str, Any]]):
    """Rows whose columns depend on what was asked. It knows them even when it is empty."""

    def __init__(self, columns: Sequence[str], rows: Iterable[Iterable[Any]] = ()) -> None:
        super().__init__(dict(zip(columns, row, strict=True)) for row in rows)
        self.columns = list(columns)

    def to_pandas(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame(self, columns=self.columns)


@dataclass(frozen=True, slots=True)
class Period:
    """Calendar days, both ends included. None leaves an end open."""

    since: date | None = None
    until: date | None = None

    @classmethod
    def of(cls, since: Day | None, until: Day | None, zone: ZoneInfo) -> Self:
        first, last = (None if day is None else to_day(day, zone) for day in (since, until))
        if first and last and first > last:
            raise InputError(f"The period starts on {first}, after it ends on {last}. Swap the two dates.")
        return cls(first, last)


def to_day(value: Day, zone: ZoneInfo) -> date:
    if isinstance(value, str):
        if ago := re.fullmatch(r"(\d{1,4})([dw])", value):
            return datetime.now(zone).date() - timedelta(days=int(ago[1]) * (7 if ago[2] == "w" else 1))
        try:
            value = datetime.fromisoformat(value)
        except ValueError:
            raise InputError(
                f"{value!r} is not a day. Write it as 2025-03-14, or as 7d for a week ago."
            ) from None
    if isinstance(value, datetime):
        return (value.astimezone(zone) if value.tzinfo else value).date()
    return value
