"""Runs, alone and on a schedule."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from bursts.news import routine, story
from feeds.site import STORIES, item, rss
from support import cli, command, cypher, values, write_jsonl

import newsloom
from newsloom.core.errors import DatabaseError
from newsloom.cypher.graph import LockBusyError
from newsloom.watch import run_once, watch


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).isoformat()


def statuses(workspace):
    return [
        row["status"]
        for row in cypher(workspace, "MATCH (r:Run) RETURN r.status AS status ORDER BY r.started")
    ]


def watch_for(workspace, *after_each_run):
    """Watch, calling the next function after each run, and stop after the run that follows the last."""
    runs, steps = [], list(after_each_run)

    def on_run(run):
        runs.append(run)
        if not steps:
            raise KeyboardInterrupt
        steps.pop(0)()

    watch(workspace, on_run)
    return runs


def test_a_run_with_nothing_new_does_no_analysis_and_keeps_the_report(site, subscribe, reopen):
    site["/feed"] = rss(item("ferry"), item("orchard"))
    subscribe(site.url(), site.url("/missing"))
    workspace = reopen()
    first, second = run_once(workspace), run_once(workspace)
    assert (first.stored, first.analysed, Path(first.report).is_file()) == (2, True, True)
    assert (second.stored, second.already_there, second.analysed, second.report) == (0, 2, False, None)
    recorded = values(workspace, "MATCH (r:Run) RETURN r.status, r.stored, r.feeds_failed, r.errors[0]")
    error = f"{site.url('/missing')}: the server answered HTTP 404"
    assert recorded == {("partial", 2, 1, error), ("partial", 0, 1, error)}


def test_the_report_keeps_to_its_own_schedule_and_makes_up_a_missed_time(site, subscribe, reopen):
    subscribe(site.url())
    workspace = reopen(rest='[watch]\nreport = "0 7 1 1 *"')
    site["/feed"] = rss(item("ferry"))
    assert run_once(workspace).report
    site["/feed"] = rss(item("orchard"))
    assert run_once(workspace).report is None
    cypher(workspace, "MATCH (r:Run) SET r.started = r.started - duration('P2Y')")
    assert run_once(workspace).report


def test_retention_removes_old_articles_for_good(site, subscribe, reopen, articles):
    site["/feed"] = rss(
        item("ferry", pubDate=days_ago(20)), item("orchard", pubDate=days_ago(1)), item("bridge")
    )
    subscribe(site.url())
    assert run_once(reopen(rest="[watch]\nretention_days = 30")).stored == 2
    assert site.hits("/news/bridge") == []
    assert run_once(reopen(rest="[watch]\nretention_days = 10")).removed == 1
    assert run_once(reopen(rest="[watch]\nretention_days = 30")).stored == 0
    assert [article["title"] for article in articles()] == [STORIES["orchard"][0]]


def test_a_failing_webhook_is_recorded_and_does_not_stop_the_report(site, reopen, tmp_path, monkeypatch):
    lately = datetime.now(UTC).replace(minute=0) - timedelta(hours=1)
    workspace = reopen()
    workspace.ingest(write_jsonl(tmp_path / "news.jsonl", routine(lately) + story("quake", lately, range(8))))
    site["/hook"] = (503, {}, "")
    monkeypatch.setenv("NEWSLOOM_WEBHOOK", site.url("/hook"))
    refused = run_once(workspace)
    assert (refused.status, Path(refused.report).is_file()) == ("partial", True)
    assert "HTTP 503" in values(workspace, "MATCH (r:Run) RETURN r.errors[0]").pop()

    Path(refused.report).unlink()
    monkeypatch.setenv("NEWSLOOM_WEBHOOK", "no address")
    misspelt = run_once(workspace)
    assert (misspelt.status, Path(misspelt.report).is_file()) == ("partial", True)
    assert "not a web address" in misspelt.errors[0]

    site["/hook"] = ""
    monkeypatch.setenv("NEWSLOOM_WEBHOOK", site.url("/hook"))
    assert (run_once(workspace).status, len(site.hits("/hook"))) == ("ok", 2)


def test_runs_never_overlap(workspace):
    with workspace.graph.lock("watch"), ThreadPoolExecutor() as pool, pytest.raises(LockBusyError):
        pool.submit(run_once, workspace).result()
    assert statuses(workspace) == []


def test_a_failed_run_is_recorded_and_the_next_makes_up_for_it(site, subscribe, reopen):
    site["/feed"] = rss(item("ferry"))
    subscribe(site.url())
    workspace = reopen(rest='[watch]\npoll = "1s"')
    workspace.report = lambda **_: 1 / 0
    failed, repaired = watch_for(workspace, lambda: delattr(workspace, "report"))
    assert (failed.stored, failed.errors) == (1, ["ZeroDivisionError: division by zero"])
    assert (repaired.stored, bool(repaired.report)) == (0, True)
    assert statuses(workspace) == ["failed", "ok"]


def test_watch_outlasts_its_database(site, tmp_path, monkeypatch):
    for name in ("NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD"):
        monkeypatch.delenv(name, raising=False)
    settings = (
        '[database]\nheap_mb = 512\npage_cache_mb = 64\n[feeds]\nallow_private = true\n[watch]\npoll = "1s"'
    )
    (tmp_path / "newsloom.toml").write_text(settings)
    site["/feed"] = rss(item("ferry"))

    def refuse(*_arguments, **_options):
        raise DatabaseError("Neo4j does not answer.")

    with newsloom.open(tmp_path) as workspace:

        def stay_down():
            workspace.database.stop()
            workspace.graph.lock = refuse  # As it would after a minute of trying an external server.
            site["/feed"] = rss(item("orchard"))

        try:
            workspace.feeds.add(site.url())
            runs = watch_for(workspace, stay_down, lambda: delattr(workspace.graph, "lock"))
            assert [run.stored for run in runs] == [1, 0, 1]
            assert statuses(workspace) == ["ok", "failed", "ok"]
        finally:
            workspace.database.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_stops_a_run_that_is_waiting_for_a_feed(site, subscribe, reopen):
    site["/feed"] = site.hang
    subscribe(site.url())
    workspace = reopen("timeout_seconds = 3600")
    process = subprocess.Popen(command("watch"), stderr=subprocess.PIPE, text=True)
    try:
        while not site.requests and process.poll() is None:
            time.sleep(0.1)
        process.send_signal(signal.SIGTERM)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("Stopped.\n", 0)
    finally:
        process.kill()
    assert statuses(workspace) == ["interrupted"]


def test_a_signal_that_a_library_turns_into_an_error_still_stops_the_watch(workspace):
    def poll(**_options):
        try:
            signal.raise_signal(signal.SIGTERM)
        except KeyboardInterrupt:
            raise BufferError from None

    workspace.feeds.poll = poll
    assert watch_for(workspace) == []
    assert statuses(workspace) == ["interrupted"]


def test_once_exits_with_1_when_no_feed_could_be_read(site, subscribe, reopen):
    subscribe(site.url())
    cypher(reopen(), "CREATE (:Run {id: 'killed', status: 'running', started: datetime()})")
    result = cli("watch", "--once")
    assert (result.returncode, "HTTP 404" in result.stderr, "0 of 1 feeds" in result.stdout) == (
        1,
        True,
        True,
    )
    assert statuses(reopen()) == ["interrupted", "failed"]
