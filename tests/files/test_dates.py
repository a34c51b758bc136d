from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone
from email.utils import format_datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsloom.core.errors import InputError
from newsloom.core.settings import Settings
from newsloom.ingest.dates import parse_date

SHANGHAI = ZoneInfo("Asia/Shanghai")


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("written", "instant"),
    [
        ("2016/6/29 15:07:41", "2016-06-29 15:07:41"),
        ("2024年3月4日 10:00", "2024-03-04 10:00"),
        ("2024年3月4日 星期一 下午3时05分", "2024-03-04 15:05"),
        ("２０２４年３月４日（月） １０：００", "2024-03-04 10:00"),
        ("Mon, 04 Mar 2024 10:00:00 GMT+7", "2024-03-04 03:00"),
        ("Mon, 04 Mar 2024 10:00:00 +07", "2024-03-04 03:00"),
        ("Mon Mar 04 2024 10:00:00 GMT+0530 (India Standard Time)", "2024-03-04 04:30"),
        ("Thứ hai, 25/3/2024, 10:00 (GMT+7)", "2024-03-25 03:00"),
        ("Mon Mar 04 10:00:00 +0000 2024", "2024-03-04 10:00"),
        ("Mon, 04 Mar 2024 10:00:00 CST", "2024-03-04 16:00"),
        ("July 2, 2019 Tuesday 9:33 AM GMT", "2019-07-02 09:33"),
        ("July 2, 2019 9:33 p.m. ET", "2019-07-03 01:33"),
        ("March 4, 2024 at 10:00 AM", "2024-03-04 10:00"),
        ("4. März 2024 10:00 MEZ", "2024-03-04 09:00"),
        ("2024-01-01T00:30:00+02:00", "2023-12-31 22:30"),
        ("2024-03-04 10:00:00 UTC", "2024-03-04 10:00"),
        ("20250510T120000Z", "2025-05-10 12:00"),
        ("20250510120000", "2025-05-10 12:00"),
        (1709546400, "2024-03-04 10:00"),
        ("1709546400000", "2024-03-04 10:00"),
        (45355.5, "2024-03-04 12:00"),
    ],
)
def test_an_instant_is_kept(written, instant):
    assert parse_date(written, UTC) == utc(instant)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
@pytest.mark.parametrize(
    "written",
    ["2024-03-14", "2024/3/14", "14 Mar 2024", "14-Mar-24", "March 14th, 2024", "14.03.2024", "3/14/24",
     20240314, 45365, "2024-03-14 00:00:00", "14 mars 2024",
     "14 de marzo de 2024", "2024年3月14日", "2024. 3. 14."],
)  # fmt: skip
def test_a_bare_date_stays_that_day(written, zone):
    assert parse_date(written, ZoneInfo(zone)) == date(2024, 3, 14)


def test_cst_from_a_chinese_source_is_chinese_time():
    assert parse_date("Mon, 04 Mar 2024 10:00:00 CST", SHANGHAI) == utc("2024-03-04 02:00")


@pytest.mark.parametrize("written", [None, "", "None", "NaT", "0000-00-00 00:00:00", "1970-01-01T00:00:00Z"])
def test_a_placeholder_is_no_date(written):
    assert parse_date(written, UTC) is None


@pytest.mark.parametrize(
    "written",
    [
        "soon",
        "2024",
        "March 2024",
        "4 March",
        "10:30",
        "2024-02-30",
        "2 hours ago",
        "9999-12-31",
        "31/31/2024",
    ],
)
def test_nothing_is_made_up(written):
    with pytest.raises(InputError, match="cannot read the date"):
        parse_date(written, UTC)


def test_no_zone_means_the_sources_else_the_workspaces(read):
    zones = Settings(
        timezone="Europe/Paris", source_timezones={"Harbour Post": "Asia/Tokyo", "b.example": "UTC"}
    )
    table = "title,date,source,url\nA,{0},harbour post,\nB,{0},Bay,https://www.b.example/1\nC,{0},Cove,\n"
    result = read("a.csv", table.format("2024-03-04 10:00"), zones)
    assert result.dates == [utc("2024-03-04 01:00"), utc("2024-03-04 10:00"), utc("2024-03-04 09:00")]


@pytest.mark.parametrize(
    ("proof", "first"), [("25/04/2024", date(2024, 4, 3)), ("04/25/2024", date(2024, 3, 4))]
)
def test_one_late_row_settles_the_whole_column(read, proof, first):
    result = read("a.csv", "title,date\n" + "A,03/04/2024\n" * 1500 + f"B,{proof}\n")
    assert result.dates == [first] * 1500 + [date(2024, 4, 25)]


@pytest.mark.parametrize("second", ["05/06/2024", "25/04/2024\nC,04/25/2024"])
def test_a_column_that_nothing_settles_is_refused(read, second):
    assert "--date-order" in read("a.csv", f"title,date\nA,03/04/2024\nB,{second}\n").refusal


def test_the_option_settles_the_order(read):
    result = read("a.csv", "title,date\nA,03/04/2024\nB,25/04/2024\n", date_order="mdy")
    assert (result.dates, result.rejected) == ([date(2024, 3, 4)], [3])


def test_a_stray_doubtful_date_costs_only_its_row(read):
    result = read("a.csv", "title,date\nA,2024-03-04\nB,03/04/2024\nC,\n")
    assert (result.titles, result.dates, result.rejected) == (["A", "C"], [date(2024, 3, 4), None], [3])


def test_a_time_column_completes_the_date(read):
    assert read("a.csv", "title,Date,Time\nA,2024-03-04,9:30 PM\n").dates == [utc("2024-03-04 21:30")]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(10**9, 4 * 10**9), st.integers(-48, 56))
def test_common_spellings_of_an_instant_agree(seconds, quarters):
    moment = datetime.fromtimestamp(seconds, timezone(timedelta(minutes=15 * quarters)))
    spellings = [seconds, moment.isoformat(), format_datetime(moment), f"{moment:%Y/%m/%d %H:%M:%S GMT%z}"]
    assert {parse_date(each, SHANGHAI) for each in spellings} == {moment}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0123456789-/.:+ TZ年月日", max_size=25))
def test_any_value_is_a_date_or_an_input_error(written):
    with suppress(InputError):
        found = parse_date(written, SHANGHAI)
        assert not isinstance(found, datetime) or found.tzinfo is UTC
