import json
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from support import cli, sample_records, write_jsonl

import newsloom
from newsloom.cli import newsloom as root

PROJECT = Path(__file__).parents[2]


def commands(group=root, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join([*path, name]), command


def test_every_command_has_an_example_and_is_in_the_manual():
    manual = (PROJECT / "docs" / "commands.md").read_text(encoding="utf-8")
    for name, command in commands():
        assert re.search(rf"Example.*newsloom .*{name}", command.help, re.DOTALL), name
        assert all(word in manual for word in [f"`{name.split()[0]}", *name.split()[1:]]), name


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_between_the_docs_lead_somewhere():
    for page in [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            assert not anchor or anchor in anchors_of(target), f"{page.name}: {name}#{anchor}"


def test_help_imports_nothing_heavy():
    script = (
        "import sys; from newsloom.cli import newsloom; newsloom(['--help'], standalone_mode=False); "
        "print('heavy:', *{'numpy', 'neo4j', 'spacy', 'torch', 'pandas', 'aiohttp'} & set(sys.modules))"
    )
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed.splitlines()[-1] == "heavy:"


def test_run_goes_from_a_file_to_a_report_and_events(workspace, tmp_path):
    records = sample_records()[:40]
    result = cli("run", write_jsonl(tmp_path / "tin tức.jsonl", records))
    assert result.returncode == 0, result.stderr
    assert "40 stored" in result.stderr
    assert Path(result.stdout.strip()).is_file()
    events = json.loads(cli("events", "--json").stdout)
    assert {"id", "title", "start", "end", "summary", "phrases", "entities", "articles"} <= set(events[0])
    assert set(events[0]["articles"]) <= {record["id"] for record in records}
    assert events[0]["title"] in cli("events").stdout
    assert list(workspace.events().to_pandas()["id"]) == [event["id"] for event in events]

    day = events[0]["start"]
    assert events[0] in json.loads(cli("events", "--json", "--since", day, "--until", day).stdout)
    workspace.ingest(write_jsonl(tmp_path / "more.jsonl", sample_records()[40:42]))
    assert "await analysis" in cli("events", "--limit", "1").stderr


def test_an_empty_result_is_no_error(workspace):
    result = cli("events", "--json")
    assert (result.returncode, json.loads(result.stdout), result.stderr) == (0, [], "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ingest", "missing.csv"], "missing.csv"),
        (["events", "--since", "last spring"], "not a day"),
        (["analyze", "--only", "evnts"], "Choose from"),
        (["remove"], "exactly one"),
        (["ingest", "https://news.example/feed", "--source", "Post"], "apply to files"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failure(workspace, arguments, cause):
    result = cli(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_a_misspelt_setting_is_named(tmp_path):
    (tmp_path / "newsloom.toml").write_text("[database]\nidle_minuts = 3\n")
    with pytest.raises(newsloom.SettingsError, match="idle_minuts"):
        newsloom.open(tmp_path)


def test_a_dry_run_needs_no_database(tmp_path):
    (tmp_path / "a.csv").write_text("Headline;Date;Desk\nRain in Oslo;2025-03-04;Weather\n")
    result = cli("ingest", "--dry-run", "a.csv", cwd=tmp_path)
    assert "title <- Headline" in result.stdout
    assert "not analysed: desk" in result.stdout.lower()
    assert not (tmp_path / "newsloom-data").exists()


def test_the_demo_is_kept_out_of_real_articles(workspace, tmp_path):
    real = write_jsonl(tmp_path / "real.jsonl", [{"title": "Rain in Oslo"}])
    workspace.ingest(real)
    with pytest.raises(newsloom.SettingsError, match="holds your own articles"):
        workspace.demo()


@pytest.mark.parametrize("arguments", [["events"], ["search", "rain"], ["analyze"], ["feeds", "list"]])
def test_reading_makes_no_workspace_of_a_mistyped_path(tmp_path, arguments):
    (tmp_path / "notes.txt").touch()
    for folder in (tmp_path / "newsloom-dta", tmp_path):
        result = cli("--workspace", folder, *arguments)
        assert result.returncode == 1
        assert f"no workspace at {folder.resolve()}" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_an_external_server_needs_no_workspace_yet(workspace, tmp_path):
    with newsloom.open(tmp_path / "new") as opened:
        assert opened.events() == []


def test_bad_settings_are_in_the_way_of_neither_stop_nor_help(tmp_path):
    (tmp_path / "newsloom.toml").write_text("[database\n")
    assert cli("--workspace", tmp_path, "db", "stop").stdout == "Neo4j is stopped.\n"
    assert cli("--workspace", tmp_path, "events", "--help").returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_a_list_of_feeds_with_credentials_is_private(workspace, tmp_path):
    assert cli("feeds", "export", "--with-credentials", tmp_path / "feeds.opml").returncode == 0
    assert (tmp_path / "feeds.opml").stat().st_mode & 0o777 == 0o600


def test_a_mistyped_workspace_does_not_undo_the_aliases_of_a_shared_server(workspace, tmp_path):
    (workspace.path / "newsloom.toml").write_text('[aliases]\nMumbai = ["Bombay"]')
    with newsloom.open(workspace.path) as own:
        own.analyze(["entities"])
    with (
        newsloom.open(tmp_path / "typo") as mistyped,
        pytest.raises(newsloom.SettingsError, match="no workspace"),
    ):
        mistyped.counts()
    assert not (tmp_path / "typo").exists()
