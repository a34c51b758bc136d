"""An exported corpus, ingested again."""

import csv
import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import cypher, snapshot, values, write_jsonl

from newsloom.core.articles import Article, Input, Row
from newsloom.core.spreadsheet import as_text
from newsloom.reports.export import formats

SETTINGS = 'timezone = "Asia/Ho_Chi_Minh"\njoin_languages = false'
FORMATS = ("csv", "jsonl", "parquet")
WIRE = " ".join(
    f"Crew {n} of the Harbour Authority reached the wreck, Ingrid Solvane said." for n in range(9)
)
LONG = "\n".join(f"= Paragraph {n} goes on, and on 🙂 to pass what one cell holds." for n in range(700))
RECORDS = [
    {
        "id": "1",
        "title": '=HYPERLINK("x") is a headline',
        "text": "-2 degrees, and\n@everyone froze.",
        "date": "2025-03-04",
    },
    {
        "id": "1",
        "title": "'Tis the season",
        "published": "2025-03-04T23:30:00-05:00",
        "date": "4 March",
        "event": "e7",
    },
    {
        "title": "'=1+1 was never two",
        "text": "Undated.",
        "tags": ["Smith, John", "a;b", "[x]"],
        "=score": "-3",
    },
    {
        "title": "AT&amp;amp;T on &lt;br&gt; and &lt;/p&gt;",
        "published": "2025-03-05T00:00:00+07:00",
        "newsloom_key": "k",
    },
    {
        "title": "Wreck reached",
        "text": WIRE,
        "source": "Wire",
        "url": "https://wire.example/1",
        "date": "2025-03-04",
    },
    {
        "title": "Crews at wreck",
        "text": WIRE,
        "source": "Courier",
        "date": "2025-03-05",
        "description": "+1 lead",
    },
    {"id": "p1", "title": "Live: morning", "text": "Ferries stop.", "url": "https://live.example/page"},
    {"id": "p2", "title": "Live: evening", "text": "Ferries stop.", "url": "https://live.example/page"},
    {
        "title": "油轮在海湾搁浅",
        "text": "海事局周二表示，一艘油轮搁浅并漏油。",
        "date": "2025-03-04",
        "栏目": "国际",
    },
    {
        "title": "Tàu chở dầu mắc cạn",
        "text": "Một tàu chở dầu đã mắc cạn ở vịnh hôm thứ Ba.",
        "date": "2025-03-04",
    },
    {"title": "2025", "text": LONG, "column.x": "y"},
    {"title": "12 - 34"},
]
SEEN = Article("Dated by its arrival", "", datetime(2025, 3, 6, 1, 2, 3, 456, UTC), "first_seen")


def graph_of(workspace):
    """All but where the articles were read."""
    workspace.analyze(["copies", "entities"])
    nodes, links = snapshot(workspace)
    keys = values(workspace, "MATCH (a:Article) RETURN a.key, a.digest")
    return (
        keys,
        [n for n in nodes if not n.startswith("Input")],
        [x for x in links if "READ_FROM" not in x[1]],
    )


@pytest.fixture(scope="module")
def exported(open_empty, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    with open_empty(SETTINGS) as workspace:
        assert workspace.ingest(write_jsonl(workspace.path / "news.jsonl", RECORDS)).stored == len(RECORDS)
        workspace.store([Input("https://feeds.example/rss", [Row(1, SEEN)])])
        graph = graph_of(workspace)
        assert values(workspace, "MATCH (:Article)-[:COPY_OF]->(a) RETURN a.title") >= {"Wreck reached"}
        for format in FORMATS:
            workspace.export.write("articles", folder / f"articles.{format}")
    return folder, graph


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_ingests_back_to_the_same_graph(exported, open_empty, format):
    folder, graph = exported
    with open_empty(SETTINGS) as workspace:
        summary = workspace.ingest(folder / f"articles.{format}")
        assert (summary.stored, summary.rejections) == (len(RECORDS) + 1, [])
        assert graph_of(workspace) == graph
        again = workspace.ingest(folder)
        assert (again.stored, again.replaced, again.rejections) == (0, 0, [])


def test_the_csv_is_safe_in_a_spreadsheet(exported):
    path = exported[0] / "articles.csv"
    rows = sheet(path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfid,")
    cells = [*rows[0], *(cell for row in rows for cell in row.values())]
    assert {cell for cell in cells if cell.startswith(("=", "+", "-", "@"))} == {"-3"}
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in cells) <= 32_767
    assert {"'Tis the season", "油轮在海湾搁浅", "Tàu chở dầu mắc cạn"} < {row["title"] for row in rows}


def test_a_row_joins_to_the_users_file(exported):
    rows = [json.loads(line) for line in (exported[0] / "articles.jsonl").read_bytes().splitlines()]
    rows = {row["newsloom_position"]: row for row in rows if row["newsloom_file"].endswith("news.jsonl")}
    assert list(rows) == list(range(1, len(RECORDS) + 1))
    assert [rows[n]["published"] for n in (1, 2, 3)] == ["2025-03-04", "2025-03-05T11:30:00+07:00", None]
    assert (rows[2]["event"], rows[2]["newsloom_event"], rows[2]["date"]) == ("e7", None, "4 March")
    assert rows[6]["newsloom_original"] == rows[5]["id"] and rows[4]["column.newsloom_key"] == "k"


@pytest.mark.parametrize("text", [True, False])
def test_a_coded_sheet_adds_its_column_to_the_same_articles(open_empty, tmp_path, text):
    with open_empty(SETTINGS) as workspace:
        original = write_jsonl(tmp_path / "news.jsonl", RECORDS[:6])
        workspace.ingest(original)
        rows = sheet(workspace.export.write("articles", tmp_path / "sheet.csv", text=text).path)
        rows.append(rows[0] | {"title": "A row that was copied and typed over"})
        with (tmp_path / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, [*rows[0], "tone"], restval="", delimiter=";")
            writer.writerow({name: name.replace("_", " ").title() for name in writer.fieldnames})
            writer.writerows([rows[0], *(row | {"tone": "calm"} for row in rows[1:])])
        summary = workspace.ingest(tmp_path / "sheet.csv")
        assert (summary.stored, summary.replaced, summary.already_there) == (1, 5, 1)
        assert workspace.ingest([original, tmp_path / "sheet.csv"]).already_there == 13
        assert WIRE in values(workspace, "MATCH (a:Article) RETURN a.text")
        tones = cypher(workspace, "MATCH (a:Article) RETURN a.`column.tone` AS tone ORDER BY tone")
        assert [row["tone"] for row in tones] == [*["calm"] * 6, None]
        assert list(workspace.export.to_pandas()["newsloom_file"]).count(str(original)) == 6


@given(st.lists(st.sampled_from(["word", " word", "\n=x", "🙂"]), max_size=6), st.integers(1, 9_000))
def test_a_long_cell_is_cut_without_loss(parts, repeats):
    text = "".join(parts).strip() * repeats
    pieces = list(map(as_text, formats._pieces(text)))
    assert "".join(pieces) == text and not any(piece[:1].isspace() for piece in pieces)
    assert max(len(piece.encode("utf-16-le")) for piece in pieces) <= 2 * 32_766
