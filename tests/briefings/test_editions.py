"""Each matching article is in exactly one edition, whatever happens in between."""

import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from click.testing import CliRunner
from support import cypher, sample_records, values, write_jsonl

from newsloom.briefings.editions import Shelf
from newsloom.cli import newsloom as command
from newsloom.core.errors import SettingsError

SETTINGS = """
[topics]
oil_spill = "tanker"
rail = "rail"
[briefings.morning]
topics = ["oil_spill", "rail"]
"""


@pytest.fixture
def desk(open_empty):
    with open_empty(SETTINGS) as workspace:
        yield workspace


def note(id, title, day="2025-03-01"):
    return {"id": id, "title": title, "published": day, "url": f"https://paper.example/{id}", "lang": "en"}


def ingest(workspace, *records):
    workspace.ingest(write_jsonl(workspace.path / "news.jsonl", records))


def test_a_replay_puts_every_matching_article_in_one_edition(desk):
    days = ["2025-01-14", "2025-01-15", "2025-01-21"]
    editions = []
    for day in days:
        ingest(desk, *(record for record in sample_records() if record["published"].startswith(day)))
        editions.append(desk.briefings.make())
    matching = [hit.id for topic in ("oil_spill", "rail") for hit in desk.search(topic=topic)]
    assert sorted(id for edition in editions for id in edition.articles) == sorted(matching)
    urls = {record["id"]: record["url"] for record in sample_records()}
    for id in matching:
        for kind in ("html", "markdown"):
            holders = [e.number for e in editions if urls[id] in getattr(e, kind).read_text("utf-8")]
            assert holders == [e.number for e in editions if id in e.articles]
    first, second, third = (edition.markdown.read_text("utf-8") for edition in editions)
    assert "**New**" in first and "**Continuing**" not in first
    assert "**Continuing** since 14 Jan 2025" in second and "**New**" not in second
    assert "## Oil spill\n\nNothing new." in third and "**New**" in third
    assert desk.briefings.editions() == editions[::-1]
    assert desk.briefings.make().articles == []


def test_a_late_commit_is_covered_and_an_edit_only_if_it_brings_the_article_into_a_topic(desk):
    ingest(desk, note("sent", "Tanker aground"), note("other", "Ship adrift"))
    assert desk.briefings.make().articles == ["sent"]
    ingest(desk, note("sent", "Tanker refloated"), note("other", "Adrift tanker"), note("late", "Rail fares"))
    cypher(desk, "MATCH (a:Article {id: 'late'}) SET a.first_seen = a.first_seen - duration('PT9H')")
    assert sorted(desk.briefings.make().articles) == ["late", "other"]
    assert desk.briefings.make().articles == []


def test_a_preview_uses_nothing_up_and_two_at_once_share_nothing(desk):
    ingest(desk, note("a", "Tanker aground"))
    preview = desk.briefings.preview()
    assert (preview.number, preview.articles, desk.briefings.editions()) == (None, ["a"], [])
    assert "Preview" in preview.html.read_text("utf-8")
    with ThreadPoolExecutor() as pool:
        made = [future.result() for future in [pool.submit(desk.briefings.make) for _ in range(2)]]
    assert sorted((edition.number, edition.articles) for edition in made) == [(1, ["a"]), (2, [])]


def test_an_edition_that_could_not_be_written_is_written_next_time(desk):
    ingest(desk, note("a", "Tanker aground"))
    (desk.path / "briefings").write_text("in the way")
    with pytest.raises(SettingsError, match="cannot be written"):
        desk.briefings.make()
    (desk.path / "briefings").unlink()
    ingest(desk, note("b", "Rail fares rise"))
    first, second = desk.briefings.make(), desk.briefings.make()
    assert [(e.number, e.articles) for e in (first, second)] == [(1, ["a"]), (2, ["b"])]
    assert "Tanker aground" in first.html.read_text("utf-8")
    assert values(desk, "MATCH (e:Edition) RETURN e.html, e.markdown") == {(None, None)}


def test_a_crash_before_the_record_leaves_no_file_and_a_kept_file_is_never_replaced(desk, monkeypatch):
    ingest(desk, note("a", "Tanker aground"))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Shelf, "record", lambda *_: 1 / 0)
        desk.briefings.make()
    assert not (desk.path / "briefings").exists()
    first = desk.briefings.make()
    cypher(desk, "MATCH (e:Edition) DETACH DELETE e")  # as after restoring an older backup
    assert desk.briefings.make().html != first.html


def test_a_first_edition_keeps_to_the_last_week_of_an_archive(desk):
    archive = [note(f"old-{n}", f"Tanker number {n} sails", f"{1900 + n}-01-01") for n in range(101)]
    ingest(desk, *archive, note("a", "Rail fares", "2025-02-23"), note("b", "Rail strike"))
    ingest(desk, note("mistake", "Rail museum opens", "2199-01-01"))
    edition = desk.briefings.make()
    assert edition.articles[:2] == ["a", "b"] and edition.passed_over == 101
    assert "leaves out 101 older articles" in edition.html.read_text("utf-8")
    assert desk.briefings.make().articles == []


def test_a_new_topic_starts_from_the_previous_edition(desk):
    ingest(desk, note("a", "Tanker aground"), note("before", "Tram fares rise"))
    desk.briefings.make()
    topics = desk.settings.topics | {"rail": "rail OR tram"}
    desk.settings = msgspec.structs.replace(desk.settings, topics=topics)
    ingest(desk, note("after", "Tram line opens"))
    assert [desk.briefings.make().articles for _ in range(2)] == [["after"], []]


def test_the_command_makes_previews_and_lists(workspace):
    def run(*arguments):
        return CliRunner().invoke(command, ["briefing", *arguments], catch_exceptions=False).stdout

    with pytest.raises(SettingsError, match="no briefings"):
        run()
    (workspace.path / "newsloom.toml").write_text(SETTINGS)
    ingest(workspace, note("a", "Tanker aground"), note("b", "Rail fares", "2025-03-02"))
    assert json.loads(run("--preview", "--json"))["articles"] == ["a", "b"]
    paths = run("morning", "--since", "2025-03-02").splitlines()
    (edition,) = json.loads(run("--list", "--json"))
    assert [edition[name] for name in ("html", "markdown", "articles", "passed_over")] == [*paths, ["b"], 1]
    assert "morning" in run("--list")
    with pytest.raises(SettingsError, match="Choose from morning"):
        run("evening")


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ('[briefings."../up"]\ntopics = ["rail"]\nschedule = "1d"', "cannot name a folder"),
        ('[briefings.x]\ntopics = ["none"]\nschedule = "1d"', "no topic called"),
        ('[briefings.x]\ntopics = ["rail"]\nschedule = "often"', r"briefings\.x\.schedule"),
        ("[briefings.x]\ntopics = []", "length >= 1"),
    ],
)
def test_a_bad_briefing_is_refused(open_empty, table, problem):
    with pytest.raises(SettingsError, match=problem), open_empty(SETTINGS + table) as workspace:
        workspace.briefings.schedules()


def test_no_editions_still_make_a_frame_with_columns(desk):
    assert "number" in desk.briefings.editions().to_pandas().columns
