"""Words, sentences and names in languages other than English."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.core.articles import Article
from newsloom.language.analyse import analyse
from newsloom.language.document import PUNCTUATION, STOP
from newsloom.language.languages import detect
from newsloom.language.tagging import tag

SIMPLIFIED = "随着台风逼近，陈志明周一在北京会见了越南代表。陈志明说：“港口已经关闭！！”联合国将提供粮食。"
TRADITIONAL = "隨著颱風逼近，陳志明週一在北京會見了越南代表。陳志明說：「港口已經關閉！！」聯合國將提供糧食。"
VIETNAMESE = (
    "Ông Nguyễn Văn Hùng cho biết học sinh ở TP. Hồ Chí Minh sẽ nghỉ học. "
    "Bộ Kế hoạch và Đầu tư đã mời Thủ tướng Pháp Jean Morel tới tỉnh Lâm Hà. Ông Hùng cảm ơn ông Morel."
)


def read(text, lang=None, title=""):
    return analyse([Article(title, text, lang=lang)])[0]


def content(analysis):
    return [term for term in analysis.document.terms if term not in (STOP, PUNCTUATION)]


def names(analysis):
    written = analysis.document.written
    return [(written(m.first, m.stop), m.name, m.type) for m in analysis.mentions]


def test_both_chinese_scripts_are_one_vocabulary():
    simplified, traditional = read(SIMPLIFIED), read(TRADITIONAL)
    assert content(traditional) == content(simplified)
    assert {"台风", "港口", "粮食"} <= set(content(traditional))
    assert traditional.fingerprint.resemblance(simplified.fingerprint) == 1
    assert names(traditional) == [
        ("陳志明", "陈志明", "person"),
        ("北京", "北京", "place"),
        ("越南", "越南", "place"),
        ("陳志明", "陈志明", "person"),
        ("聯合國", "联合国", "organisation"),
    ]


def test_a_chinese_sentence_keeps_its_closing_marks():
    document = read(SIMPLIFIED + "够吗?不够。").document
    assert [document.sentence(i) for i in range(1, len(document))] == [
        "陈志明说：“港口已经关闭！！”",
        "联合国将提供粮食。",
        "够吗?",
        "不够。",
    ]


def test_a_transcribed_name_is_one_word_and_one_person():
    found = names(read("总理玛尔塔·科瓦廖娃昨天辞职。科瓦廖娃没有说明原因。"))
    assert found == [("玛尔塔·科瓦廖娃", "科瓦廖娃", "person"), ("科瓦廖娃", "科瓦廖娃", "person")]


def test_vietnamese_words_span_syllables_but_not_lines():
    analysis = read(VIETNAMESE)
    assert {"học_sinh", "thủ_tướng", "kế_hoạch"} <= set(content(analysis))
    assert len(analysis.document) == 3
    assert content(read("sinh viên", "vi", title="Đại học")) == ["đại_học", "sinh_viên"]


def test_vietnamese_names():
    assert names(read(VIETNAMESE)) == [
        ("Nguyễn Văn Hùng", "Nguyễn Văn Hùng", "person"),
        ("TP. Hồ Chí Minh", "Thành phố Hồ Chí Minh", "place"),
        ("Bộ Kế hoạch và Đầu tư", "Bộ Kế hoạch và Đầu tư", "organisation"),
        ("Pháp", "Pháp", "place"),
        ("Jean Morel", "Jean Morel", "person"),
        ("Lâm Hà", "Lâm Hà", "place"),
        ("Hùng", "Nguyễn Văn Hùng", "person"),
        ("Morel", "Jean Morel", "person"),
    ]


def test_a_vietnamese_given_name_is_no_country():
    assert names(read("Anh ấy gặp ông Đức hôm qua.", "vi")) == []


def test_a_vietnamese_byline_names_nobody():
    assert names(read(f"{VIETNAMESE}\nTrần Minh Khôi (Tổng hợp)\nTheo Reuters")) == names(read(VIETNAMESE))


def test_both_places_of_a_vietnamese_tone_mark_give_one_term():
    assert content(read("sức khoẻ và hoà bình", "vi")) == ["sức_khỏe", "hòa_bình"]
    assert content(read("sức khỏe và hòa bình", "vi")) == ["sức_khỏe", "hòa_bình"]


def test_turkish_letters_and_suffixes():
    assert content(read("IŞIK İSTANBUL", "tr")) == content(read("ışık istanbul", "tr"))
    analysis = read("Heyet dün Afrin'de ve Almanya’da toplandı.", "tr")
    assert {"afrin", "almanya"} <= set(content(analysis))
    assert {name for _, name, _ in names(analysis)} >= {"Afrin", "Almanya"}


def test_german_nouns_are_no_names():
    analysis = read(
        "Nach den Wahlen hat die Polizei in der Türkei mit Anna Weber über die Häuser gesprochen."
    )
    assert {"wahl", "haus"} <= set(content(analysis))
    assert {name for _, name, _ in names(analysis)} == {"Türkei", "Anna Weber"}


def test_a_script_without_capitals_has_sentences_and_countries():
    analysis = read("قال رئيس مصر إن فرنسا ستشارك في القمة. وأضاف أن المحادثات مستمرة.")
    assert (analysis.lang, len(analysis.document)) == ("ar", 2)
    assert {name for _, name, _ in names(analysis)} == {"مصر", "فرنسا"}


@pytest.mark.parametrize(
    ("text", "claimed", "lang"),
    [
        ("Nokia, Alcatel in merger talks", None, "en"),
        ("RT @ayuda_ya: Flood closes bridge #inundacion http://example.org/el-puente", None, "en"),
        ("Beyoncé opens café in São Paulo after sold-out tour", "en", "en"),
        ("地震", None, "zh"),
        ("iPhone 17 開賣首日", None, "zh"),
        ("東京で地震がありました", None, "ja"),
        ("Giá xăng tăng mạnh", None, "vi"),
        ("Ankara'da kar tatili", None, "tr"),
        ("El gobierno anuncia nuevas medidas contra la sequia", None, "es"),
        (SIMPLIFIED, "en", "zh"),
        (VIETNAMESE, "en", "vi"),
        ("Giá xăng tăng mạnh", "fr", "fr"),
        ("12 345", None, "und"),
    ],
)
def test_detection(text, claimed, lang):
    assert detect(text, claimed) == lang


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Workers repaired the old bridge.", "en", {"repair": "VERB", "old": "ADJ", "bridge": "NOUN"}),
        ("越南關閉了港口。", "zh", {"越南": "PROPN", "关闭": "VERB", "港口": "NOUN"}),
        ("Công nhân đã sửa chữa bệnh viện.", "vi", {"công_nhân": "NOUN", "sửa_chữa": "VERB"}),
        ("Hay 12 puentes en Francia.", "es", {"12": "NUM", "puente": "NOUN", "francia": "PROPN"}),
    ],
)
def test_parts_of_speech(text, lang, expected):
    document = read(text, lang).document
    (tags,) = tag([document], lang, "conda-forge")
    assert dict(zip(document.terms, tags, strict=True)).items() >= {**expected, PUNCTUATION: "PUNCT"}.items()


PIECES = [
    *"\n  .。！?·'-\u00a0\u3000\0_😀Ａİ",
    "陳",
    "普拉",
    "公司",
    "Bộ",
    "ông",
    "và",
    "Mỹ",
    "học sinh",
    "Jo",
    "TP.",
    "3,5",
]


@pytest.mark.parametrize("lang", ["zh", "vi", "tr"])
@given(pieces=st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8"), max_size=30))
def test_any_text_is_covered_in_order(lang, pieces):
    analysis = read("".join(pieces), lang)
    document = analysis.document
    words = [document.written(i, i + 1) for i in range(len(document.terms))]
    visible = str.maketrans("", "", "\0")
    assert "".join("".join(words).split()).translate(visible) == "".join(document.text.split()).translate(
        visible
    )
    assert all(word.strip() and "\n" not in word for word in words)
    assert " ".join(document.terms).split() == document.terms
    assert len(tag([document], lang, "conda-forge")[0]) == len(words)
    assert all(0 <= m.first < m.stop <= len(words) for m in analysis.mentions)


def test_an_article_does_not_depend_on_its_batch():
    texts = [SIMPLIFIED, VIETNAMESE, "北京的港口公司关闭了。", "Lâm Hà và Jean Morel."]
    together = analyse([Article("", text) for text in texts])
    assert [names(analysis) for analysis in together] == [names(read(text)) for text in texts]
