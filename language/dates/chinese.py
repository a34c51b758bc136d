"""Dates in Chinese, simplified or traditional."""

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

_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")
_NUMBER = r"(?:\d{1,2}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_NO_NUMBER_BEFORE = r"(?<![\d.第〇一二三四五六七八九十百千])"
_STEPS = {
    "前": -2,
    "去": -1,
    "昨": -1,
    "上": -1,
    "今": 0,
    "本": 0,
    "这": 0,
    "這": 0,
    "明": 1,
    "下": 1,
    "后": 2,
    "後": 2,
}
_UNITS: dict[str, Precision] = {"年": "year", "月": "month", "周": "week", "週": "week", "期": "week"}
_WEEK = "(?:周|週|星期)"

_YEAR = r"(?:(?P<year>[12]\d{3}|[一二][〇○零一二三四五六七八九]{3})|(?P<step>[前去今明]))年"
_DATE = re.compile(
    rf"{_NO_NUMBER_BEFORE}(?<![农農][历曆])(?:{_YEAR})?(?P<month>{_NUMBER})月(?:(?P<day>{_NUMBER})[日号號])?"
)
_YEAR_ALONE = re.compile(rf"{_NO_NUMBER_BEFORE}(?P<year>(?:19|20)\d\d)年(?!代)")
_DAY_ALONE = re.compile(
    rf"{_NO_NUMBER_BEFORE}(?:(?P<step>[上本下])个?個?月)?(?<![至到—-])(?P<day>\d{{1,2}})日(?![内內游遊])"
)
_WEEKDAY = re.compile(
    rf"(?P<step>[上本这這下])?[个個]?{_WEEK}(?P<weekday>[一二三四五六日天])(?![次些直个個])"
)
_STEPPED = re.compile(
    rf"[昨今明][天日晚]|今[晨早]|(?<![目之此以日提年月])前天|(?<![之以最今然])[后後]天|[去今明]年|"
    rf"(?<![以之线線])[上本下][个個]?(?:月|{_WEEK})"
)
_AHEAD = re.compile("[将將]|[预預][计計定]|[计計][划劃]|[拟擬]|定[于於]")


def _date(match: re.Match[str], published: date) -> DateMention:
    year = _number(match["year"]) if match["year"] else None
    if match["step"]:
        year = published.year + _STEPS[match["step"]]
    day = _number(match["day"]) if match["day"] else None
    return on_calendar(match.span(), published, year, _number(match["month"]), day, _direction(match))


def _year_alone(match: re.Match[str], published: date) -> DateMention:
    return on_calendar(match.span(), published, int(match["year"]), None, None)


def _day_alone(match: re.Match[str], published: date) -> DateMention:
    """News gives a day near that of publication without its month."""
    day = int(match["day"])
    if match["step"]:
        months = _STEPS[match["step"]]
    elif _direction(match) > 0:
        months = int(day < published.day)
    else:
        months = -int(day > published.day + 7)
    month = shifted(match.span(), published, months, "month").day
    return on_calendar(match.span(), published, month.year, month.month, day)


def _weekday(match: re.Match[str], published: date) -> DateMention:
    weekday = min("一二三四五六日天".index(match["weekday"]), 6)
    if match["step"]:
        return in_week(match.span(), published, weekday, _STEPS[match["step"]])
    return on_weekday(match.span(), published, weekday, _direction(match))


def _stepped(match: re.Match[str], published: date) -> DateMention:
    return shifted(match.span(), published, _STEPS[match[0][0]], _UNITS.get(match[0][-1], "day"))


def _number(written: str) -> int:
    tens, ten, units = written.translate(_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(units or 0) if ten else int(tens)


def _direction(match: re.Match[str]) -> Direction:
    following = match.string[match.end() : match.end() + 3]
    return 1 if _AHEAD.search(clause_before(match, "\n。，；！？") + following) else 0


RULES: list[Rule] = [
    (_DATE, _date),
    (_YEAR_ALONE, _year_alone),
    (_DAY_ALONE, _day_alone),
    (_WEEKDAY, _weekday),
    (_STEPPED, _stepped),
]
