import csv
import gzip
import io
import json
from datetime import UTC, date, datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsloom.core.articles import Article

HEADER = ["id", "date", "title", "text", "words"]
ROWS = [
    [1, date(2024, 3, 4), "Café opens, at last", 'She said "yes".\nThen; nothing.', 120],
    [2, date(2024, 3, 25), "Ferry returns", "It is back.", 80],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
EXPECTED = [
    Article(title, text, day, id=str(id), columns={"words": str(n)}) for id, day, title, text, n in ROWS
]


def as_csv(rows=(HEADER, *ROWS), **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def as_json(value, **options):
    return json.dumps(value, default=str, **options)


def as_xlsx(*sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def as_parquet(records):
    stream = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(records), stream)
    return stream.getvalue()


VARIANTS = {
    "plain.csv": as_csv(),
    "semicolons.CSV": as_csv(delimiter=";"),
    "tabs.tsv": as_csv(delimiter="\t"),
    "unicode-text.txt": as_csv(delimiter="\t").encode("utf-16"),
    "no-suffix": as_csv(),
    "bom.csv": "\ufeff" + as_csv(quoting=csv.QUOTE_ALL),
    "old-mac.csv": as_csv(lineterminator="\r", quoting=csv.QUOTE_ALL),
    "sep-line.csv": "sep=|\n" + as_csv(delimiter="|"),
    "title-rows.csv": as_csv([["Title", "My export"], [], HEADER, ROWS[0], [""] * 5, ROWS[1]]),
    "names.csv": as_csv([["Article ID", "Publication Date", "HEADLINE ", "bodyText", "Words"], *ROWS]),
    "index.csv": as_csv([["", "Unnamed: 0", *HEADER], *([7, 8, *row] for row in ROWS)]),
    "floats.csv": as_csv([HEADER, *([float(row[0]), f"{row[1]:%d/%m/%Y}", *row[2:]] for row in ROWS)]),
    "joined.csv": as_csv([HEADER, ROWS[0]]) + "\ufeff" + as_csv([HEADER, ROWS[1]]),
    "packed.csv.gz": gzip.compress(as_csv().encode()),
    "lines.jsonl": "\n\n".join(map(as_json, RECORDS)),
    "lines.json": "\n".join(map(as_json, RECORDS)),
    "array.jsonl": as_json(RECORDS, indent=1),
    "objects.json": "\n".join(as_json(record, indent=1) for record in RECORDS),
    "wrapped.json": as_json({"title": "My export", "articles": RECORDS}),
    "by-key.json": as_json({"first": RECORDS[0], "second": RECORDS[1]}),
    "pandas.json": as_json({name: {n: row[name] for n, row in enumerate(RECORDS)} for name in HEADER}),
    "plain.xlsx": as_xlsx([HEADER, *ROWS]),
    "offset.xlsx": as_xlsx([["Notes"]], [[], [None, "News"], *([None, *row] for row in (HEADER, *ROWS))]),
    "sheets.xlsx": as_xlsx([HEADER, ROWS[0]], [HEADER, ROWS[1]]),
    "plain.parquet": as_parquet(RECORDS),
    "packed.parquet.gz": gzip.compress(as_parquet(RECORDS)),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_the_same_data_gives_the_same_articles(read, name):
    result = read(name, VARIANTS[name])
    assert (result.articles, result.rejections) == (EXPECTED, [])


def test_positions_are_lines_and_sheet_rows(read):
    assert [row.position for row in read("a.csv", VARIANTS["title-rows.csv"]).rows] == [4, 7]
    assert [row.position for row in read("a.xlsx", VARIANTS["offset.xlsx"]).rows] == [4, 5]


def test_parquet_timestamps_lists_and_structs(read):
    moment = datetime(2024, 3, 4, 10, tzinfo=UTC)
    record = {"title": "A", "date": moment, "tags": ["sea", "port"], "source": {"name": "Post"}}
    assert read("a.parquet", as_parquet([record])).article == Article(
        "A", "", moment, source="Post", tags=("sea", "port")
    )


@pytest.mark.parametrize("later", ["3,C,Plain", '3,C,"Quoted, this one"', '3,C,A pipe of 12"'])
def test_an_unclosed_quote_costs_only_its_row(read, later):
    result = read("a.csv", f'id,title,text\n1,A,"Never closed\n2,B,Fine\n{later}\n4,D,Fine\n')
    assert (result.titles, result.rejected) == (["B", "C", "D"], [2])


def test_a_row_with_too_many_fields_is_not_shifted(read):
    result = read("a.csv", "title,text,source\nA, with a comma,Text,Post\nB,Text\n")
    assert (result.titles, result.rejected) == (["B"], [2])


def test_quotes_in_unquoted_tsv_are_text(read):
    result = read("a.tsv", 'title\ttext\n"Never" again\tOne\n"Open\tTwo\nPlain\tThree\n')
    assert (result.titles, result.rejected) == (['"Never" again', '"Open', "Plain"], [])


def test_a_single_column_keeps_its_commas(read):
    assert read("a.csv", 'headline\nRain, then sun\n"Wind, too"\n').titles == ["Rain, then sun", "Wind, too"]


def test_another_encoding_is_never_guessed(read):
    content = as_csv().encode("cp1252")
    assert "--encoding" in read("a.csv", content).rejections[0].cause
    assert read("a.csv", content, encoding="cp1252").articles == EXPECTED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "News export\nslug;copy\nA;One, two, three\n"),
        ("a.jsonl", '{"slug": "A", "copy": "One, two, three"}'),
        ("a.json", '{"rows": [{"slug": "A", "copy": "One, two, three"}]}'),
        ("a.xlsx", as_xlsx([["slug", "copy"], ["A", "One, two, three"]])),
    ],
    ids=["csv", "jsonl", "json", "xlsx"],
)
def test_unknown_columns_are_named_and_can_be_mapped(read, name, content):
    refusal = read(name, content).refusal
    assert "'slug', 'copy'" in refusal
    assert "--map text=COLUMN" in refusal
    assert read(name, content, mapping={"title": "Slug", "text": "copy"}).article == Article(
        "A", "One, two, three"
    )
    assert "names no column" in read(name, content, mapping={"title": "slug", "text": "cpy"}).refusal


def test_an_unrecognised_body_does_not_pass_for_headlines_only(read):
    content = f"title,copy\nA,{'The tide rose. ' * 30}\n"
    assert "'copy' looks like it" in read("a.csv", content).refusal
    assert read("a.csv", content, mapping={"text": ""}).article.text == ""


def test_labels_stay_columns(read):
    article = read("a.csv", "title,Event,keywords,tags\nA,7,sea,\"['port', 'tide']\"\n").article
    assert (article.columns, article.tags) == ({"event": "7", "keywords": "sea"}, ("port", "tide"))


CELLS = st.lists(st.sampled_from(["港", " ", '"', "\n", ", ", "; ", "\t ", "| "])).map(
    lambda parts: "x" + "".join(parts)
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_csv_and_json_agree_on_any_cells(read, rows, separator):
    names = ("title", "text", "note")
    from_csv = read("a.csv", as_csv([names, *rows], delimiter=separator))
    assert len(from_csv.articles) == len(rows)
    assert (
        from_csv.articles
        == read("a.json", as_json([dict(zip(names, row, strict=True)) for row in rows])).articles
    )
