"""Rows that `newsloom export` wrote. Nothing in them is guessed, and nothing is cleaned twice."""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from newsloom.core.articles import Article, DateOrigin
from newsloom.core.exports import ADDED, FIELDS, KEY, OURS, OVERFLOW, THEIRS
from newsloom.core.spreadsheet import unguarded
from newsloom.ingest.files.file import Item, Record
from newsloom.ingest.files.values import as_list, as_text

MAPPING = {field: field for field in FIELDS}

_ORIGINS: dict[str, DateOrigin] = {"page": "page", "first_seen": "first_seen"}
_MARKS = frozenset(["title", "published", f"{OURS}key", f"{OURS}version"])
"""A file that lacks one, such as the user's own with our keys joined to it, is read like any other."""
_OUR_NAMES = frozenset([*FIELDS, *(OURS + name for name in ADDED)])
_OVERFLOW = re.compile(rf"{OVERFLOW}(\d{{1,4}})_(.+)")


def restored(items: Iterator[Item], *, is_sheet: bool) -> Iterator[Item]:
    """Each exported record with the values that were stored. Other items pass as they are."""
    for item in items:
        if isinstance(item, Record) and (names := _exported_names(tuple(item.values))):
            values = dict(zip(names, item.values.values(), strict=True))
            values = _from_sheet(values) if is_sheet else values
            added = {name: as_text(values.pop(OURS + name, None)) for name in ADDED}
            yield Record(item.position, values | _as_markup(values), added)
        else:
            yield item


def as_exported(article: Article, added: Mapping[str, str]) -> Article:
    """With its key and version, and its columns' own names."""
    return replace(
        article,
        columns={name.removeprefix(THEIRS): value for name, value in article.columns.items()},
        key=added["key"] if KEY.fullmatch(added["key"]) else None,
        version=added["version"],
        date_origin=_ORIGINS.get(added["date_origin"], "given"),
    )


@lru_cache(maxsize=1024)
def _exported_names(columns: tuple[str, ...]) -> list[str] | None:
    """None unless these are an export's. Ours are spelt as they were, if someone has tidied the header."""
    spellings = ((name, re.sub(r"[ -]", "_", name.strip().lower())) for name in columns)
    names = [plain if plain in _OUR_NAMES and plain not in columns else name for name, plain in spellings]
    return names if _MARKS.issubset(names) else None


def _from_sheet(cells: Mapping[str, object]) -> dict[str, object]:
    values = {
        unguarded(name): unguarded(cell) if isinstance(cell, str) else cell for name, cell in cells.items()
    }
    overflows = sorted((int(m[1]), m[2], m[0]) for m in map(_OVERFLOW.fullmatch, values) if m)
    for _, column, overflow in overflows:
        if rest := values.pop(overflow):
            values[column] = f"{values.get(column) or ''}{rest}"
    return values


def _as_markup(values: Mapping[str, object]) -> dict[str, object]:
    """Cleaning reads these fields as HTML, so a "<p>" or "&amp;" that is part of the text is escaped."""
    prose = {
        name: html.escape(as_text(values.get(name)), quote=False) for name in ("title", "text", "source")
    }
    return {**prose, "tags": [html.escape(tag, quote=False) for tag in as_list(values.get("tags"))]}
