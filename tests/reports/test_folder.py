"""Replacing a report in a folder that is the user's."""

import shutil

import pytest

from newsloom.core.errors import InputError
from newsloom.core.exports import REPORT_MANIFEST
from newsloom.reports.folder import SIGNATURE, STAGING, publish, read_manifest


def signed(text):
    return f"<!-- {SIGNATURE.decode()} -->{text}"


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def folder(tmp_path):
    publish(
        tmp_path, signed("old"), {"kept.html": signed("old"), "stale.html": signed("old")}.items(), revision=1
    )
    return tmp_path


def test_stale_pages_go_and_the_users_files_stay(folder):
    (folder / "notes.txt").write_text("mine")
    shutil.copy(folder / "pages/stale.html", folder / "pages/my copy.html")
    publish(folder, signed("new"), {"kept.html": signed("new")}.items(), revision=2)
    assert set(contents(folder)) == {
        REPORT_MANIFEST,
        "index.html",
        "notes.txt",
        "pages/kept.html",
        "pages/my copy.html",
    }
    assert (folder / "pages/kept.html").read_text() == signed("new")
    assert read_manifest(folder).revision == 2


def test_a_file_that_took_a_stale_pages_name_stays(folder):
    (folder / "pages/stale.html").write_text("mine")
    publish(folder, signed("new"), [], revision=2)
    assert (folder / "pages/stale.html").read_text() == "mine"


@pytest.mark.parametrize("name", ["index.html", "pages/kept.html"])
def test_a_users_file_in_the_way_stops_the_report_before_anything_changes(folder, name):
    (folder / name).write_text("mine")
    before = contents(folder)
    with pytest.raises(InputError, match="is not a page of a report"):
        publish(
            folder, signed("new"), {"kept.html": signed("new"), "new.html": signed("new")}.items(), revision=2
        )
    assert contents(folder) == before


def test_a_failure_while_writing_leaves_the_old_report(folder):
    before = contents(folder)
    (folder / STAGING / "index.html").mkdir(parents=True)
    with pytest.raises(InputError, match="cannot be written"):
        publish(folder, signed("new"), {"kept.html": signed("new")}.items(), revision=2)
    assert contents(folder) == before


def test_a_file_is_refused_as_the_folder(tmp_path):
    (tmp_path / "report").write_text("mine")
    with pytest.raises(InputError, match="Name another folder"):
        publish(tmp_path / "report", signed("new"), [], revision=None)
    assert (tmp_path / "report").read_text() == "mine"


def test_a_damaged_manifest_only_costs_the_marks(folder):
    (folder / REPORT_MANIFEST).write_text("{")
    assert read_manifest(folder).revision is None
    assert publish(folder, signed("new"), [], revision=2).read_text() == signed("new")
