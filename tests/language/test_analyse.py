from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import sample_records

from newsloom.core.articles import Article
from newsloom.core.settings import Settings
from newsloom.language.analyse import analyse, read
from newsloom.language.document import PUNCTUATION, STOP, Document
from newsloom.language.fingerprint import Fingerprint
from newsloom.language.languages import language_for
from newsloom.language.mentions import Span
from newsloom.language.names import resolve

ENGLISH = language_for("en", "conda-forge")


def sentences(text, title=""):
    document = read(f"{title}\n{text}", ENGLISH).document
    return [document.sentence(index) for index in range(len(document))]


def names(text, found, title="", aliases=None):
    """Resolve the spans given as {written: type}, as if the model had found the first of each."""
    passage = read(f"{title}\n{text}", ENGLISH)
    starts, ends = passage.document.tokens.T.tolist()
    spans = []
    for written, kind in found.items():
        start = passage.document.text.index(written, len(title))
        spans.append(Span(starts.index(start), ends.index(start + len(written)) + 1, kind))
    mentions = resolve(passage, sorted(spans, key=lambda span: span.first), ENGLISH, aliases or {})
    return [mention.name for mention in mentions]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Lee paid $3.50 at 4 p.m. on Friday.", "She left."],
        ['He said: "It is over."', '"Not yet," she replied.'],
        ["“Why now?” asked Ann.", "Nobody knew."],
        ["It is banned in the U.S.", "The firm will appeal."],
        ["The U.S. Senate met.", "(It was late.)", "Nothing passed."],
    ],
)
def test_sentences(expected):
    assert sentences(" ".join(expected)) == expected


def test_a_title_is_one_sentence_and_a_line_ends_one():
    assert sentences("By Ann Lee\nIt rained.", title="Stop. Look. Listen.") == [
        "Stop. Look. Listen.",
        "By Ann Lee",
        "It rained.",
    ]


def test_terms_are_dictionary_forms():
    terms = read("\nThe U.S. children said two mines closed: https://x.example/a", ENGLISH).document.terms
    assert terms == [STOP, "us", "child", STOP, "two", "mine", "close", PUNCTUATION, PUNCTUATION]


@given(st.text(st.sampled_from("aB .!?\"'“”\n\t—(中ß)7/\u00a0") | st.characters(codec="utf-8"), max_size=80))
def test_tokens_cover_any_text_and_survive_storage(text):
    passage = read(f"\n{text}", ENGLISH)
    document = passage.document
    assert "".join(passage.words) == "".join(text.split())
    assert all(first < stop for first, stop in pairwise(document.sentence_bounds))
    assert not any("\n" in document.sentence(index) for index in range(len(document)))
    restored = Document.unpack({"title": "", "text": text, **document.packed()})
    assert restored.terms == document.terms
    assert restored.tokens.tolist() == document.tokens.tolist()
    assert restored.sentence_bounds.tolist() == document.sentence_bounds.tolist()


def test_a_surname_stands_for_the_full_name_even_in_the_title():
    found = {"President Mara J. Voss": "person"}
    text = "President Mara J. Voss spoke. Voss's aides left.\nMs Voss stayed."
    assert names(text, found, title="Voss speaks") == ["Mara Voss"] * 4


def test_relatives_keep_their_own_mentions():
    found = {"Tom Reed": "person", "Ida Reed": "person"}
    text = "Tom Reed won.\nHis wife Ida Reed came, and Reed wept.\nReed takes office in June."
    assert names(text, found) == ["Tom Reed", "Ida Reed", "Ida Reed", "Tom Reed"]


def test_a_surname_used_first_is_not_given_to_a_relative():
    found = {"Reed": "person", "Ida Reed": "person"}
    assert names("Mayor Reed won.\nIda Reed came.\nReed wept.", found) == ["Reed", "Ida Reed", "Reed"]


def test_abbreviations_are_expanded():
    found = {"the Maritime Safety Agency": "organisation"}
    text = "Ask the Maritime Safety Agency (MSA). The MSA told the U.N. and the US."
    assert names(text, found) == [*["Maritime Safety Agency"] * 3, "United Nations", "United States"]


def test_the_articles_own_definition_outranks_our_list():
    text = "The Eastern Union (EU) met. The EU voted."
    assert set(names(text, {"Eastern Union": "organisation"})) == {"Eastern Union"}


def test_aliases_of_the_settings_apply():
    article = Article("", "Angela Merkel arrived in Peking on Monday.", lang="en")
    (result,) = analyse([article], Settings(aliases={"Beijing": ["peking"]}))
    assert [(m.name, m.type) for m in result.mentions] == [("Angela Merkel", "person"), ("Beijing", "place")]


def test_capitals_in_a_headline_are_not_names():
    (result,) = analyse([Article("George Zimmerman Was The Special Guest At A Gun Show", "", lang="en")])
    assert Counter(mention.name for mention in result.mentions) == {"George Zimmerman": 1}


def test_no_result_depends_on_the_rest_of_the_batch():
    articles = [Article(record["title"], record["text"], lang="en") for record in sample_records()[:25]]
    together = [result.mentions for result in analyse(articles)]
    assert together == [analyse([article])[0].mentions for article in articles]
    assert all(together)


@given(st.integers(0, 200))
def test_fingerprints_estimate_overlap(shared):
    ours = [f"a{n}" for n in range(200)]
    theirs = ours[:shared] + [f"b{n}" for n in range(200 - shared)]
    both = max(shared - 2, 0)
    first = Fingerprint.unpack(Fingerprint.of(ours).packed())
    assert first.resemblance(Fingerprint.of(theirs)) == pytest.approx(both / (396 - both), abs=0.16)
