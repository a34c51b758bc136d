"""Briefings under `watch`, and what they say about feeds."""

from pathlib import Path

from feeds.site import item, rss
from support import cypher, write_jsonl

from newsloom.watch import run_once, watch

YEARLY = """
[topics]
ferries = "ferry OR viaduct"
[briefings.morning]
topics = ["ferries"]
schedule = "0 7 1 1 *"
[briefings.on_demand]
topics = ["ferries"]
"""


def oversleep(workspace):
    cypher(workspace, "MATCH (e:Edition) SET e.made = e.made - duration('P3Y')")


def text_of(run):
    (path,) = map(Path, run.editions)
    return path.read_text("utf-8") + path.with_suffix(".md").read_text("utf-8")


def test_a_missed_edition_is_made_once_and_names_failed_feeds_without_their_keys(site, subscribe, reopen):
    site["/feed"] = rss(item("ferry"), item("orchard"))
    subscribe(site.url(), site.url("/hunter2/rss?k=hunter2").replace("//", "//me:hunter2@"))
    workspace = reopen(rest=YEARLY)
    first = text_of(run_once(workspace))
    assert "Ferry strike" in first and "apricot" not in first and "hunter2" not in first
    assert "1 of 2 feeds could not be read" in first and "127.0.0.1 (never read)" in first
    site["/feed"] = (404, {}, "")
    assert run_once(workspace).editions == []
    site["/feed"] = rss(item("ferry"), item("bridge"))
    oversleep(workspace)
    second = text_of(run_once(workspace))
    assert "cracked railway viaduct" in second and "Ferry strike" not in second
    assert "Failed for a time, and read since: The Averly Post" in second
    assert run_once(workspace).editions == []


def test_a_clock_that_was_years_fast_neither_puts_off_an_edition_nor_empties_it(site, subscribe, reopen):
    site["/feed"] = rss()
    subscribe(site.url())
    workspace = reopen(rest=YEARLY)
    workspace.briefings.make("morning")
    cypher(workspace, "MATCH (e:Edition) SET e.made = e.made + duration('P3Y')")
    site["/feed"] = rss(item("ferry"))
    assert "Ferry strike" in text_of(run_once(workspace))
    assert workspace.briefings.due() == []


def test_retention_waits_for_the_edition_that_an_article_is_due_in(site, subscribe, reopen):
    site["/feed"] = rss()
    subscribe(site.url())
    workspace = reopen(rest=YEARLY + "[watch]\nretention_days = 1")
    workspace.briefings.make("morning")
    record = {"title": "Ferry strike ends", "published": "2024-01-01", "lang": "en"}
    workspace.ingest(write_jsonl(workspace.path / "news.jsonl", [record]))
    oversleep(workspace)
    assert "Ferry strike ends" in text_of(run_once(workspace))
    assert workspace.briefings.oldest_pending() is None


def test_an_edition_waits_one_run_for_the_network(site, subscribe, reopen):
    site["/feed"] = rss()
    subscribe(site.url())
    workspace = reopen(rest=YEARLY + '[watch]\npoll = "1s"')
    runs = []

    def on_run(run):
        runs.append(run)
        if len(runs) == 3:
            raise KeyboardInterrupt
        if len(runs) == 1:
            oversleep(workspace)
            site["/feed"] = (404, {}, "")

    watch(workspace, on_run)
    assert [len(run.editions) for run in runs] == [1, 0, 1]
    assert "The Averly Post (last read on" in text_of(runs[2])


def test_a_briefing_that_fails_stays_due_and_the_report_is_still_written(site, subscribe, reopen):
    site["/feed"] = rss(item("ferry"))
    subscribe(site.url())
    workspace = reopen(rest=YEARLY)
    (workspace.path / "briefings").write_text("in the way")
    run = run_once(workspace)
    assert (run.status, bool(run.report), "morning was not made" in run.errors[0]) == ("partial", True, True)
    (workspace.path / "briefings").unlink()
    assert "Ferry strike" in text_of(run_once(workspace))


def test_the_report_of_a_large_archive_keeps_to_its_newest(site, subscribe, reopen, monkeypatch):
    monkeypatch.setattr("newsloom.watch_steps.REPORTED_ARTICLES", 1)
    site["/feed"] = rss(
        item("ferry"), item("bridge"), item("orchard", pubDate="Mon, 01 Jan 2024 10:00:00 GMT")
    )
    subscribe(site.url())
    front = Path(run_once(reopen()).report).read_text("utf-8")
    assert "Ferry strike" in front and "apricot" not in front
