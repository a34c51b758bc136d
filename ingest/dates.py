"""Publication dates, as files and feeds write them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Literal
from zoneinfo import ZoneInfo

from newsloom.core.errors import InputError
from newsloom.core.settings import Settings

DateOrder = Literal["dmy", "mdy", "ymd"]

_YEARS = range(1500, 2200)
_LONGEST = 100
# Trying all of dateparser's two hundred takes seconds.
_LANGUAGES = ["fr", "de", "es", "it", "pt", "nl", "sv", "da", "pl", "cs", "ru", "uk", "tr", "ar", "vi", "id"]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")
# What programs write when they have no date.
_PLACEHOLDER = re.compile(r"(none|null|nan|nat|n/?a|#n/a|unknown|-*|0|000[01]-0[01]-0[01].*)", re.I)

_ISO = re.compile(r"\d{4}-\d\d-\d\d|\d{8}T")
_NUMBER = re.compile(r"\d+(\.\d+)?")
_NUMERIC = re.compile(r"(?<![\d:./+-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_CJK_DAY = re.compile(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日号號일]?")
_CJK_TIME = re.compile(r"(\d\d?)[时時点點시] ?(\d\d?)[分분]?(?: ?(\d\d?)[秒초])?")
_CJK_WEEKDAY = re.compile(r"\(?(星期|[周週])[一二三四五六日天]\)?|\([月火水木金土日]\)")
_CJK_HALF_DAY = re.compile(r"(?:(上午|午前|오전)|下午|晚上|午後|오후) ?([\d:]+)")
_NAMED_OFFSET = re.compile(r"\(?(?:GMT|UTC?) ?([+-])(\d\d?)(?::?(\d\d))?\)?(?: \(.*\))?")
_ABBREVIATION = re.compile(r"(\d|[AaPp]\.?[Mm]\.?) \(?(?!AM|PM)([A-Z]{2,4}T|[A-Z]T|UTC|MSK|WIB)\b\)?")

# Hours east of UTC. Of several meanings, the first holds unless the source's zone has another of them.
_OFFSETS: dict[str, tuple[float, ...]] = {
    "UT": (0,), "UTC": (0,), "GMT": (0,), "WET": (0,), "WEST": (1,), "BST": (1, 6), "CET": (1,), "CEST": (2,),
    "EET": (2,), "EEST": (3,), "MSK": (3,), "TRT": (3,), "WAT": (1,), "CAT": (2,), "SAST": (2,), "EAT": (3,),
    "GST": (4,), "PKT": (5,), "IST": (5.5, 1, 2), "IDT": (3,), "ICT": (7,), "WIB": (7,), "HKT": (8,),
    "SGT": (8,), "MYT": (8,), "PHT": (8,), "JST": (9,), "KST": (9,), "AWST": (8,), "ACST": (9.5,),
    "ACDT": (10.5,), "AEST": (10,), "AEDT": (11,), "NZST": (12,), "NZDT": (13,), "BRT": (-3,), "ART": (-3,),
    "NST": (-3.5,), "NDT": (-2.5,), "AST": (-4, 3), "ADT": (-3,), "EST": (-5,), "EDT": (-4,), "CST": (-6, 8),
    "CDT": (-5,), "MST": (-7,), "MDT": (-6,), "PST": (-8, 8), "PDT": (-7,), "AKST": (-9,), "AKDT": (-8,),
    "HST": (-10,),
}  # fmt: skip
_REGIONS = {"ET": "US/Eastern", "CT": "US/Central", "MT": "US/Mountain", "PT": "US/Pacific"}


def source_zone(settings: Settings, *names: str | None) -> ZoneInfo:
    """The zone set for any of a source's names, such as its title or its host, else the workspace's."""
    zones = {name.casefold().removeprefix("www."): zone for name, zone in settings.source_timezones.items()}
    for name in names:
        if name and (zone := zones.get(name.casefold().removeprefix("www."))):
            return ZoneInfo(zone)
    return settings.zone


def parse_date(value: object, zone: tzinfo, order: DateOrder | None = None) -> datetime | date | None:
    """An instant in UTC, a bare date where no time is given, or None for an empty value.

    A time without a zone is in `zone`; midnight without one is how spreadsheets and databases write a bare
    date. Raises InputError for an unreadable value, and for one like 03/04/2024 without an `order`.
    """
    try:
        moment = _read(value, zone, order)
        if moment is None or moment == _EPOCH:
            return None
        if moment.year not in _YEARS:
            raise ValueError(moment.year)
        if moment.tzinfo is None and moment.time() == time.min:
            return moment.date()
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    except (ValueError, ArithmeticError):
        reading = f" in the order {order}" if order and possible_orders(value) else ""
        raise InputError(
            f"cannot read the date {str(value)[:_LONGEST]!r}{reading}; write it like 2024-03-04T10:00Z"
        ) from None


def first_date(
    values: Iterable[str | None], zone: tzinfo, order: DateOrder | None = None
) -> datetime | date | None:
    """The first of several candidates that can be read."""
    for value in values:
        with suppress(InputError):
            if published := parse_date(value, zone, order):
                return published
    return None


def possible_orders(value: object) -> set[DateOrder]:
    """The orders that make a day of a value like 03/04/2024; none for a date that is written another way."""
    match = _NUMERIC.search(_plain(value)) if isinstance(value, str) else None
    if not match:
        return set()
    orders: set[DateOrder] = set()
    for order in ("dmy", "mdy"):
        with suppress(ValueError):
            _numeric_day(match, order)
            orders.add(order)
    return orders


def _read(value: object, zone: tzinfo, order: DateOrder | None) -> datetime | None:
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time.min)
    text = "" if value is None else str(value).strip()
    if _PLACEHOLDER.fullmatch(text):
        return None
    if _ISO.match(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    if len(text) > _LONGEST:
        raise ValueError(text)
    return _from_number(text) if _NUMBER.fullmatch(text) else _from_words(_plain(text), zone, order)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())


def _from_number(text: str) -> datetime:
    """The number of digits tells a spreadsheet's day count, 20240304[1000[00]] and Unix time apart."""
    digits = text.partition(".")[0]
    if len(digits) == 5:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400))
    if len(digits) in (8, 14) or (len(digits) == 12 and digits.startswith(("19", "20"))):
        return datetime.fromisoformat(f"{digits[:8]}T{digits[8:] or '00'}")
    if len(digits) in (9, 10, 12, 13, 16, 19):
        return _EPOCH + timedelta(seconds=float(text) / 1000 ** ((len(digits) - 9) // 3))
    raise ValueError(text)


@lru_cache(maxsize=4096)
def _from_words(text: str, zone: tzinfo, order: DateOrder | None) -> datetime:
    text = _NUMERIC.sub(lambda match: _settled_day(match, order).isoformat(), _without_cjk(text), count=1)
    # dateutil takes GMT+7 the POSIX way, as seven hours west.
    text = _NAMED_OFFSET.sub(lambda match: f" {match[1]}{match[2]:0>2}{match[3] or '00'}", text)
    abbreviation = _ABBREVIATION.search(text)
    text = _ABBREVIATION.sub(r"\1", text)
    moment, has_time = _in_english(text) or _in_other_language(text)
    if not has_time:
        return datetime.combine(moment.date(), time.min)
    if abbreviation and moment.tzinfo is None:
        return moment.replace(tzinfo=_abbreviated_zone(abbreviation[2], moment, zone))
    return moment


def _without_cjk(text: str) -> str:
    text = _CJK_DAY.sub(r"\1-\2-\3 ", _CJK_WEEKDAY.sub(" ", text))
    text = _CJK_TIME.sub(lambda match: f"{match[1]}:{match[2]:0>2}:{match[3] or '':0>2}", text)
    return _CJK_HALF_DAY.sub(lambda match: f" {match[2]} {'AM' if match[1] else 'PM'}", text)


def _settled_day(match: re.Match[str], order: DateOrder | None) -> date:
    if order:
        return _numeric_day(match, order)
    days = {_numeric_day(match, possible) for possible in possible_orders(match[0])}
    if len(days) > 1:
        raise InputError(f"the date {match[0]!r} can be read two ways; give --date-order dmy or mdy")
    if not days:
        raise ValueError(match[0])
    return days.pop()


def _numeric_day(match: re.Match[str], order: DateOrder) -> date:
    parts = dict(zip(order, map(int, match.group(1, 3, 4)), strict=True))
    century = 0 if parts["y"] > 99 else 1900 if parts["y"] > 68 else 2000
    return date(century + parts["y"], parts["m"], parts["d"])


def _in_english(text: str) -> tuple[datetime, bool] | None:
    """The moment, and whether a time was given. Raises ValueError where part of the day is missing."""
    from dateutil.parser import ParserError, parse

    try:
        # Whatever differs between two defaults was not in the text.
        first, second = (
            parse(text, default=datetime.fromisoformat(default), tzinfos=_given_offset)
            for default in ("2000-01-01T00", "2004-03-03T01")
        )
    except ParserError:
        return None
    if first.date() != second.date():
        raise ValueError(text)
    return first, first.hour == second.hour


def _given_offset(name: str | None, seconds: int | None) -> tzinfo | None:
    """Keeps dateutil from taking a name for the zone of the machine that it runs on."""
    return None if seconds is None else timezone(timedelta(seconds=seconds))


def _in_other_language(text: str) -> tuple[datetime, bool]:
    # dateparser is slow to give up, so it only sees what has a word and a year.
    if not (re.search(r"[^\W\d_]{3}", text) and re.search(r"(?<!\d)\d{4}(?!\d)", text)):
        raise ValueError(text)
    import dateparser

    moment = dateparser.parse(
        text, languages=_LANGUAGES, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    )
    if moment is None:
        raise ValueError(text)
    return moment, bool(re.search(r"\d[:h]\d\d", text))


def _abbreviated_zone(name: str, moment: datetime, zone: tzinfo) -> tzinfo:
    if name in _REGIONS:
        return ZoneInfo(_REGIONS[name])
    meanings = [timedelta(hours=hours) for hours in _OFFSETS.get(name, ())]
    if not meanings or zone.utcoffset(moment) in meanings:
        return zone
    return timezone(meanings[0])
