"""Exports of the analysed sample, and the examples that read it."""

import csv
import hashlib
import io
import json
import re
import runpy
from pathlib import Path

import nbformat
import networkx
import pyarrow.parquet
import pytest
from click.testing import CliRunner
from nbclient import NotebookClient
from support import sample_records, values, write_jsonl

from newsloom.cli.export import export
from newsloom.core.articles import Article, Input, Row
from newsloom.core.errors import InputError
from newsloom.core.exports import TABLES
from newsloom.ingest.files.options import ReadOptions
from newsloom.reports.export import articles
from newsloom.reports.export.formats import write_sheet
from newsloom.reports.export.table import StreamedTable

EXAMPLES = Path(__file__).parents[2] / "examples"
RECORDS = [r for r in sample_records() if r["lang"] == "en" and "2025-01-14" <= r["published"] < "2025-02-09"]
SETTINGS = """
[topics]
spill = "tanker OR oil"
[alerts]
webhook = "https://hooks.example/SECRET1"
[database]
maven_mirror = "https://me:SECRET2@mirror.example"
"""
FEED = Input("https://feeds.example/SECRET3/rss?k=SECRET4", [Row(1, Article("From a private feed", ""))])


@pytest.fixture(scope="module")
def news(open_empty):
    with open_empty(SETTINGS) as workspace:
        workspace.ingest(write_jsonl(workspace.path / "news.jsonl", RECORDS), ReadOptions(date_order="dmy"))
        workspace.store([FEED])
        workspace.analyze()
        yield workspace


def read(path):
    if path.suffix == ".parquet":
        return pyarrow.parquet.read_table(path).to_pylist()
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file) if path.suffix == ".csv" else map(json.loads, file))


@pytest.mark.parametrize("what", TABLES)
def test_a_table_is_the_same_in_every_format_and_holds_no_secret(news, server, tmp_path, what):
    frame = news.export.to_pandas(what)
    assert len(frame) or what == "forecasts"
    first = frame.columns[0]
    for format in ("csv", "jsonl", "parquet"):
        exported = news.export.write(what, tmp_path / f"table.{format}")
        rows = read(exported.path)
        assert exported.rows == len(rows) and [row[first] for row in rows] == list(frame[first])
        assert all(list(row) == list(frame.columns) for row in rows)
        written = str(rows) + exported.manifest.read_text(encoding="utf-8")
        assert "SECRET" not in written and server["NEO4J_PASSWORD"] not in written


def test_rows_say_what_the_listings_say(news):
    table = news.export.to_pandas(text=False).set_index("id")
    assert "text" not in table
    for event in news.events():
        assert set(table.index[table["newsloom_event"] == event.id]) == set(event.articles)
    for story in news.stories():
        assert set(table.index[table["newsloom_story"] == story.id]) == set(story.articles)
    assert news.export.to_pandas("events").equals(news.events().to_pandas())
    entity = news.export.to_pandas("entities").set_index("name").loc["Victor Kaldren"]
    hits = news.search(entities="Victor Kaldren")
    assert (entity["articles"], entity["originals"]) == (len(hits), sum(not hit.copy_of for hit in hits))


def test_a_query_topic_and_period_narrow_an_export(news, tmp_path):
    options = ["--topic", "spill", "--query", "fishing", "--since", "2025-01-27", "--json"]
    result = CliRunner().invoke(export, ["articles", str(tmp_path / "a.csv"), *options], obj=news)
    wanted = {hit.id for hit in news.search("fishing", topic="spill", since="2025-01-27")}
    assert {row["id"] for row in read(Path(json.loads(result.stdout)["path"]))} == wanted
    assert 0 < len(wanted) < len(news.search(topic="spill"))
    assert list(news.export.to_pandas("events", topic="spill")["id"]) == [
        e.id for e in news.events(topic="spill")
    ]
    assert set(news.export.to_pandas("timelines", query="Kaldren")["article"]) <= {
        hit.id for hit in news.search("Kaldren")
    }
    assert read(news.export.write("articles", tmp_path / "none.parquet", query="zeppelin").path) == []


def test_the_network_weighs_the_originals_that_name_both(news, tmp_path):
    network = networkx.read_graphml(news.export.write("network", tmp_path / "n.graphml", top=20).path)
    ids = {label: node for node, label in network.nodes(data="label")}
    both = news.search(entities=["Victor Kaldren", "Granmark Construction"])
    assert len(network) == 20 and not network.is_directed()
    edge = network.edges[ids["Victor Kaldren"], ids["Granmark Construction"]]
    assert edge["weight"] == sum(not hit.copy_of for hit in both) > 1
    for node in network:
        closest = max(network[node].values(), key=lambda edge: (edge["jaccard"], -edge["rank"]))
        assert closest["rank"] == 1


