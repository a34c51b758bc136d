"""Bursts in a real graph."""

import json
from datetime import UTC, date, datetime, timedelta
from itertools import groupby

import numpy as np
import pytest
from bursts.news import SOURCES, add, routine, story
from support import cli, cypher, sample_records, values, write_jsonl

import newsloom
from newsloom.analytics.bursts.communities import communities
from newsloom.analytics.bursts.update import update_bursts
from newsloom.core.progress import SILENT
from newsloom.cypher.changes import pending

NOON = datetime(2025, 3, 14, 12, tzinfo=UTC)
DAY = timedelta(days=1)


def reopened(workspace, toml):
    (workspace.path / "newsloom.toml").write_text(toml)
    return newsloom.open(workspace.path)


def test_each_happening_is_one_burst_with_its_own_articles(workspace):
    follow_up = story("quake", NOON + DAY, range(6, 10))
    found = add(workspace, routine(NOON) + story("quake", NOON) + story("strike", NOON) + follow_up)

    quake, strike = sorted(found, key=lambda burst: burst.headline)
    assert (quake.start, quake.end, strike.end) == (NOON.date(), date(2025, 3, 15), NOON.date())
    assert set(quake.articles) == {f"quake-{number}" for number in range(10)}
    assert set(strike.articles) == {f"strike-{number}" for number in range(6)}
    assert set(quake.entities) == {"Lisbon", "Maria Santos"}
    assert "rescue teams" in quake.phrases
    assert "dock workers" in set(strike.phrases) - set(quake.phrases)
    assert workspace.bursts(since="2025-03-15") == [quake]

    (node,) = cypher(workspace, "MATCH (b:Burst {id: $id}) RETURN b {.*} AS b", id=strike.id)
    drawn = node["b"]
    assert drawn["curve_labels"][drawn["curve_peak"]] == "2025-03-14"
    assert drawn["curve"][drawn["curve_peak"]] == max(drawn["curve"]) > 0
    assert {*drawn["edge_sources"], *drawn["edge_targets"]} == set(range(len(drawn["node_labels"])))

    listed = json.loads(cli("bursts", "--json", "--since", "2025-03-15").stdout)
    assert [(b["id"], b["start"], b["articles"]) for b in listed] == [
        (quake.id, "2025-03-14", quake.articles)
    ]
    assert "█" * 24 in cli("bursts", "--series", "oslo").stdout


def test_copies_are_no_witnesses_but_are_listed(workspace):
    (first,) = story("quake", NOON, [0])
    reprints = [
        first
        | {"id": f"copy-{n}", "source": SOURCES[n % 4], "url": None, "published": f"2025-03-14T13:0{n}Z"}
        for n in range(8)
    ]
    assert add(workspace, [*routine(NOON), first, *reprints]) == []

    (burst,) = add(workspace, story("quake", NOON, range(1, 6)))
    assert burst.articles[6:] == [f"copy-{n}" for n in range(8)]


def test_a_burst_keeps_its_id_as_it_grows_and_goes_with_its_articles(workspace):
    (partial,) = add(workspace, routine(NOON) + story("quake", NOON, range(5)))
    (grown,) = add(workspace, story("quake", NOON, range(5, 9)))
    assert (grown.id, grown.detected, len(grown.articles)) == (partial.id, partial.detected, 9)

    for analysis in ("events", "bursts"):
        workspace.analyze([analysis], rebuild=True)
        reporting = [event.id for event in workspace.events() if "quake-0" in event.articles]
        assert workspace.bursts()[0].events == reporting != []

    workspace.remove(before="2025-03-15")
    assert values(workspace, "MATCH (b:Burst) RETURN b.id") == set()


def test_late_history_takes_a_burst_back(workspace):
    assert len(add(workspace, routine(NOON) + story("quake", NOON, range(4)))) == 1
    usual = [a for day in range(1, 16) for a in story("quake", NOON - day * DAY, range(4 * day, 4 * day + 4))]
    assert add(workspace, usual) == []


