"""The whole job, on invented news in which a dock strike tends to bring a fuel shortage."""

import json
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random
from typing import get_args

import pytest
from click.testing import CliRunner
from support import cypher, values, write_jsonl

from newsloom.cli.forecast import forecast as command
from newsloom.core.errors import InputError
from newsloom.core.forecasts import Representation

FIRST = date(2023, 1, 1)
ORIGIN = date(2023, 7, 12)
LAST = date(2023, 8, 5)
STRIKE, SHORTAGE = "dock strike", "fuel shortage"
BACKGROUND = ["school budget", "river flood", "museum theft", "bridge repair", "wheat harvest", "dock fee"]
FILLER = [
    "".join(parts) + "k" for parts in product(["ba", "do", "fi", "gu", "lo", "mu", "ra", "vo"], repeat=4)
]


def invented_news():
    random, records = Random(3), []
    days = [FIRST + timedelta(days=n) for n in range((LAST - FIRST).days + 1)]
    strikes = {day for day in days if random.random() < 0.14 and abs(day - ORIGIN).days > 4} | {ORIGIN}
    for day in days:
        topics = [random.choice(BACKGROUND)]
        topics += [STRIKE] * (day in strikes) + [SHORTAGE] * (day - timedelta(days=2) in strikes)
        topics += ["comet sighting"] * (day > ORIGIN)
        for topic in topics:
            filler = " and ".join(random.sample(FILLER, 6))
            text = f"There was a {topic}, as it is for all of the {filler}."
            records.append({"id": f"{day} {topic}", "published": str(day), "text": text, "lang": "en"})
    return records


def ingest(workspace, records):
    workspace.ingest(write_jsonl(workspace.path / f"{records[0]['published']} {len(records)}.jsonl", records))


def about(forecasts, topic):
    (found,) = [forecast for forecast in forecasts if forecast.wording == f"“{topic}”"]
    return found


def run(workspace, *arguments):
    return CliRunner().invoke(command, arguments, obj=workspace, catch_exceptions=False)


@pytest.fixture(scope="module")
def news(open_empty):
    """A workspace that grew in steps, with what it said at each."""
    records, said = invented_news(), {}
    with open_empty('[topics]\nfuel = "fuel"\n') as workspace:
        said[None] = workspace.forecasts.list()
        since = date.min
        for until in (date(2023, 1, 20), ORIGIN, LAST):
            ingest(workspace, [r for r in records if str(since) < r["published"] <= str(until)])
            said[until], since = workspace.forecasts.list(), until
            if until == ORIGIN:
                said["backtest"] = workspace.forecasts.backtest()
        yield workspace, said


def test_too_little_history_gives_a_reason_and_no_forecasts(news):
    workspace, said = news
    assert said[None] == [] and "no dated articles" in said[None].notice
    assert said[date(2023, 1, 20)] == [] and "too short" in said[date(2023, 1, 20)].notice
    result = run(workspace, "--as-of", "2023-01-20", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])
    assert "too short" in result.stderr
    assert "no articles" in workspace.forecasts.list(as_of="2024-01-01").notice


def test_untested_forecasts_are_base_rates_and_say_so(news):
    outlook = news[0].forecasts.list(as_of="2023-03-05")
    assert outlook and all(forecast.probability == forecast.base_rate for forecast in outlook)
    assert outlook.status == "base_rates" and "only base rates" in outlook.notice


def test_the_planted_rule_leads_the_forecasts(news):
    outlook = news[1][ORIGIN]
    top = outlook[0]
    assert outlook.status == "skilled"
    assert top.description == f"“{SHORTAGE}” will be in the news between 13 Jul 2023 and 15 Jul 2023."
    assert top.probability > 0.75 > 0.45 > top.base_rate
    assert top.rule.startswith(f"After “{STRIKE}”")
    assert len(top.evidence) == 5
    assert all(seen.date <= ORIGIN and seen.article == f"{seen.date} {SHORTAGE}" for seen in top.evidence)
    assert news[1]["backtest"].rules_add.low > 0


def test_later_articles_change_nothing_as_of_a_day(news):
    workspace, said = news
    assert values(workspace, "MATCH (p:Pattern {wording: '“comet sighting”'}) RETURN count(p)") == {1}
    assert workspace.forecasts.list(as_of=ORIGIN) == said[ORIGIN]
    assert workspace.forecasts.backtest(as_of=ORIGIN) == said["backtest"]


def test_cypher_finds_a_pattern_in_exactly_its_articles(news):
    query = "MATCH (a:Article)-[:MATCHES]->(:Pattern {terms: ['dock', 'strike']}) RETURN a.id AS id"
    found = sorted(row["id"] for row in cypher(news[0], query))
    assert found == [record["id"] for record in invented_news() if STRIKE in record["id"]]


