"""Records with any column names, made into articles."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC
from itertools import chain, islice
from statistics import median

from newsloom.core.articles import Article, Rejection, Row
from newsloom.core.errors import InputError
from newsloom.ingest.clean import clean_article, host_of, language_code, plain_text, source_name
from newsloom.ingest.dates import DateOrder, parse_date, possible_orders, source_zone
from newsloom.ingest.files.columns import Plan, field_of, has_prose, plan_columns
from newsloom.ingest.files.exported import MAPPING, as_exported
from newsloom.ingest.files.file import File, Item, Record
from newsloom.ingest.files.values import as_cell, as_list, as_text

_SAMPLE = 1000
_PROSE_CHARS = 300
_COLUMNS_SHOWN = 40
_CLOCK = re.compile(r"\d\d?:\d\d.{0,16}")
_CUT_MARK = re.compile(r"\[\+\d+ chars\]$")


@dataclass(slots=True)
class ColumnUse:
    """The columns met so far: those that fed each field, and the others. The inner dicts are ordered sets."""

    fields: dict[str, dict[str, None]] = field(default_factory=dict)
    others: dict[str, None] = field(default_factory=dict)


class _Fields:
    """Hands out a record's values by role, and keeps the ones that nobody asked for."""

    def __init__(self, record: Record, mapping: Mapping[str, str], use: ColumnUse) -> None:
        self.rest = dict(record.values)
        self._plan = plan_columns(self.rest, {**MAPPING, **mapping} if record.exported else mapping)
        self._use = use

    def take(self, role: str) -> object:
        for column in self._plan.get(role, ()):
            if as_text(self.rest.get(column)):
                self._use.fields.setdefault(field_of(role), {})[column] = None
                return self.rest.pop(column)
        return None

    def take_date(self) -> str:
        day = as_cell(self.take("published"))
        if ":" in day or "time" not in self._plan:
            return day
        clock = as_text(self.rest.get(self._plan["time"][0]))
        # A column named "time" is the hour that goes with a day, or the whole date, or something else.
        if _CLOCK.fullmatch(clock) if day else len(clock) >= 8 and not _CLOCK.fullmatch(clock):
            return f"{day} {as_text(self.take('time'))}".strip()
        return day

    def take_text(self) -> str:
        """The body; where it is missing or cut short, the leads too, without saying anything twice."""
        body, cut = as_text(self.take("text"), "\n"), 0
        if body.endswith(" chars]"):
            body, cut = _CUT_MARK.subn("", body)
        if body and not cut:
            return body
        parts: list[str] = []
        for part in map(plain_text, [*iter(lambda: as_text(self.take("lead"), "\n"), ""), body]):
            if not any(part.rstrip(".… ") in kept for kept in parts):
                parts = [*(kept for kept in parts if kept.rstrip(".… ") not in part), part]
        return "\n".join(parts)


def to_rows(file: File, read: Callable[[], Iterator[Item]], use: ColumnUse) -> Iterator[Row | Rejection]:
    """`read` starts the file afresh, for the second pass that a date like 03/04/2024 calls for."""
    items = read()
    sample = _sample(items)
    _check_columns([item for item in sample if isinstance(item, Record)], file.options.mapping)
    order, surveyed, started = file.options.date_order, False, False
    for item in chain(sample, items):
        if not isinstance(item, Record):
            yield _with_defaults(item, file) if isinstance(item, Row) else item
            continue
        try:
            fields = _Fields(item, file.options.mapping, use)
            written = fields.take_date()
            if not (order or surveyed) and possible_orders(written):
                order, surveyed = _date_order(read(), file.options.mapping, refuse=not started), True
            started = started or bool(written)
            article = _article(fields, written, order, file, use)
            yield Row(item.position, as_exported(article, item.exported) if item.exported else article)
        except _UnsettledOrderError:
            raise
        except (InputError, RecursionError) as error:
            yield file.reject(item.position, error)


