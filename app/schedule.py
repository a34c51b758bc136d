"""Intervals and cron lines from the settings, as APScheduler triggers."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from apscheduler.triggers.interval import IntervalTrigger

from newsloom.core.errors import SettingsError

_INTERVAL = re.compile(r"(\d+(?:\.\d+)?) ?(s|sec|second|m|min|minute|h|hour|d|day)s?")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_SHORTHANDS = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_CLOCK_DRIFT = timedelta(hours=1)
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")


def trigger_of(setting: str, schedule: str, zone: ZoneInfo) -> BaseTrigger:
    """Intervals count from a fixed midnight, so that a restart does not shift them."""
    text = schedule.strip().lower()
    try:
        if interval := _INTERVAL.fullmatch(text):
            seconds = float(interval[1]) * _SECONDS[interval[2][0]]
            if seconds < 1:
                raise ValueError(text)
            trigger = IntervalTrigger(
                seconds=seconds, start_date=datetime(2024, 1, 1, tzinfo=zone), timezone=zone
            )
        else:
            trigger = _cron(_SHORTHANDS.get(text, text), zone)
        if next_time(trigger, datetime.now(zone)) is None:
            raise ValueError(text)
    except (ValueError, OverflowError):
        raise SettingsError(
            f"{setting} is {schedule!r}, which is no schedule. "
            'Use an interval such as "15m", "2h" or "1d", or a cron line such as "0 7 * * 1-5".'
        ) from None
    return trigger


def next_time(trigger: BaseTrigger, after: datetime) -> datetime | None:
    moment: datetime | None = trigger.get_next_fire_time(None, after + timedelta(microseconds=1))
    return moment


def is_due(trigger: BaseTrigger, last: datetime, now: datetime) -> bool:
    """A `last` time in the future was read from a wrong clock, and must not put off the next until then."""
    return last > now + _CLOCK_DRIFT or (next_time(trigger, last) or now) <= now


def _cron(line: str, zone: ZoneInfo) -> BaseTrigger:
    """APScheduler counts weekdays from Monday, and wants day and weekday where cron wants either."""
    minute, hour, day, month, weekday = line.split()
    shared = {"minute": minute, "hour": hour, "month": month, "timezone": zone}
    names = _weekday_names(weekday)
    if day.startswith("*") or weekday.startswith("*"):
        return CronTrigger(day=day, day_of_week=names, **shared)
    return OrTrigger([CronTrigger(day=day, **shared), CronTrigger(day_of_week=names, **shared)])


def _weekday_names(field: str) -> str:
    numbers: set[int] = set()
    for part in field.split(","):
        span, _, step = part.replace("*", "0-6").partition("/")
        first, *rest = (_WEEKDAYS.index(end) if end in _WEEKDAYS else int(end) for end in span.split("-", 1))
        last = (rest[0] or (7 if first else 0)) if rest else 6 if step else first
        if not 0 <= first <= last <= 7:
            raise ValueError(part)
        numbers.update(range(first, last + 1, int(step or 1)))
    return ",".join(_WEEKDAYS[number % 7] for number in sorted(numbers))