def test_live_forecasts_are_scored_and_as_of_runs_leave_them_alone(news):
    workspace, said = news
    workspace.forecasts.list(as_of="2023-06-01")
    record = workspace.forecasts.track_record()
    assert [replace(forecast, outcome=None) for forecast in record.forecasts] == said[ORIGIN]
    written = {row["id"] for row in invented_news()}
    for forecast in record.forecasts:
        days = (ORIGIN + timedelta(days=n) for n in (1, 2, 3))
        assert forecast.outcome == any(f"{day} {forecast.wording[1:-1]}" in written for day in days)
    assert record.score.count == len(said[ORIGIN])
    assert values(workspace, "MATCH (s:Scorecard) RETURN s.kind") == {"backtest", "live"}
    assert about(workspace.forecasts.list(since="2023-07-13", until="2023-07-13"), SHORTAGE).outcome


def test_one_query_leads_from_a_forecast_through_its_rule_to_a_sentence(news):
    query = """MATCH (:Forecast {id: $id})-[:BY_RULE]->()-[:IF]->()<-[:MATCHES]-()-[:HAS_SENTENCE]->(s)
               RETURN s.text"""
    assert any(STRIKE in text for text in values(news[0], query, id=news[1][ORIGIN][0].id))


@pytest.mark.parametrize("representation", get_args(Representation))
def test_similar_patterns_share_a_term_and_repeat(news, representation):
    found = news[0].forecasts.similar("Dock Strike", representation=representation)
    assert [neighbour.wording for neighbour in found[:2]] == [f"“{STRIKE}”", "“dock fee”"]
    assert news[0].forecasts.similar(found[0].id, representation=representation) == found


def test_the_command(news):
    workspace, said = news
    listed = json.loads(run(workspace, "--json").stdout)
    assert [row["id"] for row in listed] == [forecast.id for forecast in said[LAST]]
    assert listed[0].keys() >= {"id", "description", "probability", "start", "end", "rule", "evidence"}
    for when in ([], ["--as-of", str(ORIGIN)]):
        table = run(workspace, "--topic", "fuel", *when).stdout
        assert len(table.splitlines()) == 3 and SHORTAGE in table
    assert "without rules" in run(workspace, "--backtest").stdout
    assert "came true" in run(workspace, "--track-record").stdout
    assert run(workspace, "--backtest", "--similar", "dock").exit_code == 2
    with pytest.raises(InputError, match="No pattern"):
        workspace.forecasts.similar("volcano")


def test_one_old_article_does_not_make_a_history(news):
    workspace, _ = news
    ingest(workspace, [{"id": "stray", "published": "2021-03-01", "text": "A note from long ago."}])
    assert "too short" in workspace.forecasts.list(as_of="2023-02-05").notice
    workspace.remove(before="2022-01-01")


def test_a_late_article_turns_a_miss_into_a_hit_that_outlasts_it(news):
    workspace, said = news
    missed = next(f for f in workspace.forecasts.track_record().forecasts if not f.outcome)
    text = f"People are talking of the {missed.wording[1:-1]} once again."
    ingest(workspace, [{"id": "late", "published": str(missed.end), "text": text, "lang": "en"}])
    assert replace(missed, outcome=True) in workspace.forecasts.track_record().forecasts
    workspace.remove(article="late")
    assert replace(missed, outcome=True) in workspace.forecasts.track_record().forecasts
    assert workspace.forecasts.list() == said[LAST]


def test_a_rebuild_gives_what_the_updates_did(news):
    workspace, said = news
    cypher(workspace, "MATCH ()-[link:MATCHES]->(:Pattern {terms: ['dock', 'strike']}) DELETE link")
    workspace.analyze(["forecasts"], rebuild=True)
    assert workspace.forecasts.list() == said[LAST]


def test_reprints_count_once_and_removal_leaves_no_quotation(news, tmp_path):
    workspace, said = news
    strikes = [record for record in invented_news() if STRIKE in record["id"]]
    reprints = [
        r | {"id": "reprint", "source": "Echo", "published": r["published"] + "T20:00"} for r in strikes
    ]
    ingest(workspace, reprints)
    assert workspace.forecasts.list() == said[LAST]

    workspace.remove(before="2023-08-01")
    assert workspace.forecasts.list().status == "none"
    assert values(workspace, "MATCH (n:Month|Rule) RETURN n") == set()
    assert workspace.forecasts.track_record().score.count == len(said[ORIGIN])

    earlier = {"published": "2023-07-01", "text": "All that is left is older than the forecasts."}
    workspace.ingest(write_jsonl(tmp_path / "earlier.jsonl", [earlier]))
    workspace.remove(file=workspace.path)
    assert workspace.forecasts.list().origin == date(2023, 7, 1)
    assert workspace.forecasts.track_record().score.count == len(said[ORIGIN])

    workspace.remove(before="2024-01-01")
    assert values(workspace, "MATCH (n:Pattern|Forecast|Outlook|Scorecard) RETURN labels(n)[0]") == set()
