"""Dates in Vietnamese."""

import re
from datetime import date

from newsloom.language.dates.calendar import (
    DateMention,
    Direction,
    Precision,
    Rule,
    clause_before,
    in_week,
    on_calendar,
    on_weekday,
    shifted,
)

_STEPS = {"kia": -2, "qua": -1, "trước": -1, "ngoái": -1, "nay": 0, "này": 0, "mai": 1, "sau": 1, "tới": 1}
_UNITS: dict[str, Precision] = {"tuần": "week", "tháng": "month", "năm": "year"}
_WEEKDAYS = ["hai", "ba", "tư", "năm", "sáu", "bảy", "nhật"]
_TIME_OF_DAY = "hôm|sáng|trưa|chiều|tối|đêm"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{text})\b", re.IGNORECASE)


_YEAR = r"(?:(?:[/.-]|,? năm )(?P<year>(?:19|20)[0-9]{2})| năm (?P<step>ngoái|nay|sau|tới))?"
# Without a word such as "ngày" before it, "2/3" is a fraction.
_DAY = _pattern(
    rf"(?:(?:ngày|{_TIME_OF_DAY}|từ|đến) |(?:nay|qua|mai),? \(?)(?P<day>[0-9]{{1,2}})"
    rf"(?:[/.-]| tháng )(?P<month>[0-9]{{1,2}}){_YEAR}(?![/.,-]?[0-9])"
)
_MONTH = _pattern(rf"tháng (?P<month>[0-9]{{1,2}}){_YEAR}")
_YEAR_ALONE = _pattern(r"năm (?P<year>(?:19|20)[0-9]{2})")
# In lower case and alone, "thứ hai" is as often "second".
_WEEKDAY = re.compile(
    r"\b(?:[Tt]hứ (?=[HBTNS]|\w+ tuần)|(?<=hôm )thứ |[Cc]hủ )"
    r"(?P<weekday>[Hh]ai|[Bb]a|[Tt]ư|[Nn]ăm|[Ss]áu|[Bb]ảy|[Nn]hật)(?: tuần (?P<step>trước|này|sau|tới))?\b"
)
_STEPPED = _pattern(
    rf"(?:(?:{_TIME_OF_DAY}) (?:qua|nay|mai)|hôm kia|ngày mai|"
    r"(?<![0-9] )(?<!một )(?<!hai )(?<!vài )(?<!nhiều )(?<!những )(?<!mấy )"
    r"(?:tuần|tháng|năm) (?:trước|ngoái|nay|này|sau|tới))(?! đó| khi|,? \(?[0-9]{1,2}[/.-][0-9])"
)
_AHEAD = _pattern("sẽ|dự kiến|sắp")


def _date(match: re.Match[str], published: date) -> DateMention:
    parts = match.groupdict()
    year, month, day = (int(parts[name]) if parts.get(name) else None for name in ("year", "month", "day"))
    if parts.get("step"):
        year = published.year + _STEPS[parts["step"].lower()]
    start = match.start("day") if day else match.start()
    return on_calendar((start, match.end()), published, year, month, day, _direction(match))


def _weekday(match: re.Match[str], published: date) -> DateMention:
    weekday = _WEEKDAYS.index(match["weekday"].lower())
    if match["step"]:
        return in_week(match.span(), published, weekday, _STEPS[match["step"]])
    return on_weekday(match.span(), published, weekday, _direction(match))


def _stepped(match: re.Match[str], published: date) -> DateMention | None:
    unit, step = match[0].lower().split()
    return shifted(match.span(), published, _STEPS[step], _UNITS.get(unit, "day")) if step in _STEPS else None


def _direction(match: re.Match[str]) -> Direction:
    return 1 if _AHEAD.search(clause_before(match, "\n.;")) else 0


RULES: list[Rule] = [
    (_DAY, _date),
    (_MONTH, _date),
    (_YEAR_ALONE, _date),
    (_WEEKDAY, _weekday),
    (_STEPPED, _stepped),
]