def test_the_graph_has_the_stored_links_and_no_loose_end(news, tmp_path):
    graph = networkx.read_graphml(news.export.write("graph", tmp_path / "g.graphml").path)
    assert all(label for _, label in graph.nodes(data="label"))
    for kind in ("REPORTS", "COPY_OF", "PART_OF"):
        stored = values(news, f"MATCH (a)-[:{kind}]->(b) RETURN coalesce(a.key, a.id), coalesce(b.key, b.id)")
        assert {(a, b) for a, b, type in graph.edges(data="relationship") if type == kind} == stored != set()


def test_nothing_is_lost_by_writing(news, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="inputs"):
        news.export.write("articles", news.path / "news.jsonl", force=True)
    with pytest.raises(InputError, match=r"End it with \.graphml"):
        news.export.write("network", tmp_path / "a.csv")
    path = news.export.write("events", tmp_path / "a.csv").path
    news.export.write("stories", path)
    path.write_text("coded by hand")
    with pytest.raises(InputError, match="--force"):
        news.export.write("events", path)
    monkeypatch.setattr(articles, "version_of", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        news.export.write("articles", path, force=True)
    assert path.read_text() == "coded by hand"
    assert {file.name for file in tmp_path.iterdir()} == {"a.csv", "a.csv.manifest.json"}


def test_the_notebook_runs(news, server, tmp_path, monkeypatch):
    for name, value in {**server, "NEWSLOOM_WORKSPACE": str(news.path)}.items():
        monkeypatch.setenv(name, value)
    notebook = nbformat.read(EXAMPLES / "explore.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    assert news.events(limit=1)[0].id in str(notebook.cells)
    assert read(tmp_path / "coverage.csv")


def test_the_manuals_python_runs(news, capsys):
    manual = (EXAMPLES.parent / "docs" / "python.md").read_text(encoding="utf-8")
    _opening, *blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec("\n".join(blocks), {"workspace": news})
    printed = capsys.readouterr().out
    assert RECORDS[0]["source"] in printed and "similarity" in printed


def test_py2neo_reads_the_same_graph(news, server, monkeypatch, capsys):
    for name, value in {**server, "NEWSLOOM_WORKSPACE": str(news.path)}.items():
        monkeypatch.setenv(name, value)
    runpy.run_path(str(EXAMPLES / "with_py2neo.py"), run_name="__main__")
    printed, event = capsys.readouterr().out, news.events(limit=1)[0]
    assert f"{len(RECORDS) + 1} articles" in printed and event.title in printed


def test_a_reviewer_reproduces_the_table_from_the_manifest(news, open_empty, tmp_path):
    """It empties the database, so it comes last."""
    first, second, third, *_ = news.events()
    news.corrections.merge_events(first.id, second.id)
    news.corrections.split_event(third.id, *third.articles[:2])
    news.corrections.exclude(first.articles[0], note="A duplicate")
    ours = news.export.write("articles", tmp_path / "ours.csv", topic="spill", since="2025-01-01")
    manifest = json.loads(ours.manifest.read_bytes())
    assert manifest["sha256"] == hashlib.sha256(ours.path.read_bytes()).hexdigest()
    (file,) = [input for input in manifest["inputs"] if input["sha256"]]
    assert file["sha256"] == hashlib.sha256(Path(file["name"]).read_bytes()).hexdigest()
    assert (file["options"], file["excluded"]) == ({"date_order": "dmy"}, 1)

    with open_empty(f"topics.spill = {json.dumps(manifest['settings']['topics']['spill'])}") as reviewer:
        reviewer.ingest(file["name"], ReadOptions(**file["options"]))
        reviewer.store([FEED])
        reviewer.analyze(["stories"])
        assert len(reviewer.corrections.load(ours.manifest)) == 3
        assert reviewer.corrections.load(ours.manifest) == []
        theirs = reviewer.export.write(out=tmp_path / "theirs.csv", **manifest["export"])
    assert read(theirs.path) == read(ours.path)
    assert json.loads(theirs.manifest.read_bytes())["corpus"] == manifest["corpus"]


def test_a_long_cell_of_spaces_is_cut_like_any_other():
    text, file = f"a{' ' * 70_000}b", io.BytesIO()
    write_sheet(StreamedTable({"note": str}, [[text]]), file)
    _, cells = csv.reader(io.StringIO(file.getvalue().decode("utf-8-sig"), newline=""))
    assert "".join(cells) == text
    assert max(map(len, cells)) <= 32_000
