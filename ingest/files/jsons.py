"""JSON Lines, and JSON in the wrappings that news services give it."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import IO

from newsloom.core.errors import InputError
from newsloom.ingest.files.columns import TOO_DEEP, flatten, has_prose, plan_columns
from newsloom.ingest.files.file import File, Item, Record, check_size

# Not strict: a raw tab or line end inside a string is common, and means only one thing.
_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"[\s,\ufeff]*")
_WRAPPERS = frozenset(
    {"articles", "results", "items", "docs", "data", "records", "entries", "stories", "news"}
)
_WRAPPER_DEPTH = 4
_CHUNK = 2**14


def read_lines(file: File) -> Iterator[Item]:
    for number, line in enumerate(file.lines(), 1):
        if line.isspace() or not line:
            continue
        try:
            file.check_decoded(line)
            found = _unwrap(_DECODER.decode(line.rstrip().removesuffix(",")), file.options.mapping)
        except json.JSONDecodeError as error:
            yield file.reject(number, f"it is not valid JSON ({error.msg}: column {error.colno}); correct it")
        except RecursionError:
            yield file.reject(number, TOO_DEEP)
        except (InputError, ValueError) as error:
            yield file.reject(number, error)
        else:
            yield from (_record(file, number, value) for value in found)


def read(file: File) -> Iterator[Item]:
    numbers = count(1)
    with file.open_text() as stream:
        for value, written in _values(stream):
            try:
                file.check_decoded(written)
                found = _unwrap(value, file.options.mapping)
            except InputError as error:
                yield file.reject(next(numbers), error)
            else:
                yield from (_record(file, next(numbers), each) for each in found)


def _values(stream: IO[str]) -> Iterator[tuple[object, str]]:
    """Each value and its text. A top-level array is taken apart as it is read, so it may be of any size."""
    text, start, line, in_array, ended = "", 0, 1, False, False
    while True:
        start = _GAP.match(text, start).end()  # type: ignore[union-attr]
        if text.startswith("]" if in_array else "[", start):
            start, in_array = start + 1, not in_array
            continue
        if ended and start == len(text) and not in_array:
            return
        try:
            value, end = _DECODER.raw_decode(text, start)
        except RecursionError:
            raise InputError(TOO_DEEP) from None
        except json.JSONDecodeError as error:
            if ended:
                place = f"line {line + error.lineno - 1}: {error.msg}"
                raise InputError(f"it is cut short or not valid JSON ({place}); correct it there") from None
            check_size(len(text) - start)
            more = stream.read(max(_CHUNK, len(text) - start))
            text, start, line, ended = text[start:] + more, 0, line + text.count("\n", 0, start), not more
        else:
            yield value, text[start:end]
            start = end


def _record(file: File, position: int, value: object) -> Item:
    if not isinstance(value, dict):
        return file.reject(position, 'it is not a JSON object; write it like {"title": "...", "text": "..."}')
    try:
        return Record(position, flatten(value))
    except InputError as error:
        return file.reject(position, error)


def _unwrap(value: object, mapping: Mapping[str, str]) -> list[object]:
    """The records in a value, which is most often one itself."""
    if isinstance(value, list):
        return value if any(isinstance(item, dict) for item in value) else [value]
    if not isinstance(value, dict):
        return [value]
    found = _articles_in(value, mapping)
    if found is None and not has_prose(plan_columns(flatten(value), mapping)):
        # No name is known, so the likeliest list is taken, and the refusal can name its columns.
        found = _wrapped_list(value)
    return [value] if found is None else found


def _articles_in(value: object, mapping: Mapping[str, str], depth: int = 0) -> list[object] | None:
    if isinstance(value, list):
        plans = (plan_columns(flatten(item), mapping) for item in value if isinstance(item, dict))
        return value if any(map(has_prose, plans)) else None
    if not isinstance(value, dict) or depth > _WRAPPER_DEPTH:
        return None
    plan = plan_columns(flatten(value), mapping)
    if "text" in plan and not _is_list_of_objects(value.get(plan["text"][0])):
        return [value]
    if not has_prose(plan) and (rows := _transposed(value, mapping)):
        return rows
    # A wrapper may have a title of its own, and an article may list related ones.
    names = [name for name in value if name.lower() in _WRAPPERS]
    for group in (names, [] if has_prose(plan) else list(value)):
        found = [each for name in group for each in _articles_in(value[name], mapping, depth + 1) or ()]
        if found:
            return found
    return [value] if has_prose(plan) else None


def _transposed(value: dict[str, object], mapping: Mapping[str, str]) -> list[object] | None:
    """The rows of what pandas writes by default: {"title": {"0": ..., "1": ...}, "text": {...}}."""
    columns = {name: cells for name, cells in value.items() if isinstance(cells, dict)}
    if len(columns) < len(value) or not has_prose(plan_columns(columns, mapping)):
        return None
    index = next(iter(columns.values())).keys()
    if any(cells.keys() != index for cells in columns.values()) or has_prose(plan_columns(index, mapping)):
        return None
    return [{name: cells[row] for name, cells in columns.items()} for row in index]


def _wrapped_list(value: dict[str, object]) -> list[object] | None:
    lists = [
        items
        for path, items in flatten(value).items()
        if isinstance(items, list)
        and (path.rpartition(".")[2].lower() in _WRAPPERS or _is_list_of_objects(items))
    ]
    return max(lists, key=len, default=None)


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)
