import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.sentences import (
    bare_headline,
    headline_quality,
    is_boilerplate,
    outlet_key,
    sentence_quality,
    without_dateline,
)

PLAIN = "The harbour authority closed the north quay on Monday after a crane fell."


@pytest.mark.parametrize(
    "dateline",
    [
        "",
        "PORT SARN (AP) — ",
        "PORT SARN, Vel. (Reuters) - ",
        "SARN — ",
        "SARN, Velland -- ",
        "(CNN) ",
        "Port Sarn (CNN) ",
        "WASHINGTON ",
        "• ",
    ],
)
def test_datelines_are_dropped(dateline):
    assert without_dateline(dateline + PLAIN) == PLAIN


@pytest.mark.parametrize(
    "sentence",
    [
        "The World Health Organization (WHO) Director spoke on Monday.",
        "NATO Secretary General Ana Brill arrived on Monday.",
        "COVID-19 cases rose again last week.",
        "Rep. Ana Brill (D-Ohio) Tuesday called for an inquiry.",
    ],
)
def test_a_sentence_keeps_its_subject(sentence):
    assert without_dateline(sentence) == sentence


@pytest.mark.parametrize(
    "sentence",
    [
        "Sign up for our morning newsletter to get the top stories every day.",
        "Mayor Ana Brill, left, greets dock workers at the north quay on Monday.",
        "A crane lies across the north quay in Port Sarn, March 3, 2025.",
        "By Ana Brill, harbour correspondent for the morning paper in Port Sarn.",
        "He said that the north quay would stay closed for the rest of the week.",
        "But the north quay will stay closed for the rest of the week.",
        '"We will reopen the quay as soon as it is safe to do so.',
        "The harbour authority closed the north quay on Monday after a...",
    ],
)
def test_what_cannot_stand_alone_scores_low(sentence):
    assert sentence_quality(sentence) < 0.4 < sentence_quality(PLAIN)


def test_a_chinese_sentence_is_not_too_short():
    assert sentence_quality("港务局周一关闭了北码头，此前一台起重机倒塌。") == 1


@pytest.mark.parametrize(
    ("headline", "source", "bare"),
    [
        ("Crane falls on north quay - The Sarn Courier", None, "Crane falls on north quay"),
        ("Crane falls on north quay | Local | sarn.com", None, "Crane falls on north quay"),
        ("Quay closed - Sarn Courier", "sarncourier.com", "Quay closed"),
        ("UPDATE 2-Crane falls on north quay", None, "Crane falls on north quay"),
        ("Crane falls on quay - and nobody is hurt", None, "Crane falls on quay - and nobody is hurt"),
        ("Live-fire drill begins", None, "Live-fire drill begins"),
    ],
)
def test_headlines_lose_labels_and_outlets(headline, source, bare):
    assert bare_headline(headline, source) == bare


def test_a_statement_is_a_better_headline_than_a_teaser():
    assert headline_quality("Crane falls on Port Sarn quay") > headline_quality(
        "Why did the Sarn crane fall?"
    )


def test_an_outlet_is_known_under_its_spellings():
    assert (
        len({outlet_key(name) for name in ["The Daily Star", "Daily Star (UK)", "www.dailystar.co.uk"]}) == 1
    )


@given(st.text(st.sampled_from('AB ab()-—|:.,"')), st.none() | st.text(max_size=5))
def test_trimming_leaves_the_words_as_they_were(text, source):
    assert text.endswith(without_dateline(text))
    assert bare_headline(text, source) in text
    assert 0 <= sentence_quality(text) <= 1


def test_a_label_in_turkish_capitals_is_boilerplate():
    assert is_boilerplate("VİDEO: Deprem anı kamerada")
