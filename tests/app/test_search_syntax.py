import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import write_jsonl

from newsloom import InputError

TITLES = {
    "a": "Oil spill hits Reed's beach",
    "b": "Spill of oil prices",
    "c": "C++ fair: title:* open",
    "d": "北港大桥通车",
}


@pytest.fixture(scope="module")
def find(open_empty, tmp_path_factory):
    with open_empty('[topics]\nspills = "spill"') as workspace:
        records = [{"id": name, "title": title, "lang": "en"} for name, title in TITLES.items()]
        workspace.ingest(write_jsonl(tmp_path_factory.mktemp("search") / "a.jsonl", records))
        ids = dict(workspace.graph.driver.execute_query("MATCH (a:Article) RETURN a.key, a.id").records)
        yield lambda query, **more: "".join(
            sorted(ids[key] for key in workspace.matching(query=query, **more))
        )


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("oil spill", "ab"),
        ('"oil spill"', "a"),
        ("reed", "a"),
        ("oil NOT beach", "b"),
        ("NOT oil", "cd"),
        ("(beach OR prices) AND spill OR fair", "abc"),
        ("title:*", "c"),
        ("oi*", ""),
        ("(fair", "c"),
        ("大桥", "d"),
        ("?!", ""),
    ],
)
def test_queries(find, query, expected):
    assert find(query) == expected


def test_a_topic_narrows_a_query(find):
    assert find("beach OR fair", topic="spills") == "a"


@given(
    st.lists(st.sampled_from([*'()"\\:*~^[]{}/+-!&| ', " AND ", " OR ", " NOT ", "oil", "é"]), max_size=10)
)
def test_no_query_is_a_syntax_error(find, pieces):
    assert set(find("".join(pieces))) <= set(TITLES)


def test_deep_nesting_is_refused(find):
    with pytest.raises(InputError, match="deep"):
        find("(" * 2000 + "oil" + ")" * 2000)
