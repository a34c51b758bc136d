import csv
import io
import json
from datetime import date

import pytest
from explore.commands import run
from hypothesis import given
from hypothesis import strategies as st
from support import write_jsonl

from newsloom import InputError
from newsloom.core.spreadsheet import guarded, unguarded, write_csv

SETTINGS = """
[groups]
print = ["post", "Times"]
city = ["Times"]
[topics]
floods = "flood"
post_floods = { query = "flood", sources = ["Post"] }
"""
WIRE_COPY = " ".join(f"The flood reached street number {number} before noon." for number in range(12))
ARTICLES = [
    ("2024-12-30", "Post", "Flood in the valley", WIRE_COPY, "News"),
    ("2024-12-31", "Times", "Valley under water", WIRE_COPY, "News"),
    ("2025-01-05", "Post", "A fair opens", "", "=Arts"),
    ("2025-01-13", "Post", "After the flood", "", None),
    ("2025-01-14", None, "A quiet day", "", "News"),
    (None, "Times", "An old flood", "", "News"),
]
FIRST, SECOND, THIRD = date(2024, 12, 30), date(2025, 1, 6), date(2025, 1, 13)


@pytest.fixture(scope="module")
def news(open_empty, tmp_path_factory):
    with open_empty(SETTINGS) as workspace:
        fields = ["published", "source", "title", "text", "desk"]
        records = [dict(zip(fields, row, strict=True)) | {"lang": "en"} for row in ARTICLES]
        workspace.ingest(write_jsonl(tmp_path_factory.mktemp("counts") / "a.jsonl", records))
        yield workspace


def rows(table):
    return [tuple(row.values()) for row in table]


def test_every_week_and_source_has_a_row(news, caplog):
    table = news.counts(topic="floods", by="week,source")
    assert table.columns == ["week", "source", "articles", "originals", "total", "share", "portion"]
    assert rows(table) == [
        (FIRST, "Post", 1, 1, 2, 0.5, 0.5),
        (FIRST, "Times", 1, 0, 1, 1.0, 0.5),
        (FIRST, None, 0, 0, 0, None, 0.0),
        (SECOND, "Post", 0, 0, 0, None, None),
        (SECOND, "Times", 0, 0, 0, None, None),
        (SECOND, None, 0, 0, 0, None, None),
        (THIRD, "Post", 1, 1, 1, 1.0, 1.0),
        (THIRD, "Times", 0, 0, 0, None, 0.0),
        (THIRD, None, 0, 0, 1, 0.0, 0.0),
    ]
    assert "Left out for want of a date: 1" in caplog.text


def test_reprints_can_be_left_out_of_both_sides(news):
    assert rows(news.counts("flood", by="source", reprints=False))[1] == ("Times", 1, 1, 1, 1.0, 0.333333)


def test_a_topics_sources_narrow_the_total_too(news):
    assert rows(news.counts(topic="post_floods", by="language")) == [("en", 2, 2, 3, 0.666667, 1.0)]


def test_a_source_counts_in_each_of_its_groups(news):
    assert [row[:2] for row in rows(news.counts(by="group"))] == [("print", 5), ("city", 2), (None, 1)]
    assert [row[:3] for row in rows(news.counts(by=["group", "source"]))] == [
        ("print", "Post", 3),
        ("print", "Times", 2),
        ("city", "Times", 2),
        (None, None, 1),
    ]


@pytest.mark.parametrize(
    ("unit", "first", "counts"),
    [
        ("day", date(2024, 12, 31), [1, 0, 0, 0, 0, 1]),
        ("week", FIRST, [2]),
        ("year", date(2024, 1, 1), [1, 1]),
    ],
)
def test_periods(news, unit, first, counts):
    table = news.counts(by=unit, since="2024-12-31", until="2025-01-05")
    assert (table[0][unit], [row["articles"] for row in table]) == (first, counts)


def test_the_period_asked_for_is_filled_even_where_nothing_matches(news):
    frame = news.counts("volcano", by="month", since="2024-11-15", until="2025-02-01").to_pandas()
    assert (list(frame["articles"]), list(frame["total"])) == ([0, 0, 0, 0], [0, 2, 3, 0])


def test_a_column_of_the_file_as_csv_and_json(news):
    printed = list(csv.reader(io.StringIO(run(news, "counts", "--by", "desk", "--csv").stdout)))
    assert [row[:2] for row in printed] == [["desk", "articles"], ["'=Arts", "1"], ["News", "4"], ["", "1"]]
    assert rows(news.counts(by="Desk")) == rows(news.counts(by="column.desk"))
    assert json.loads(run(news, "counts", "--json").stdout)[0]["week"] == "2024-12-30"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"by": "dsk"}, "column.desk"),
        ({"by": "week,month"}, "one at most"),
        ({"by": "day,source", "since": "0001-01-01"}, "limit is 1,000,000"),
    ],
)
def test_refusals(news, options, cause):
    with pytest.raises(InputError, match=cause):
        news.counts(**options)


@given(st.text("'=+-@ \t\r\n1.a,\"", max_size=6))
def test_a_cell_is_never_a_formula_and_reads_back(text):
    file = io.StringIO(newline="")
    write_csv(file, [text, "n"], [[text, -1]])
    header, row = csv.reader(io.StringIO(file.getvalue(), newline=""))
    assert (header[0], row) == (guarded(text), [guarded(text), "-1"])
    assert unguarded(row[0]) == text
    assert not row[0].lstrip().startswith(("=", "+", "@", "-")) or float(row[0]) < 0
