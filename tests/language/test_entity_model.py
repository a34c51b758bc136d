import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from newsloom.language.entity_model import TYPES, Reading, read_names
from newsloom.language.languages import language_for
from newsloom.language.mentions import Span
from newsloom.language.models import load

WORDS = {
    "en": "the in of said Mr. Angela Merkel New York Bank England Monday 12 percent , . NATO River",
    "de": "der in von sagte Angela Merkel New York Deutsche Bank Berlin , . NATO",
    "zh": "在 的 说 北京 上海 市 王 小明 中国 银行 三 天 ， 。",
}


@pytest.mark.parametrize("lang", WORDS)
@settings(max_examples=30, deadline=None, derandomize=True)
@given(data=st.data())
def test_it_finds_what_spacy_itself_does(lang, data):
    texts = data.draw(st.lists(st.lists(st.sampled_from(WORDS[lang].split()), max_size=14), max_size=6))
    language = language_for(lang, "conda-forge")
    nlp = load(language.model, language.channel, "ner")
    expected = [
        [Span(name.start, name.end, TYPES.get(name.label_)) for name in nlp(Doc(nlp.vocab, words=words)).ents]
        for words in texts
    ]
    assert read_names(language.model, language.channel, list(map(Reading.whole, texts))) == expected


def test_names_are_sought_only_in_the_stretches():
    words = "Angela Merkel flew to Paris , where Barack Obama spoke .".split()
    english = language_for("en", "conda-forge")
    found = read_names(english.model, english.channel, [Reading(words, [(0, 3), (6, 11)])])
    assert found == [[Span(0, 2, "person"), Span(7, 9, "person")]]