def _article(fields: _Fields, written: str, order: DateOrder | None, file: File, use: ColumnUse) -> Article:
    title, text = as_text(fields.take("title")), fields.take_text()
    if title == "[Removed]":
        raise InputError("its publisher withdrew it, and it reads [Removed]; there is nothing to store")
    url = as_text(fields.take("url"))
    source = as_text(fields.take("source")) or file.options.source
    settings = file.settings
    names = (source_name(source, url), host_of(url)) if settings.source_timezones else ()
    article = clean_article(
        title=title,
        text=text,
        published=parse_date(written, source_zone(settings, *names), order),
        id=as_cell(fields.take("id")),
        url=url,
        source=source,
        lang=language_code(as_text(fields.take("lang"))) or file.options.lang,
        tags=as_list(fields.take("tags")),
        columns={name: as_cell(value) for name, value in fields.rest.items() if value is not None},
    )
    use.others.update(dict.fromkeys(article.columns))
    return article


def _with_defaults(row: Row, file: File) -> Row:
    """For pages and feeds, whose source is at best a host, so that the user's name for it comes first."""
    article, options = row.article, file.options
    unnamed = article.source in (None, host_of(article.url))
    source = source_name(options.source, article.url) if unnamed else article.source
    return Row(
        row.position, replace(article, source=source, lang=article.lang or language_code(options.lang))
    )


class _UnsettledOrderError(InputError):
    """Refuses the whole file, where any other InputError costs one record."""


def _date_order(items: Iterable[Item], mapping: Mapping[str, str], refuse: bool) -> DateOrder | None:
    """The one order that all of the file's dates allow.

    Without one, the file is refused if these are its first dates. A stray one costs only its row.
    """
    proofs: dict[DateOrder, str] = {}
    doubtful = None
    for record in (item for item in items if isinstance(item, Record)):
        written = _Fields(record, mapping, ColumnUse()).take_date()
        orders = possible_orders(written)
        if len(orders) == 1:
            proofs.setdefault(orders.pop(), written)
        elif orders and not doubtful and _is_doubtful(written):
            doubtful = written
    if len(proofs) == 1:
        return next(iter(proofs))
    if refuse and proofs:
        raise _UnsettledOrderError(
            f"its dates mix two orders ({proofs['dmy']!r}, {proofs['mdy']!r}); give --date-order dmy or mdy"
        )
    if refuse and doubtful:
        raise _UnsettledOrderError(
            f"no row shows whether {doubtful!r} has the day or the month first; give --date-order dmy or mdy"
        )
    return None


def _is_doubtful(written: str) -> bool:
    """03/03/2024 is the same day in both orders."""
    try:
        return parse_date(written, UTC, "dmy") != parse_date(written, UTC, "mdy")
    except InputError:
        return False


def _sample(items: Iterator[Item]) -> list[Item]:
    """The first records. Pages are slow to read and have no columns, so one of them ends the sample."""
    sample = []
    for item in islice(items, _SAMPLE):
        sample.append(item)
        if isinstance(item, Row):
            break
    return sample


def _check_columns(sample: list[Record], mapping: Mapping[str, str]) -> None:
    if not sample:
        return
    columns = list(dict.fromkeys(column for record in sample for column in record.values))
    plan = plan_columns(columns, mapping)
    shown = ", ".join(repr(column[:60]) for column in columns[:_COLUMNS_SHOWN]) or "none"
    seen = f"the columns are {shown}{' and more' if len(columns) > _COLUMNS_SHOWN else ''}"
    for name, column in mapping.items():
        if column and name not in plan:
            raise InputError(f"--map {name}={column} names no column: {seen}; use one of them")
    if not has_prose(plan):
        raise InputError(f"no title or text was found: {seen}; give --map text=COLUMN or --map title=COLUMN")
    if "text" not in mapping and (prose := _unclaimed_prose(sample, columns, plan)):
        raise InputError(
            f"no text was found, though {prose!r} looks like it: {seen}; "
            "give --map text=COLUMN, or --map text= to read the headlines alone"
        )


def _unclaimed_prose(sample: list[Record], columns: list[str], plan: Plan) -> str | None:
    """A column of long texts in a file that would otherwise pass for headlines only."""
    if "text" in plan or "lead" in plan:
        return None
    for column in columns:
        values = (record.values.get(column) for record in sample)
        sizes = (len(value) if isinstance(value, str) and _is_prose(value) else 0 for value in values)
        if column not in plan["title"] and median(sizes) > _PROSE_CHARS:
            return column
    return None


def _is_prose(value: str) -> bool:
    return ". " in value or "。" in value
