"""What a user can say about how files are to be read."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from newsloom.core.errors import InputError

FIELDS = ("title", "text", "published", "source", "url", "lang", "id", "tags")
FORMATS = (
    "jsonl",
    "json",
    "csv",
    "tsv",
    "xlsx",
    "parquet",
    "html",
    "text",
    "warc",
    "feed",
    "nexis",
    "factiva",
)
DATE_ORDERS = ("dmy", "mdy", "ymd")


@dataclass(frozen=True, slots=True)
class ReadOptions:
    mapping: Mapping[str, str] = field(default_factory=dict)
    """Field to column, such as {"text": "fields.body"}. An empty column name leaves the field unread."""
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    encoding: str | None = None
    format: str | None = None
    source: str | None = None
    """The source of articles that name none."""
    lang: str | None = None
    """The language of articles that name none."""

    def __post_init__(self) -> None:
        for name in self.mapping:
            _check_choice("--map", name, FIELDS)
        _check_choice("--format", self.format, FORMATS)
        _check_choice("--date-order", self.date_order, DATE_ORDERS)
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding or "utf-8")
        except LookupError:
            raise InputError(f"--encoding does not know {self.encoding!r}; try cp1252 or gb18030") from None


def _check_choice(option: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise InputError(f"{option} does not know {value!r}; use one of {', '.join(choices)}")
