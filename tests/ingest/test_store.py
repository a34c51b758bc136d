import random
import subprocess
import time
from datetime import UTC, date, datetime

import pytest
from support import cli, command, cypher, sample_records, snapshot, values, write_jsonl

from newsloom import InputError

STORY = {
    "id": "a1",
    "published": "2025-03-04T23:30:00-05:00",
    "title": "Merkel visits Paris",
    "text": "Chancellor Angela Merkel arrived in Paris on Tuesday.\nMerkel said that talks would be long.",
    "source": "Courier",
    "url": "https://courier.example/merkel",
    "lang": "en",
    "desk": "Foreign",
}
OTHER = {**STORY, "id": "a2", "url": "https://courier.example/rain", "title": "Rain in Oslo"} | {
    "text": "Floods closed roads in Oslo and Paris."
}


def counts(summary):
    return summary.stored, summary.already_there, summary.replaced, summary.rejected


def test_an_article_becomes_its_nodes(workspace, tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", [STORY])
    assert counts(workspace.ingest(path)) == (1, 0, 0, 0)
    assert values(
        workspace, "MATCH (a:Article)-[:FROM]->(s) RETURN a.id, a.published, a.day, a.`column.desk`, s.name"
    ) == {("a1", datetime(2025, 3, 5, 4, 30, tzinfo=UTC), date(2025, 3, 5), "Foreign", "Courier")}
    assert values(
        workspace, "MATCH (s:Sentence)-[m:MENTIONS]->(e {type: 'person'}) RETURN s.paragraph, m.text, e.name"
    ) == {
        (0, "Merkel", "Angela Merkel"),
        (1, "Angela Merkel", "Angela Merkel"),
        (2, "Merkel", "Angela Merkel"),
    }
    assert values(
        workspace, "MATCH ()-[c:CONTAINS]->(:Term {key: 'paris'}) RETURN c.count, c.positions[0]"
    ) == {(2, 2)}
    assert values(workspace, "MATCH ()-[r:READ_FROM]->(i) RETURN i.name, r.position") == {(str(path), 1)}


def test_days_are_counted_in_the_workspaces_zone(open_empty, tmp_path):
    with open_empty('timezone = "America/New_York"') as workspace:
        workspace.ingest(write_jsonl(tmp_path / "a.jsonl", [STORY, {**OTHER, "published": "2025-03-06"}]))
        assert values(workspace, "MATCH (a:Article) RETURN a.day, a.precision") == {
            (date(2025, 3, 4), "time"),
            (date(2025, 3, 6), "day"),
        }


def test_a_second_run_changes_nothing(workspace, tmp_path):
    edited = {**STORY, "text": STORY["text"] + " They were."}
    path = write_jsonl(tmp_path / "a.jsonl", [STORY, OTHER, OTHER, edited])
    assert counts(workspace.ingest(path)) == (2, 1, 1, 0)
    workspace.analyze(["copies"])
    before = snapshot(workspace)
    assert counts(workspace.ingest(path)) == (0, 4, 0, 0)
    assert snapshot(workspace) == before
    assert not workspace.awaiting_analysis(["copies"])


def test_an_edit_replaces_all_that_came_from_the_old_text(workspace, open_empty, tmp_path):
    edited = {
        **STORY,
        "title": "Macron visits Rome",
        "text": "Emmanuel Macron arrived in Rome.",
        "source": "Wire",
    }
    path = tmp_path / "a.jsonl"
    workspace.ingest(write_jsonl(path, [STORY, OTHER]))
    identity = values(workspace, "MATCH (a:Article) RETURN a.key, a.first_seen")
    assert counts(workspace.ingest(write_jsonl(path, [edited, OTHER]))) == (0, 1, 1, 0)
    assert values(workspace, "MATCH (a:Article) RETURN a.key, a.first_seen") == identity
    replaced = snapshot(workspace)
    with open_empty() as fresh:
        fresh.ingest(path)
        assert snapshot(fresh) == replaced


def test_bad_rows_are_named_and_the_rest_is_stored(workspace, tmp_path):
    path = write_jsonl(
        tmp_path / "a.jsonl", [STORY, {**OTHER, "published": "soon"}, {**OTHER, "published": None}]
    )
    path.write_text(path.read_text() + "{broken\n")
    result = cli("ingest", path)
    assert result.returncode == 0
    assert (
        "Read 4 records: 2 stored, 0 already there, 0 replaced, 2 rejected. 1 undated article"
        in result.stdout
    )
    assert f"{path}:2:" in result.stderr
    assert f"{path}:4:" in result.stderr
    assert len(workspace.matching(query="Oslo")) == 1


def test_row_order_does_not_show_in_the_graph(workspace, open_empty, tmp_path):
    records = sample_records()[:60]
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", records))
    ordered = snapshot(workspace, ignore=["position"])
    random.Random(1).shuffle(records)
    with open_empty("[ingest]\nworkers = 1") as other:
        other.ingest(write_jsonl(tmp_path / "a.jsonl", records))
        assert snapshot(other, ignore=["position"]) == ordered


def many(count):
    return [
        {"id": n, "published": "2025-01-01", "title": f"Ship {n} reaches Oslo", "lang": "en"}
        for n in range(count)
    ]


def test_a_killed_ingest_keeps_its_batches_and_a_rerun_completes_it(workspace, tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", many(4000))
    with subprocess.Popen(command("ingest", path)) as process:
        while process.poll() is None and not cypher(workspace, "MATCH (a:Article) RETURN a.key LIMIT 1"):
            time.sleep(0.02)
        process.kill()
    summary = workspace.ingest(path)
    assert summary.already_there >= 500
    assert summary.stored + summary.already_there == 4000
    assert values(workspace, "MATCH (:Article)-[:HAS_SENTENCE]->(s) RETURN count(s)") == {4000}


def test_several_processes_load_one_server_at_once(workspace, tmp_path):
    records = many(1800)
    shares = [write_jsonl(tmp_path / f"{n}.jsonl", records[n * 500 : n * 500 + 800]) for n in range(3)]
    processes = [subprocess.Popen(command("ingest", share)) for share in shares]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert values(workspace, "MATCH (a:Article) RETURN count(a), count(DISTINCT a.id)") == {(1800, 1800)}
    miscounted = "MATCH (e:Entity) RETURN DISTINCT e.articles - COUNT { (e)<-[:MENTIONS]-(:Article) }"
    assert values(workspace, miscounted) == {0}


def test_removing_a_file_leaves_the_graph_as_if_it_had_never_come(workspace, tmp_path):
    workspace.ingest(write_jsonl(tmp_path / "kept.jsonl", [OTHER]))
    before = snapshot(workspace)
    gone = write_jsonl(tmp_path / "gone.jsonl", [{**STORY, "source": "Wire"}, OTHER])
    workspace.ingest(gone)
    gone.unlink()
    assert workspace.remove(file=gone) == 1
    assert snapshot(workspace) == before


def test_removing_by_source_article_and_date(workspace, tmp_path):
    records = [
        STORY,
        {**OTHER, "source": "Wire"},
        {"title": "Old news", "published": "2020-01-01", "id": "a1"},
    ]
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", records))
    with pytest.raises(InputError, match="2 articles are called 'a1'"):
        workspace.remove(article="a1")
    with pytest.raises(InputError, match="No article is from the source 'Wyre'"):
        workspace.remove(source="Wyre")
    with pytest.raises(InputError, match="empty"):
        workspace.remove(file="")
    assert workspace.remove(before="2021-01-01") == 1
    assert workspace.remove(source="Wire") == 1
    assert workspace.remove(article="http://www.courier.example/merkel?utm_source=x") == 1
    assert snapshot(workspace) == ([], [])


def test_no_finding_outlives_its_articles(workspace, tmp_path):
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", sample_records()[:40]))
    workspace.analyze(["events"])
    (quoted,) = cypher(
        workspace, "MATCH (e:Event) RETURN e.summary_articles[0] AS key ORDER BY e.importance DESC LIMIT 1"
    )
    workspace.remove(article=quoted["key"])
    assert workspace.events()
    assert not cypher(workspace, "MATCH (e:Event) WHERE $key IN e.summary_articles RETURN e.id", **quoted)
