"""Dates in English, also where the text has spaces around its punctuation.

Each pattern begins with a literal, which the search finds quickly; the words before it are read afterwards.
"""

import re
from datetime import date
from typing import cast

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

_MONTHS = "January February March April May June July August September October November December".split()
_SHORT_MONTHS = "Jan Feb Mar Apr Jun Jul Aug Sept Sep Oct Nov Dec".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(_MONTHS, 1)}
_COUNTS = {"a": 1} | {
    word: number
    for number, word in enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1)
}
_STEPS: dict[str, Direction] = {"last": -1, "this": 0, "next": 1}
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}


def _cased(names: list[str]) -> str:
    return "|".join([*names, *map(str.upper, names)])


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\Z", re.IGNORECASE | re.ASCII)


_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?"
_MONTH = re.compile(
    rf"(?P<month>{_cased(_MONTHS + _SHORT_MONTHS)})\b(?: ?\.(?= [0-9]))?"
    rf"(?: {_DAY}\b(?![:.,][0-9]| ?(?:%|percent|per cent|[ap]\.?m\b))(?: ?[-–] ?[0-3]?[0-9]\b)?)?"
    r"(?:(?: ?,| of)? (?:(?P<year>(?:1[89]|20)[0-9]{2})\b|(?P<step>last|this|next) year))?"
)
_WEEKDAY = re.compile(
    rf"(?P<weekday>{_cased(_WEEKDAYS)})\b(?! (?:Times|Telegraph|Mirror|Express|Herald|[Ss]chool))"
    r"(?:(?: of)? (?P<step>last|this|next) week\b)?"
)
_ANY_MONTH = "|".join(_MONTH_NUMBERS)
_THEN_A_DATE = re.compile(
    rf" ?[,(]? ?(?:(?:the )?{_DAY} (?:of )?(?:{_ANY_MONTH})|(?:{_ANY_MONTH})[a-z]* ?\.? [0-9])", re.IGNORECASE
)
_NEAR_DAY = re.compile(r"(?:Yesterday|Today|Tonight|Tomorrow)\b(?<!USA Today)(?! [A-Z]|\.com| show)")
_NEAR_DAY_LOWER = re.compile(r" (?:yesterday|today|tonight|tomorrow)\b")
_UNIT = r"(?P<unit>night|morning|afternoon|evening|weekend|week|month|year)\b"
_STEPPED = [re.compile(rf"{word} {_UNIT}") for word in ("ast", "his", "ext")]
_AGO = re.compile(r" ago\b")
_YEAR = re.compile(r" (?P<year>(?:19|20)[0-9]{2})\b(?![.,:/-][0-9])")

_COUNT_BEFORE = _ending(
    rf"(?<![-.,])(?P<count>[0-9]{{1,3}}|{'|'.join(_COUNTS)}) (?P<unit>day|week|month|year)s?"
)
_DAY_BEFORE = _ending(rf"(?<![0-9][:.,])(?<![$£€]){_DAY} (?:of )?")
_STEP_BEFORE = _ending(r"(?<!the )(?P<step>last|this|next)")
_STEP_WORD_BEFORE = _ending(r"(?<!the )(?P<step>last|this|next) ")
_PREPOSITION_BEFORE = _ending(r"(?:in|since|until|till|by|from|during|through|early|late|mid|end of)[ -]")
_YEAR_PREPOSITION_BEFORE = _ending(r"in|since|until|by|during|early|late")
_NAME_BEFORE = _ending(r"(?:black|good|super|bloody|cyber|ash|palm|easter|news|every|each) ")

_CUES = re.compile(
    r"\b(?:(?P<ahead>will|wo ?n['’]t|(?:is|are) to|(?:scheduled|expected|due|set|slated|planned|postponed|"
    r"adjourned) (?:to|for|on|until|in)|plans? to|going to|ahead of|upcoming|deadline|would|"
    r"can|must|(?:suspended|delayed|extended) .{0,30}until)|"
    r"said|told|was|were|had|did|began|came|took|went|met|left|won|lost|since|after|announced)\b"
)
_SENTENCE_END = re.compile(r"\. (?=[A-Z])(?<![A-Z]\. )(?<![A-Z][a-z]\. )(?<![A-Z][a-z]{2}\. )")
_PAST_VERB = re.compile(r"[a-z]{2}ed\b")


