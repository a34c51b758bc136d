from hypothesis import given
from hypothesis import strategies as st
from support import values, write_jsonl

import newsloom
from newsloom.analytics.entities import Name, merge_names
from newsloom.language.spelling import alias_table

SAME = "MATCH (variant)-[:SAME_AS]->(entity) RETURN variant.name, entity.name"


def merge(*names, aliases=None, attested=()):
    return merge_names([Name(*name) for name in names], alias_table(aliases or {}), attested)


def test_one_person_is_one_entity():
    variants = ["Voss", "MARA VOSS", "Mara Jane Voss", "Candidate Mara Voss"]
    merged = merge(
        ("Mara Voss", "person", 40), ("Ida Voss", "person", 3), *((v, "person", 2) for v in variants)
    )
    assert merged == dict.fromkeys(variants, "Mara Voss")


def test_a_shared_surname_a_firm_and_a_son_stay_apart():
    assert not merge(
        ("Smith", "person", 5),
        ("Ann Smith", "person", 4),
        ("Bo Smith", "person", 4),
        ("Ford", "organisation", 9),
        ("Gerald Ford", "person", 30),
        ("Gerald Ford Jr.", "person", 2),
        ("Treasury", "organisation", 30),
        ("U.S. Treasury", "organisation", 3),
        ("UK Treasury", "organisation", 3),
    )


def test_an_abbreviation_needs_an_article_that_used_it_so():
    names = [("MSA", "organisation", 3), ("Maritime Safety Agency", "organisation", 5)]
    pair = ("MSA", "Maritime Safety Agency")
    assert merge(*names) == {}
    assert merge(*names, attested={pair}) == dict([pair])


def test_an_abbreviation_is_merged_only_while_its_article_is_stored(workspace, tmp_path):
    texts = {
        "both": "The Federal Aviation Administration grounded the jets. The FAA gave no reason.",
        "full": "Pilots wrote to the Federal Aviation Administration on Monday.",
        "again": "Airlines have sued the Federal Aviation Administration over the delay.",
        "short": "Inspectors from the FAA arrived at the factory on Tuesday.",
    }
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", [{"id": id, "text": t} for id, t in texts.items()]))
    workspace.analyze(["entities"])
    assert values(workspace, SAME) == {("FAA", "Federal Aviation Administration")}
    workspace.remove(article="both")
    assert not values(workspace, SAME)


WORDS = st.sampled_from(["Ann", "ANN", "Bo", "Lee", "Voss", "AL", "AV"])
NAMES = st.dictionaries(
    st.lists(WORDS, min_size=1, max_size=3).map(" ".join),
    st.tuples(st.sampled_from(["person", "organisation"]), st.integers(1, 30)),
)


@given(NAMES)
def test_merges_never_chain_nor_depend_on_order(names):
    listed = [Name(text, *rest) for text, rest in names.items()]
    used = [(short, full) for short in names for full in names]
    merged = merge_names(listed, {}, used)
    assert not set(merged.values()) & set(merged)
    assert merge_names(reversed(listed), {}, reversed(used)) == merged


def test_an_alias_added_later_applies_and_can_be_taken_back(workspace, tmp_path):
    workspace.ingest(
        write_jsonl(tmp_path / "a.jsonl", [{"text": "Floods hit Bombay on Monday.", "date": "2025-01-06"}])
    )
    workspace.analyze(["entities"])
    settings = workspace.path / "newsloom.toml"
    for text, expected in [('[aliases]\nMumbai = ["Bombay"]', {("Bombay", "Mumbai")}), ("", set())]:
        settings.write_text(text)
        with newsloom.open(workspace.path) as reopened:
            reopened.analyze(["entities"])
        assert values(workspace, SAME) == expected
    assert values(workspace, "MATCH (e:Entity) RETURN e.name") == {"Bombay"}


def test_a_removed_name_leaves_the_graph_and_its_variants(workspace, tmp_path):
    texts = [
        "Angela Merkel spoke in Berlin.",
        "Voters backed Angela Merkel.",
        "Critics said Merkel was late.",
    ]
    records = [{"text": text, "source": "Post" if "Angela" in text else "Mail"} for text in texts]
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", records))
    workspace.analyze(["entities"])
    assert values(workspace, SAME) == {("Merkel", "Angela Merkel")}
    workspace.remove(source="Post")
    assert values(workspace, "MATCH (e:Entity) RETURN e.name") == {"Merkel"}
