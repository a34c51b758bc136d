from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.language.dates import find_dates

THURSDAY = date(2025, 3, 13)


def read(text, lang="en"):
    return [(text[m.start : m.end], m.day.isoformat(), m.precision) for m in find_dates(text, THURSDAY, lang)]


@pytest.mark.parametrize(
    ("lang", "text", "written", "day", "precision"),
    [
        ("en", "The rig sank on Tuesday.", "Tuesday", "2025-03-11", "day"),
        ("en", "She said on Thursday that it will reopen.", "Thursday", "2025-03-13", "day"),
        ("en", "She said talks will resume on Tuesday.", "Tuesday", "2025-03-18", "day"),
        ("en", "It will reopen, she said on Tuesday.", "Tuesday", "2025-03-11", "day"),
        ("en", "It will reopen. The port closed on Monday.", "Monday", "2025-03-10", "day"),
        ("en", "On Monday, the court will rule.", "Monday", "2025-03-17", "day"),
        ("en", "They suspended the campaign until Tuesday.", "Tuesday", "2025-03-18", "day"),
        ("en", "It closed last Thursday.", "last Thursday", "2025-03-06", "day"),
        ("en", "It closed on Monday last week.", "Monday last week", "2025-03-03", "day"),
        ("en", "He was arrested on 5 May.", "5 May", "2024-05-05", "day"),
        ("en", "The trial is due to open on 5 November.", "5 November", "2025-11-05", "day"),
        ("en", "The May 5 election looms.", "May 5", "2025-05-05", "day"),
        ("en", "It sank on Tuesday , Jan. 7 , 2020 .", "Jan. 7 , 2020", "2020-01-07", "day"),
        ("en", "He died on the 25th of June last year.", "25th of June last year", "2024-06-25", "day"),
        ("en", "It opened on February 29.", "February 29", "2024-02-29", "day"),
        ("en", "It opened last March.", "last March", "2024-03-01", "month"),
        ("en", "It opened in December.", "December", "2024-12-01", "month"),
        ("en", "It opened in April 1999.", "April 1999", "1999-04-01", "month"),
        ("en", "It opened in 1999.", "1999", "1999-01-01", "year"),
        ("en", "Yesterday the dam broke.", "Yesterday", "2025-03-12", "day"),
        ("en", "The dam broke last night.", "last night", "2025-03-12", "day"),
        ("en", "The dam broke three days ago.", "three days ago", "2025-03-10", "day"),
        ("en", "They vote next week.", "next week", "2025-03-17", "week"),
        ("en", "Filed 3/4/2025.", "3/4/2025", "2025-03-04", "day"),
        ("en", "Filed 11/3/2025.", "11/3/2025", "2025-03-11", "day"),
        ("tr", "Karar 04.03.2025 tarihinde verildi.", "04.03.2025", "2025-03-04", "day"),
        ("de", "Stand: 2024-12-31.", "2024-12-31", "2024-12-31", "day"),
        ("zh", "会议于2024年5月5日举行。", "2024年5月5日", "2024-05-05", "day"),
        ("zh", "去年十二月二十一日发生地震。", "去年十二月二十一日", "2024-12-21", "day"),
        ("zh", "外交部11日表示。", "11日", "2025-03-11", "day"),
        ("zh", "会议将于2日举行。", "2日", "2025-04-02", "day"),
        ("zh-Hant", "他上週五辭職。", "上週五", "2025-03-07", "day"),
        ("zh", "大桥昨天通车。", "昨天", "2025-03-12", "day"),
        ("vi", "Chiều 11/3, công an đã bắt ông.", "11/3", "2025-03-11", "day"),
        ("vi", "Sáng nay (13/3), tòa tuyên án.", "13/3", "2025-03-13", "day"),
        ("vi", "Vào ngày 5 tháng 5 năm 2020.", "5 tháng 5 năm 2020", "2020-05-05", "day"),
        ("vi", "Hôm qua trời mưa.", "Hôm qua", "2025-03-12", "day"),
        ("vi", "Họ sẽ họp vào thứ Hai.", "thứ Hai", "2025-03-17", "day"),
        ("vi", "Từ tháng 6/2024.", "tháng 6/2024", "2024-06-01", "month"),
    ],
)
def test_a_date_is_resolved_against_publication(lang, text, written, day, precision):
    assert read(text, lang) == [(written, day, precision)]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Theresa May may march, the Sunday Times and USA Today say."),
        ("en", "Sales on Black Friday rose over the last week of 31 February."),
        ("en", "Version 1.2.2024.7 costs 2000 dollars at example.org/2024/01/02/x."),
        ("vi", "Có 2/3 số người về thứ hai trong 5 năm tới."),
        ("zh", "目前天气良好，1990年代如此。"),
    ],
)
def test_what_only_looks_like_a_date_is_none(lang, text):
    assert read(text, lang) == []


def test_a_mention_knows_its_extent_and_whether_it_lies_ahead():
    month, week = find_dates("It shut last month and will open next week.", THURSDAY)
    assert (month.last, month.future) == (date(2025, 2, 28), False)
    assert (week.last, week.future) == (date(2025, 3, 23), True)


PIECES = ["\n", *"May Feb. 29 31 0 2024 9999 last next year Monday ago days in will of , / - .".split()]
PIECES += "月 日 年 十 周 上 ngày tháng năm".split()


@given(
    st.lists(st.sampled_from(PIECES)),
    st.sampled_from(["", " "]),
    st.dates(),
    st.sampled_from(["en", "zh", "vi"]),
)
def test_mentions_are_ordered_and_apart(pieces, gap, published, lang):
    text, end = gap.join(pieces), 0
    for mention in find_dates(text, published, lang):
        assert end <= mention.start < mention.end <= len(text)
        assert mention.future == (mention.day > published)
        end = mention.end
