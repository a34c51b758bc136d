"""What is taken for a keyword, and how it is printed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.keywords.extraction import extract
from newsloom.analytics.keywords.texts import presses_of
from newsloom.analytics.keywords.weights import Background
from newsloom.core.articles import Article
from newsloom.language.analyse import analyse

SPILL = (
    "Tanker Spills Oil Off Norway\n"
    "OSLO (Harbour Wire) - An oil spill from a double-hulled tanker reached the coast of Norway on Tuesday.\n"
    "Minister Ingrid Solvang said that the oil spill threatened salmon farms. Solvang blamed the owner.\n"
    "The salmon farms have closed. Subscribe to our weekly newsletter for more."
)


def keywords(*texts, lang="en", top=10, source=None):
    rows = []
    for number, found in enumerate(analyse([Article(*text.split("\n", 1), lang=lang) for text in texts])):
        document, (title, text) = found.document, texts[number].split("\n", 1)
        mentions = [
            (int(document.tokens[m.first, 0]), document.written(m.first, m.stop), m.name, m.type)
            for m in found.mentions
        ]
        row = {"key": str(number), "id": "", "lang": lang, "title": title, "text": text, "source": source}
        rows.append(row | document.packed() | {"mentions": mentions})
    choices, _ = extract(presses_of(rows, 20, "conda-forge"), {lang: Background.of([])}, top)
    return [choice.keyword.keyword for choice in choices]


def test_english_gives_noun_phrases_and_full_names():
    found = keywords(SPILL)
    assert found[0] == "oil spill"
    assert {"salmon farms", "double-hulled tanker", "Norway", "Ingrid Solvang"} <= set(found)


def test_datelines_dates_titles_and_furniture_are_no_keywords():
    found = keywords(SPILL, top=100)
    assert not [k for k in found for word in ("OSLO", "Wire", "Tuesday", "newsletter") if word in k]
    assert [k for k in found if "Solvang" in k] == ["Ingrid Solvang"]


def test_one_word_does_not_fill_the_list_of_many_articles():
    text = "\nThe police station, police cars, police dogs and police horses were guarded. A curfew began. "
    found = keywords(*(text + ending for ending in ("Shops shut.", "Shops burned.")), top=4)
    assert "curfew" in found
    assert sum("police" in keyword for keyword in found) <= 2


def test_a_sources_own_name_and_house_text_are_left_out():
    texts = [
        f"{place} floods\nRivers rose in {place}. Homes were lost, a mayor told Reuters. Rescuers came late. "
        "Donate to independent journalism."
        for place in ("Chile", "Peru", "Nepal")
    ]
    assert {"Reuters", "independent journalism"} <= set(keywords(*texts, top=100))
    assert not {"Reuters", "independent journalism"} & set(keywords(*texts, top=100, source="Reuters"))


def test_chinese_keeps_its_script_and_mends_a_glossed_name():
    found = keywords(
        "凱爾德比發生洪水\n洪水淹沒了凱爾德比（Kelderby）的醫院。醫院已經疏散病人。",
        "洪水退去\n凱爾德比的居民開始清理，醫院仍然關閉。",
        lang="zh",
    )
    assert {"凱爾德比", "洪水", "醫院"} <= set(found[:4])
    assert not {"凱爾", "德比", "Kelderby"} & set(found)


def test_vietnamese_joins_words_that_recur():
    text = "Xuất khẩu cà phê tăng\nGiá cà phê tăng mạnh tại Đắk Lắk. Nông dân nói giá cà phê rất cao."
    assert {"giá cà phê", "Đắk Lắk"} <= set(keywords(text, lang="vi"))


PIECES = [
    *"\n\n  .。-(（）)😀_",
    "oil ",
    "spill ",
    "the ",
    "Norway ",
    "12 ",
    "洪水",
    "凯尔",
    "(Kel)",
    "lũ lụt ",
]


@pytest.mark.parametrize("lang", ["en", "zh", "vi", "tr"])
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_keyword_is_written_in_the_text_and_listed_once(lang, pieces):
    text = "".join(pieces) + "\n"
    found = keywords(text, lang=lang)
    assert all(keyword in text and "\n" not in keyword for keyword in found)
    assert len(set(found)) == len(found)


def test_a_unit_is_no_keyword_but_what_every_report_counts_is():
    texts = [
        f"Rescue\nThe river rose a metre. It cost {n} crowns, then {n}0 crowns. A barge saved 37 fishermen."
        for n in range(2, 7)
    ]
    found = keywords(*texts, top=20)
    assert max(map(found.index, ["fishermen", "barge"])) < min(map(found.index, ["metre", "crowns"]))
