"""Exclusions and ignored names meet edited files, feeds, removals and kills."""

import pytest
from feeds.site import Site, item, rss
from support import cypher, values, write_jsonl

import newsloom
from newsloom.core.errors import InputError
from newsloom.ingest import rereading

TEXT = "Victor Kaldren opened the bridge in Vessenby on Monday. Kaldren praised the builders for their work."
BRIDGE = {"id": "a", "title": "Bridge opens", "text": TEXT, "source": "Courier", "published": "2025-03-04"}
FERRY = BRIDGE | {
    "id": "b",
    "title": "Ferry stops",
    "text": "The ferry made its last crossing.",
    "desk": "Sea",
}


def ids(workspace):
    return values(workspace, "MATCH (a:Article) RETURN a.id")


def entities(workspace):
    return values(workspace, "MATCH (e:Entity) RETURN e.name")


@pytest.fixture
def ingest(workspace, tmp_path):
    return lambda *records: workspace.ingest(write_jsonl(tmp_path / "news.jsonl", records))


@pytest.mark.parametrize("url", [None, "https://courier.example/bridge"])
def test_an_edited_file_does_not_bring_an_excluded_article_back(workspace, ingest, url):
    bridge = BRIDGE | {"url": url}
    ingest(bridge, FERRY)
    correction = workspace.corrections.exclude("a")
    for edit in ({}, {"title": "The bridge is open"}, {"text": f"{TEXT} It rained."}, {"code": "7"}):
        ingest(bridge | edit, FERRY)
        assert ids(workspace) == {"b"} and entities(workspace) == set()
    with pytest.raises(InputError, match=r"is excluded|articles are called"):
        workspace.corrections.exclude("a")
    workspace.corrections.undo(correction.id)
    assert "7" in values(workspace, "MATCH (a:Article {id: 'a'})-[:READ_FROM]->() RETURN a.`column.code`")
    assert "Victor Kaldren" in entities(workspace) and not values(workspace, "MATCH (n:Excluded) RETURN n.id")


def test_undo_keeps_what_the_user_added_to_the_graph(workspace, ingest):
    ingest(BRIDGE)
    cypher(workspace, "MATCH (a:Article) SET a.mine = 1 CREATE (a)-[:CODED]->(:Frame {name: 'progress'})")
    workspace.corrections.undo(workspace.corrections.exclude("a").id)
    assert values(workspace, "MATCH (a:Article)-[:CODED]->(f) RETURN a.mine, f.name") == {(1, "progress")}


def test_an_article_that_is_excluded_twice_needs_both_undone(workspace, ingest, tmp_path):
    ingest(BRIDGE)
    theirs = workspace.corrections.exclude("a")
    manifest = workspace.export.write("articles", tmp_path / "a.csv").manifest
    workspace.corrections.undo(theirs.id)
    ours = workspace.corrections.exclude("a")
    workspace.corrections.load(manifest)
    workspace.corrections.undo(ours.id)
    assert ids(workspace) == set()
    workspace.corrections.undo(theirs.id)
    assert ids(workspace) == {"a"}


def test_other_articles_with_its_id_or_headline_are_not_excluded(workspace, ingest):
    ingest(BRIDGE)
    workspace.corrections.exclude("a")
    ingest(FERRY | {"id": "a"}, BRIDGE | {"id": "c"}, BRIDGE | {"id": None, "published": "2025-03-05"})
    assert len(ids(workspace)) == 3


def test_removal_deletes_the_record_and_the_exclusion_outlasts_it(workspace, ingest, tmp_path):
    for choice in ({"file": tmp_path / "news.jsonl"}, {"source": "Courier"}, {"before": "2026-01-01"}):
        ingest(BRIDGE | {"code": str(choice)}, FERRY)
        if not workspace.corrections.list():
            workspace.corrections.exclude("a")
        assert ids(workspace) == {"b"}
        assert workspace.remove(**choice) == 2
        assert "ridge" not in str(cypher(workspace, "MATCH (n) RETURN properties(n)"))


def test_a_feed_does_not_bring_an_excluded_article_back(workspace, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    (workspace.path / "newsloom.toml").write_text("[feeds]\nallow_private = true\nfull_text = false\n")
    with Site() as site, newsloom.open(workspace.path) as opened:
        site["/feed"] = rss(item("ferry"), item("orchard"))
        opened.ingest(site.url())
        correction = opened.corrections.exclude(site.url("/news/ferry"))
        site["/feed"] = rss(item("ferry", title="Harbour at a standstill"), item("orchard"))
        opened.ingest(site.url())
        assert len(ids(opened)) == 1
        opened.corrections.undo(correction.id)
        assert "Harbour at a standstill" in values(opened, "MATCH (a:Article) RETURN a.title")
        assert len(ids(opened)) == 2


def test_an_ignored_name_stays_out_of_later_articles_in_any_form(workspace, ingest):
    ingest(BRIDGE, BRIDGE | {"id": "c", "text": "Victor Kaldren resigned in Vessenby."})
    workspace.corrections.ignore_entity("Victor Kaldren")
    ingest(FERRY | {"title": "VICTOR KALDREN IS BACK", "text": "Minister Kaldren denied it in Vessenby."})
    assert entities(workspace) == {"Vessenby"}
    assert "kaldren" not in str(cypher(workspace, "MATCH (a:Article)-->(t:Term) RETURN a.terms, t.key"))
    assert values(workspace, "MATCH (a:Article) RETURN a.entity_count, a.mention_count") == {(1, 1)}


def test_the_next_analysis_ends_a_correction_that_was_cut_short(workspace, ingest, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    ingest(BRIDGE)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(rereading, "_write", interrupt)
        workspace.corrections.ignore_entity("Victor Kaldren")
    assert "Victor Kaldren" in entities(workspace) and workspace.awaiting_analysis(["entities"])
    workspace.analyze(["entities"])
    assert entities(workspace) == {"Vessenby"}
