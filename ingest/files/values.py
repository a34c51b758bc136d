"""Cells as text, spelt the same whichever format they were saved in."""

import ast
import json
import re
from contextlib import suppress
from datetime import datetime, time

# What Python, R, SQL and spreadsheets write for a missing value.
_MISSING = frozenset({"None", "null", "NULL", "nan", "NaN", "NaT", "NA", "N/A", "n/a", "#N/A", "\\N"})
_WHOLE_NUMBER = re.compile(r"(-?\d+)\.0+")
_DATE_AND_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d[\d:.+Z-]*)")
# Where the objects in a list of tags, authors or paragraphs keep their words.
_LABELS = ("name", "value", "term", "label", "webTitle", "title", "bodyHtml", "text")


def as_text(value: object, separator: str = "; ") -> str:
    """Empty for a missing value."""
    if isinstance(value, str):
        text = value.strip()
        return "" if text in _MISSING else text
    if isinstance(value, list):
        return separator.join(filter(None, map(_label, value)))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.tzinfo is None and value.time() == time.min:
        return value.date().isoformat()
    if isinstance(value, bytes):
        return as_text(value.decode(errors="replace"))
    return as_text(str(value))


def as_cell(value: object) -> str:
    """Like `as_text`, with one spelling for what formats spell differently: 12.0, TRUE, and a date's T."""
    text = as_text(value)
    if match := _WHOLE_NUMBER.fullmatch(text):
        return match[1]
    if match := _DATE_AND_TIME.fullmatch(text):
        return match[1] if match[2] == "00:00:00" else f"{match[1]}T{match[2]}"
    return text.lower() if text in ("True", "TRUE", "False", "FALSE") else text


def as_list(value: object) -> list[str]:
    """A real list, one that a program printed into a cell, or items between separators."""
    if isinstance(value, str) and value.startswith("["):
        with suppress(ValueError, SyntaxError, TypeError, MemoryError):
            value = ast.literal_eval(value)
    if isinstance(value, list):
        return [_label(item) for item in value]
    text = as_text(value)
    return re.split("[;|；]" if re.search("[;|；]", text) else "[,，、]", text)


def _label(item: object) -> str:
    if not isinstance(item, dict):
        return as_text(item)
    for key in _LABELS:
        if isinstance(item.get(key), str):
            return as_text(item[key])
    return json.dumps(item, ensure_ascii=False, sort_keys=True, default=str)
