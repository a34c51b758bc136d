from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import values

from newsloom.core.articles import Article, Input, Row
from newsloom.ingest.identity import address_of

URL = "https://courier.example/news/1"
TEXT = "The harbour closed on Monday after a tanker ran aground near the north pier, officials said."
UNRELATED = "Tickets for the autumn festival go on sale next week at the library."


def article(title="Harbour closed", text=TEXT, url=URL, day=4, **fields):
    return Article(title, text, date(2025, 3, day), url=url, lang="en", **fields)


def store(workspace, name, *articles):
    summary = workspace.store([Input(name, [Row(n, a) for n, a in enumerate(articles, 1)])])
    return summary.stored, summary.already_there, summary.replaced


def texts(workspace):
    return values(workspace, "MATCH (a:Article) RETURN a.text")


@pytest.mark.parametrize(
    "variant",
    [
        "http://www.courier.example/news/1/",
        "https://m.courier.example:443/news/1?utm_source=feed&fbclid=x#comments",
        "https://COURIER.example/news/%31/amp",
    ],
)
def test_links_to_one_page_have_one_address(variant):
    assert address_of(variant) == address_of(URL)


def test_links_to_other_pages_do_not():
    urls = [URL, f"{URL}?id=1", f"{URL}?id=2", f"{URL}#/2", "https://other.example/news/1"]
    assert len(set(map(address_of, urls))) == len(urls)
    assert address_of("https://courier.example/") is None


@given(st.text(max_size=40))
def test_tracking_never_changes_an_address(tail):
    assert address_of(f"http://[{tail}") is None or "]" in tail
    assert address_of(f"{URL}?utm_term={tail.encode().hex()}") == address_of(URL)


def test_one_article_in_two_files_is_one(workspace):
    store(workspace, "a", article(id="1"))
    assert store(workspace, "b", article(id="77", url=f"{URL}?utm_medium=rss")) == (0, 1, 0)
    assert values(workspace, "MATCH (a:Article)-[:READ_FROM]->(i) RETURN a.id, i.name") == {
        ("1", "a"),
        ("1", "b"),
    }


def test_two_files_that_number_from_one_overwrite_nothing(workspace):
    store(workspace, "a", article(id="1", url=None))
    assert store(workspace, "b", article(id="1", url=None, text=UNRELATED)) == (1, 0, 0)
    assert texts(workspace) == {TEXT, UNRELATED}


@pytest.mark.parametrize("ids", [("1", "2"), (None, None)])
def test_briefs_that_share_a_page_are_all_kept(workspace, ids):
    briefs = article(id=ids[0]), article("Festival", UNRELATED, id=ids[1])
    assert store(workspace, "a", *briefs) == (2, 0, 0)
    assert store(workspace, "a", *reversed(briefs)) == (0, 2, 0)


def test_a_brief_added_above_a_stored_one_does_not_replace_it(workspace):
    store(workspace, "a", article())
    assert store(workspace, "a", article("Festival", UNRELATED), article()) == (1, 1, 0)


def test_rows_with_their_own_ids_stay_apart(workspace):
    assert store(workspace, "a", article(id="1"), article(id="2")) == (2, 0, 0)


def test_a_renumbered_export_adds_nothing(workspace):
    store(workspace, "a", article(id="1"))
    assert store(workspace, "a", article(id="2")) == (0, 0, 1)


def test_a_headline_only_export_does_not_wipe_the_text(workspace):
    store(workspace, "full", article())
    assert store(workspace, "headlines", article(text="")) == (0, 1, 0)
    assert texts(workspace) == {TEXT}


def test_the_full_text_replaces_a_headline(workspace):
    store(workspace, "headlines", article(text=""))
    assert store(workspace, "full", article()) == (0, 0, 1)
    assert texts(workspace) == {TEXT}


def test_the_later_dated_version_wins_in_either_order(workspace):
    later = article(text=f"{TEXT} It has reopened.", day=5)
    assert store(workspace, "a", later, article()) == (1, 1, 0)
    assert texts(workspace) == {later.text}


def test_a_page_that_is_reused_on_another_day_is_a_new_article(workspace):
    store(workspace, "monday", article())
    assert store(workspace, "tuesday", article("Festival", UNRELATED, day=5)) == (1, 0, 0)


def test_a_first_version_can_return_as_an_article_of_its_own(workspace):
    store(workspace, "a", article(id="1"))
    rewritten = article("Festival", UNRELATED, id="1")
    store(workspace, "a", rewritten)
    assert store(workspace, "a", rewritten, article(id="1")) == (1, 1, 0)
    assert texts(workspace) == {TEXT, UNRELATED}


def test_look_alike_and_overlong_addresses():
    assert address_of(f"{URL}?t=%D6%D0") != address_of(f"{URL}?t=%C3%C0")
    assert address_of(f"{URL}?ref=101") != address_of(f"{URL}?ref=102")
    assert address_of(f"{URL}?q={'中' * 1200}") is None


def test_an_older_or_cut_version_from_another_file_replaces_nothing(workspace):
    store(workspace, "new", article(day=9))
    assert store(workspace, "old", article(text=f"{TEXT} More soon.", day=1)) == (0, 1, 0)
    assert store(workspace, "cut", Article("Harbour closed", TEXT[:60], url=URL)) == (0, 1, 0)
    assert texts(workspace) == {TEXT}


def test_another_inputs_revision_keeps_what_it_lacks_and_is_not_undone(workspace):
    first = article(id="a17", columns={"code": "3"})
    store(workspace, "coded", first)
    assert store(workspace, "later", Article("Harbour closed", f"{TEXT} It has reopened.", url=URL)) == (
        0,
        0,
        1,
    )
    assert store(workspace, "coded", first) == (0, 1, 0)
    assert values(
        workspace, "MATCH (a:Article) RETURN a.id, a.`column.code`, a.day, a.text ENDS WITH 'reopened.'"
    ) == {("a17", "3", date(2025, 3, 4), True)}


def test_row_numbers_and_a_shared_page_overwrite_nothing(workspace):
    store(workspace, "a", article(id="1"))
    assert store(workspace, "b", article("Festival", UNRELATED, id="1", day=5)) == (1, 0, 0)


def test_piped_headlines_do_not_wipe_piped_texts(workspace):
    store(workspace, "standard input", article(id="1"))
    assert store(workspace, "standard input", article(id="1", text="")) == (0, 1, 0)
