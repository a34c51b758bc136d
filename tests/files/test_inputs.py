import gzip
import io
import subprocess
import sys
from pathlib import Path

import pytest

from newsloom.core import limits
from newsloom.core.errors import InputError
from newsloom.core.exports import REPORT_MANIFEST
from newsloom.core.settings import Settings
from newsloom.ingest.files.options import ReadOptions
from newsloom.ingest.files.preview import preview_inputs
from newsloom.ingest.files.reading import read_inputs


def test_a_folder_is_read_in_order_without_what_is_not_news(tmp_path, caplog):
    for name in [
        "b.csv",
        "a folder/c.CSV",
        ".hidden.csv",
        ".git/d.csv",
        "photo.png",
        "data/newsloom.toml",
        "data/e.csv",
        f"this week/{REPORT_MANIFEST}",
        "this week/index.html",
    ]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("title\nA\n")
    inputs = read_inputs([tmp_path, tmp_path / "b.csv"], ReadOptions(), Settings())
    assert [Path(each.name) for each in inputs] == [tmp_path / "a folder/c.CSV", tmp_path / "b.csv"]
    assert "photo.png" in caplog.text
    assert "workspace" in caplog.text


def test_a_name_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("~$news.csv").write_text("title\nA\n")
    (only,) = read_inputs(["~$news.csv"], ReadOptions(), Settings())
    assert [row.article.title for row in only.rows] == ["A"]


def test_a_missing_path_raises_before_anything_is_read(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_inputs([tmp_path, tmp_path / "gone.csv"], ReadOptions(), Settings())


@pytest.mark.parametrize(
    "options", [{"mapping": {"body": "x"}}, {"format": "pdf"}, {"encoding": "zip"}, {"lang": "qq"}]
)
def test_a_wrong_option_is_refused(options):
    with pytest.raises(InputError, match="does not know"):
        read_inputs([], ReadOptions(**options), Settings())


@pytest.mark.parametrize(
    "content",
    [b'{"title": "A"}\n', b"title,date\nA,25/03/2024\n", gzip.compress(b'[{"title": "A"}]')],
    ids=["jsonl", "csv", "gzip"],
)
def test_standard_input(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    (only,) = read_inputs(["-"], ReadOptions(), Settings())
    assert [row.article.title for row in only.rows] == ["A"]


@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.json.gz"])
def test_a_truncated_gzip_keeps_what_came_before(read, name):
    lines = [f'{{"title": "Item {number}"}}' for number in range(3000)]
    content = "\n".join(lines) if "jsonl" in name else f"[{','.join(lines)}]"
    result = read(name, gzip.compress(content.encode())[:-200])
    assert len(result.titles) > 2000
    assert result.titles == [f"Item {number}" for number in range(len(result.titles))]
    assert result.rejected == [None]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.xlsx", b"PK\x03\x04broken"), ("a.parquet", b"PAR1broken"), ("a.csv.gz", b"\x1f\x8bbroken"),
     ("a.pdf", b"%PDF-1.7"), ("a.csv", bytes(range(8)) * 99), ("a.xml", b"<stock/>"),
     ("a.dat", b"Some words")],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_an_unreadable_file_is_one_refusal_with_a_remedy(read, name, content):
    assert "; " in read(name, content).refusal


def test_an_empty_file_has_no_records(read, caplog):
    result = read("a.csv", "\n")
    assert (result.rows, result.rejections) == ([], [])
    assert "is empty" in caplog.text


def test_a_gzip_that_unpacks_without_end_is_refused(read):
    content = gzip.compress(b'{"title": "A"}\n' + (b" " * limits.MIB + b"\n") * 40)
    result = read("a.jsonl.gz", content)
    assert result.titles == ["A"]
    assert "times its size" in result.rejections[0].cause


def test_preview(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("Headline,Body,Date,Desk\n" + "A,Text,2024-03-04,Port\n" * 9 + "B,,,\nC,Text,soon,Port\n")
    (preview,) = preview_inputs([path], ReadOptions(), Settings())
    assert preview.fields == {"title": ("Headline",), "text": ("Body",), "published": ("Date",)}
    assert (preview.format, preview.other_columns) == ("csv", ("desk",))
    assert (preview.readable, preview.undated, preview.rejected) == (10, 1, 1)
    assert (len(preview.articles), preview.rejections[0].position) == (5, 12)


def test_format_libraries_load_only_when_needed():
    code = "import sys, newsloom.ingest.files.preview; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"trafilatura", "pyarrow", "lxml", "dateparser", "docx", "feedparser"} & set(loaded.split())