def _month(match: re.Match[str], published: date) -> DateMention | None:
    start, day = match.start(), match["day"]
    if not day and (before := _before(_DAY_BEFORE, match)):
        start, day = before.start(), before["day"]
    elif match.string[start - 1 : start].isalnum():
        return None
    month = _MONTH_NUMBERS[match["month"][:3].lower()]
    year = int(match["year"]) if match["year"] else None
    if match["step"]:
        year = published.year + _STEPS[match["step"]]
    if year is None and not day:
        return _bare_month(match, published, month)
    direction = _direction(match) if year is None else 0
    return on_calendar((start, match.end()), published, year, month, int(day) if day else None, direction)


def _bare_month(match: re.Match[str], published: date, month: int) -> DateMention | None:
    """Alone, "May" or "March" is as often a name or a verb, so a word before it must show a month."""
    if before := _before(_STEP_WORD_BEFORE, match):
        step = _STEPS[before["step"].lower()]
        year = published.year + (step if step * (month - published.month) <= 0 else 0)
        return on_calendar((before.start(), match.end()), published, year, month, None)
    if match["month"].title() in _MONTHS and _before(_PREPOSITION_BEFORE, match):
        return on_calendar(match.span(), published, None, month, None, _direction(match))
    return None


def _weekday(match: re.Match[str], published: date) -> DateMention | None:
    if _THEN_A_DATE.match(match.string, match.end()) or _before(_NAME_BEFORE, match):
        return None
    weekday = _WEEKDAYS.index(match["weekday"].title())
    if match["step"]:
        return in_week(match.span(), published, weekday, _STEPS[match["step"]])
    if not (before := _before(_STEP_WORD_BEFORE, match)):
        return on_weekday(match.span(), published, weekday, _direction(match))
    span, step = (before.start(), match.end()), _STEPS[before["step"].lower()]
    if weekday == published.weekday():
        return shifted(span, published, 7 * step, "day")
    return on_weekday(span, published, weekday, step or _direction(match) or 1)


def _near_day(match: re.Match[str], published: date) -> DateMention:
    word = match[0].strip()
    return shifted((match.end() - len(word), match.end()), published, _DAYS_AHEAD[word.lower()], "day")


def _stepped(match: re.Match[str], published: date) -> DateMention | None:
    """As in "last week" and "this morning". "The next morning" is not counted from today."""
    if not (before := _before(_STEP_BEFORE, match, match.start() + 3)):
        return None
    span, step, unit = (before.start(), match.end()), _STEPS[before["step"].lower()], match["unit"]
    if unit in ("week", "month", "year"):
        return shifted(span, published, step, cast(Precision, unit))
    if unit == "weekend":
        return shifted(span, published, step, "week")
    return shifted(span, published, step, "day") if (step, unit) == (-1, "night") or step == 0 else None


def _ago(match: re.Match[str], published: date) -> DateMention | None:
    if not (before := _before(_COUNT_BEFORE, match)):
        return None
    count = _COUNTS.get(before["count"].lower()) or int(before["count"])
    return shifted((before.start(), match.end()), published, -count, cast(Precision, before["unit"].lower()))


def _year(match: re.Match[str], published: date) -> DateMention | None:
    if not _before(_YEAR_PREPOSITION_BEFORE, match):
        return None
    return on_calendar(match.span("year"), published, int(match["year"]), None, None)


def _before(pattern: re.Pattern[str], match: re.Match[str], end: int | None = None) -> re.Match[str] | None:
    end = match.start() if end is None else end
    return pattern.search(match.string, max(0, end - 14), end)


def _direction(match: re.Match[str]) -> Direction:
    """By the last verb before the date that shows its tense, or else the first after it."""
    clause = _SENTENCE_END.split(clause_before(match, "\n;"))[-1]
    if cues := _CUES.findall(clause):
        return 1 if cues[-1] else -1
    if _PAST_VERB.search(clause):
        return -1
    rest = match.string[match.end() : match.end() + 80].partition("\n")[0].partition(". ")[0]
    if cue := _CUES.search(rest):
        return 1 if cue["ahead"] else -1
    return -1 if _PAST_VERB.search(rest) else 0


RULES: list[Rule] = [
    (_MONTH, _month),
    (_WEEKDAY, _weekday),
    (_NEAR_DAY, _near_day),
    (_NEAR_DAY_LOWER, _near_day),
    *((pattern, _stepped) for pattern in _STEPPED),
    (_AGO, _ago),
    (_YEAR, _year),
]
