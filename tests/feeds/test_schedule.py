from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from newsloom.core.errors import SettingsError
from newsloom.schedule import next_time, trigger_of

PARIS = ZoneInfo("Europe/Paris")


@pytest.mark.parametrize(
    ("schedule", "expected"),
    [
        ("15m", ["Fri 01 12:15", "Fri 01 12:30"]),
        ("2 hours", ["Fri 01 14:00", "Fri 01 16:00"]),
        ("@daily", ["Sat 02 00:00", "Sun 03 00:00"]),
        ("0 7 * * 0", ["Sun 03 07:00", "Sun 10 07:00"]),
        ("0 7 * * 7", ["Sun 03 07:00", "Sun 10 07:00"]),
        ("0 7 * * 1-5", ["Mon 04 07:00", "Tue 05 07:00"]),
        ("0 7 * * SAT-SUN", ["Sat 02 07:00", "Sun 03 07:00", "Sat 09 07:00"]),
        ("0 7 * * */3", ["Sat 02 07:00", "Sun 03 07:00", "Wed 06 07:00"]),
        ("0 7 5 * 1", ["Mon 04 07:00", "Tue 05 07:00", "Mon 11 07:00"]),
        ("0 7 30,31 3 *", ["Sat 30 07:00", "Sun 31 07:00"]),
    ],
)
def test_schedules_mean_what_cron_means(schedule, expected):
    trigger, moment = trigger_of("poll", schedule, PARIS), datetime(2024, 3, 1, 12, tzinfo=PARIS)
    for wanted in expected:
        moment = next_time(trigger, moment)
        assert f"{moment:%a %d %H:%M}" == wanted


@pytest.mark.parametrize(
    "schedule", ["", "15", "0s", "often", "61 * * * *", "0 7 * * 8", "0 7 * *", "0 0 30 2 *"]
)
def test_what_is_no_schedule_is_refused(schedule):
    with pytest.raises(SettingsError, match=r"watch\.poll"):
        trigger_of("watch.poll", schedule, PARIS)
