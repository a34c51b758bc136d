"""Corrections on the analysed sample. Each test leaves the workspace as it found it."""

import json

import msgspec
import pytest
from click.testing import CliRunner
from support import cypher, sample_records, snapshot, write_jsonl

from newsloom.cli.correct import correct
from newsloom.core.errors import InputError
from newsloom.core.results import Period

SETTINGS = 'topics.spill = "fishing OR tanker"\nbriefings.morning.topics = ["spill"]'
RECORDS = [record for record in sample_records() if "2025-01-14" <= record["published"] < "2025-02-09"]


@pytest.fixture(scope="module")
def news(open_empty):
    with open_empty(SETTINGS) as workspace:
        workspace.ingest(write_jsonl(workspace.path / "news.jsonl", RECORDS))
        workspace.analyze()
        yield workspace


def event_about(workspace, word):
    return next(event for event in workspace.events() if word in " ".join([event.title, *event.phrases]))


def findings(workspace):
    return workspace.events(), workspace.bursts(), workspace.stories()


def run(workspace, *arguments):
    result = CliRunner().invoke(correct, arguments, obj=workspace, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def everything_shown(workspace):
    """The text of the listings, the report and a briefing."""
    listings = [*findings(workspace), workspace.search(), workspace.timeline(), workspace.forecasts.list()]
    pages = [page.read_text(encoding="utf-8") for page in workspace.report().parent.rglob("*.html")]
    briefing = workspace.briefings.preview("morning", since="2025-01-01")
    assert briefing.articles
    pages.append(briefing.html.read_text(encoding="utf-8"))
    return "\n".join([msgspec.json.encode(listings).decode(), *pages])


@pytest.fixture(scope="module")
def shown_at_first(news):
    return everything_shown(news)


def test_event_corrections_outlast_new_articles_a_rebuild_and_a_removal(news, tmp_path):
    before = findings(news)
    spill, ban, hack = (event_about(news, word) for word in ("anker", "fishing", "ransomware"))
    hacked = [record for record in RECORDS if record["id"] in hack.articles]
    leaving = news.article(hack.articles[0]), news.article(hack.articles[1])

    merged = json.loads(run(news, "merge", ban.id, spill.id, "--note", "One affair", "--json"))
    assert merged["event"] == spill.id == news.event(ban.id).id
    run(news, "rename", spill.id, "=The <b>Skerrin</b> affair")
    apart = news.corrections.split_event(hack.id, *(article.id for article in leaving))

    def check(joined=(), gone=()):
        event = news.event(spill.id)
        assert event.title == "=The <b>Skerrin</b> affair"
        assert set(event.articles) == {*spill.articles, *ban.articles, *joined} - set(gone)
        left = set(news.event(apart.event).articles)
        assert left >= {article.id for article in leaving} and not left & set(news.event(hack.id).articles)
        assert left | set(news.event(hack.id).articles) == {record["id"] for record in hacked}

    check()
    assert not news.awaiting_analysis()
    assert "One affair" in run(news, "list")

    first, second = (record for record in RECORDS if record["id"] in ban.articles[:2])
    mixed = "\n".join(first["text"].splitlines()[:1] + second["text"].splitlines()[1:2])
    later = first | {"id": "later", "url": None, "source": "The Late Edition", "text": mixed}
    news.ingest([news.path / "news.jsonl", write_jsonl(tmp_path / "later.jsonl", [later])])
    news.analyze(["events"])
    check(joined=["later"])
    news.analyze(["events"], rebuild=True)
    check(joined=["later"])
    news.remove(article="later")
    check()

    for correction in reversed(news.corrections.list()):
        news.corrections.undo(correction.id)
    assert news.corrections.list() == [] and findings(news)[:2] == before[:2]
    assert [story.events for story in news.stories()] == [story.events for story in before[2]]


def test_an_excluded_article_is_nowhere_and_undo_restores_everything(news, shown_at_first):
    def stored_now():
        news.keywords.prepare(Period(), None)
        nodes, links = snapshot(news, ignore=["keyword_revision"])
        return {*nodes, *links}

    (article,) = (hit for hit in news.search() if hit.title == event_about(news, "fishing").title)
    assert article.title in shown_at_first
    before = stored_now()

    correction = news.corrections.exclude(article.url)
    assert article.title in correction.description
    assert news.ingest(news.path / "news.jsonl").stored == 0
    shown = everything_shown(news)
    assert [trace for trace in (article.id, article.url, article.title) if trace in shown] == []
    assert sum(row["articles"] for row in news.counts(by="source")) == len(RECORDS) - 1
    assert article.id not in set(news.export.to_pandas()["id"])
    stored = str(cypher(news, "MATCH (n) WHERE NOT n:Excluded|Correction RETURN properties(n)"))
    assert article.key not in stored and article.id not in stored

    assert run(news, "undo", correction.id).startswith("Undone")
    assert stored_now() ^ before == set()


def test_an_ignored_entity_is_in_no_finding(news, shown_at_first):
    def named_by_analyses():
        query = """
            MATCH (n:Event|Burst|Story|Theme|Keyword|Entity|Term|Pattern)
            RETURN [n.entities, n.phrases, n.node_labels, n.curve_entity, n.words, n.name, n.terms,
                    CASE WHEN n:Keyword THEN n.text WHEN n:Term THEN n.key END]
        """
        return str(cypher(news, query)).lower()

    before = findings(news)
    assert "kaldren" in named_by_analyses() and "<title>Victor Kaldren" in shown_at_first
    correction = news.corrections.ignore_entity("victor kaldren")
    assert "kaldren" not in named_by_analyses()
    pages = news.report().parent.rglob("entit*.html")
    assert not any("<title>Victor Kaldren" in page.read_text(encoding="utf-8") for page in pages)
    assert event_about(news, "brib") and news.search("Kaldren")
    news.corrections.undo(correction.id)
    assert findings(news) == before


def test_merged_entities_are_one_in_events_bursts_and_searches(news):
    before = findings(news)
    both = {hit.id for name in ("Victor Kaldren", "Nadia Corvell") for hit in news.search(entities=name)}
    correction = news.corrections.merge_entities("Nadia Corvell", "Victor Kaldren")
    news.analyze(["entities", "bursts"], rebuild=True)
    for listing in (news.events(), news.bursts()):
        names = {name for finding in listing for name in finding.entities}
        assert "Nadia Corvell" in names and "Victor Kaldren" not in names
    assert {hit.id for hit in news.search(entities="Nadia Corvell")} == both
    with pytest.raises(InputError, match="already"):
        news.corrections.merge_entities("Nadia Corvell", "Victor Kaldren")
    news.corrections.undo(correction.id)
    assert [[f.entities for f in found] for found in findings(news)] == [
        [f.entities for f in found] for found in before
    ]


def test_after_an_undone_merge_each_old_id_leads_to_its_own_articles(news):
    spill, ban = event_about(news, "anker"), event_about(news, "fishing")
    # As when the event has outlived the article that it is named after.
    cypher(news, "MATCH (e:Event {id: $id}) SET e.id = 'e000000000001'", id=ban.id)
    news.corrections.undo(news.corrections.merge_events(spill.id, "e000000000001").id)
    assert (news.event(spill.id), news.event("e000000000001")) == (spill, ban)


def test_a_correction_that_cannot_be_made_is_refused_and_not_stored(news, tmp_path):
    spill, ban, corrections = event_about(news, "anker"), event_about(news, "fishing"), news.corrections
    (tmp_path / "broken.json").write_text(
        '{"corrections": [{"id": "c1", "kind": "exclude", "made": "2025-01-01T00:00:00Z"}]}'
    )
    for message, attempt in {
        "one event already": lambda: corrections.merge_events(spill.id, spill.articles[0]),
        "no event 'e000000000000'": lambda: corrections.merge_events(spill.id, "e000000000000"),
        "not in the event": lambda: corrections.split_event(spill.id, ban.articles[0]),
        "some, but not all": lambda: corrections.split_event(ban.id, *ban.articles),
        "A title has": lambda: corrections.rename_event(spill.id, " \n"),
        "No article has": lambda: corrections.exclude(spill.articles[0], "nothing"),
        "Did you mean 'Skerrin Bay'": lambda: corrections.ignore_entity("Skerin Bay"),
        "no correction": lambda: corrections.undo("c1"),
        "not complete": lambda: corrections.load(tmp_path / "broken.json"),
    }.items():
        with pytest.raises(InputError, match=message):
            attempt()
    assert corrections.list() == []
