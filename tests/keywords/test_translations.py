"""The user's dictionary, and the rules by which names are linked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.crosslingual.names import link_names
from newsloom.analytics.crosslingual.translator import Translator, Wording
from newsloom.core.errors import SettingsError
from newsloom.language.glossary import Glossary, read_glossary
from newsloom.language.transliteration import spelling

CEDICT = (
    "# CC-CEDICT\n"
    "漁民 渔民 [yu2 min2] /fisherman; fisher folk/CL:個|个[ge4]/\n"
    "逮捕 逮捕 [dai4 bu3] /to arrest/an arrest (by police)/\n"
    "莫雷爾 莫雷尔 [Mo4 lei2 er3] /Jean Morel (1950-), French sailor/\n"
)


def glossary(tmp_path, content):
    (path := tmp_path / "my words.txt").write_bytes(content)
    return read_glossary([str(path)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_is_read_in_either_script_and_direction(tmp_path, encoding):
    table = '漁民\tNgư dân\tfisherman\r\n\r\n# a note\r\n"和平"\t hoà bình \t\r\n'
    words = glossary(tmp_path, table.encode(encoding))
    assert words.translations("渔民") == {spelling("ngư dân"), "fisherman"}
    assert words.translations("Hòa bình") == {"和平"}


def test_a_header_sets_notes_apart_and_a_dash_may_be_a_gap(tmp_path):
    words = glossary(tmp_path, "Chinese\tkind\tvi\ten\n南海\tplace\tBiển Đông\t-\n".encode())
    assert words.translations("南海") == {spelling("Biển Đông")}
    assert not words.bars("南海")
    assert glossary(tmp_path, b"Jordan\t-\n").bars("jordan")


def test_cedict_gives_its_senses_without_their_asides(tmp_path):
    words = glossary(tmp_path, CEDICT.encode())
    assert words.translations("漁民") == {"fisherman", "fisherfolk"}
    assert words.translations("arrest") == {"逮捕"}
    assert words.translations("Jean Morel") == {"莫雷尔"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [("渔民,ngư dân\n".encode(), "Put tabs"), ("渔民\tfisherman\n".encode("gb18030"), "UTF-8")],
)
def test_a_file_of_another_kind_is_refused(tmp_path, content, cause):
    with pytest.raises(SettingsError, match=cause):
        glossary(tmp_path, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SettingsError, match=r"lost\.tsv"):
        read_glossary([str(tmp_path / "lost.tsv")])


@given(st.text('渔民 ab\t\n\r"[]/#-\0', max_size=40))
def test_any_text_is_read_both_ways_or_refused(tmp_path_factory, text):
    try:
        words = glossary(tmp_path_factory.mktemp("words"), text.encode())
    except SettingsError:
        return
    for word in ("a", "b", "渔民"):
        assert all(word in words.translations(other) for other in words.translations(word))


def links(entries=(), *, one_event=False, use_model=True, **names):
    """A name is a place, unless it begins with "@"."""
    pool = {
        lang: [
            Wording(n.lstrip("@"), lang, n.lstrip("@"), "person" if n[0] == "@" else "place") for n in side
        ]
        for lang, side in names.items()
    }
    translator = Translator(Glossary(entries), "conda-forge", {}, use_model=use_model)
    found = link_names(pool, pool, [pool] if one_event else [], translator)
    return {pair: link.evidence for pair, link in found.items()}


def test_countries_and_readings_need_no_model():
    assert links(
        en=["Germany", "@Xi Jinping"], vi=["Đức", "@Tập Cận Bình"], zh=["法国", "@习近平"], use_model=False
    ) == {
        ("Germany", "Đức"): "spelling",
        ("Tập Cận Bình", "习近平"): "spelling",
        ("Xi Jinping", "习近平"): "spelling",
        ("Tập Cận Bình", "Xi Jinping"): "indirect",
    }


def test_homophones_and_chance_readings_are_not_linked():
    assert links(en=["@Wang Yi"], zh=["@王毅", "@王怡"], use_model=False) == {}
    assert links(en=["@Kate"], zh=["@卡特"], use_model=False) == {}
    # Changsha reads as the Spratly Islands.
    assert links(vi=["Trường Sa", "Bắc Kinh"], zh=["长沙", "北京"]) == {("Bắc Kinh", "北京"): "spelling"}


def test_a_little_known_name_needs_an_event_and_the_right_sound():
    names = {"en": ["@Terry Branstad", "@Anna Weiss"], "zh": ["@布兰斯塔德", "@陈志明"]}
    assert links(**names) == {}
    assert links(**names, one_event=True) == {("Terry Branstad", "布兰斯塔德"): "model"}


def test_a_city_is_linked_by_its_sound_and_not_to_its_country():
    assert links(en=["Lisbon", "Madrid"], zh=["葡萄牙", "里斯本"]) == {("Lisbon", "里斯本"): "model"}


def test_relatives_and_neighbours_stay_apart():
    found = links(en=["@Ivanka Trump", "North Dakota"], vi=["@Donald Trump", "South Dakota"], one_event=True)
    assert found == {}


def test_the_dictionary_overrules_and_bars():
    names = {"en": ["@Xi Jinping", "@Chairman Shi", "Germany"], "zh": ["@习近平", "德国"], "use_model": False}
    entries = [("習近平", "chairman shi"), ("Germany", "-")]
    assert links(entries, **names) == {("Chairman Shi", "习近平"): "dictionary"}


def test_relatives_and_capitals_are_known_to_confuse_the_model():
    ones = [Wording("Anna Weiss", "en", "Anna Weiss", "person"), Wording("Greece", "en", "Greece", "place")]
    others = [Wording(name, "vi", name, "person") for name in ("Peter Weiss", "Maria Anna Weiss", "Weiss")]
    others += [Wording(name, "vi", name, "place") for name in ("Athens", "Hy Lạp")]
    found = Translator(Glossary(), "conda-forge", {}).confusable(ones, others)
    assert found[0, :3].tolist() == [True, False, False]
    assert found[1, 3:].tolist() == [True, False]