def test_settings_choose_the_block_the_zone_and_the_rule(workspace):
    add(workspace, routine(NOON) + story("quake", NOON))
    with reopened(workspace, 'timezone = "Asia/Kathmandu"\n[bursts]\nblock = "hour"') as hourly:
        hourly.analyze(["bursts"])
        (burst,) = hourly.bursts()
        assert (burst.start.isoformat(), burst.end.hour) == ("2025-03-14T17:00:00+05:45", 18)
    with reopened(workspace, '[bursts]\nrule = "paper"') as paper:
        paper.analyze(["bursts"])
        (burst,) = paper.bursts()
        assert burst.score == 6  # Six articles give each of two names a degree of 1, after none.
    with pytest.raises(newsloom.SettingsError, match="not a block"):
        reopened(workspace, '[bursts]\nblock = "fortnight"')


def test_bare_dates_get_days_whatever_is_asked(workspace):
    records = [r | {"published": r["published"][:10]} for r in routine(NOON) + story("quake", NOON)]
    with reopened(workspace, '[bursts]\nblock = "minute"') as opened:
        (burst,) = add(opened, records)
    assert burst.start == burst.end == NOON.date()


def test_an_empty_or_undated_workspace_has_no_bursts(workspace):
    workspace.analyze(["bursts"])
    assert add(workspace, [record | {"published": None} for record in story("quake", NOON)]) == []
    assert workspace.degree_series("Lisbon") == []


def test_the_series_is_the_sum_of_the_papers_edge_weights(workspace):
    workspace.ingest(write_jsonl(workspace.path / "news.jsonl", sample_records()[:25]))
    series = workspace.degree_series("port selwick")
    expected = values(
        workspace,
        """MATCH (:Entity {name: 'Port Selwick'})<-[i:MENTIONS]-(a:Article)-[j:MENTIONS]->()
           WHERE NOT (a)-[:COPY_OF]->()
           RETURN a.day, round(sum(toFloat(i.count + j.count) / a.mention_count), 3)""",
    )
    assert {(block.start, block.degree) for block in series if block.degree} == expected != set()
    assert [block.start for block in series] == [series[0].start + n * DAY for n in range(len(series))]

    weeks = workspace.degree_series("Port Selwick", block="week")
    assert {week.start.weekday() for week in weeks} == {0}
    assert sum(week.articles for week in weeks) == sum(block.articles for block in series)
    with pytest.raises(newsloom.InputError, match="Did you mean 'Port Selwick'"):
        workspace.degree_series("Port Selw")


def test_louvain_divides_a_graph_alike_alone_and_among_others(workspace):
    chance = np.random.default_rng(0)
    halves = np.kron(np.eye(2), np.ones((5, 5))) + 0.05 - 1.05 * np.eye(10)
    noise = [np.triu(chance.random((20, 20)) * (chance.random((20, 20)) < 0.3), 1) for _ in range(30)]
    graphs = [halves.clip(0), *(half + half.T for half in noise), np.zeros((2, 2))]

    together = [labels.tolist() for labels in communities(workspace.graph, graphs)]
    assert (together[0], together[-1]) == ([0] * 5 + [5] * 5, [0, 1])
    assert [communities(workspace.graph, [graph])[0].tolist() for graph in graphs[:4]] == together[:4]


def test_a_replay_day_by_day_gives_the_bursts_of_one_batch(workspace):
    def catch_up(everything=False):
        workspace.analyze(["copies", "entities"])
        update_bursts(
            workspace.graph,
            pending(workspace.graph, "bursts", everything=everything),
            workspace.settings,
            SILENT,
        )
        return workspace.bursts()

    def stored():
        return cypher(workspace, "MATCH (b:Burst) RETURN b {.*} AS b ORDER BY b.id")

    records = sorted(sample_records(), key=lambda record: record["published"])[:80]
    first_seen = {}
    for day, of_day in groupby(records, key=lambda record: record["published"][:10]):
        workspace.ingest(write_jsonl(workspace.path / f"{day}.jsonl", of_day))
        for burst in catch_up():
            first_seen.setdefault(burst.id, (day, burst.detected))
    replayed, replayed_nodes = workspace.bursts(), stored()

    batch = catch_up(everything=True)
    assert len(batch) >= 4
    assert (batch, stored()) == (replayed, replayed_nodes)
    assert first_seen == {burst.id: (burst.detected.date().isoformat(), burst.detected) for burst in batch}
