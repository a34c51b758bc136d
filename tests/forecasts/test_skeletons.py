"""Mining one month, and putting its patterns into words."""

from itertools import permutations

import pytest

from newsloom.analytics.forecasts.patterns import Pattern
from newsloom.analytics.forecasts.skeletons import LeadingTerms, mine_skeletons
from newsloom.analytics.forecasts.wording import wording
from newsloom.language.analyse import read
from newsloom.language.languages import language_for


def positions(terms):
    found = {}
    for position, term in enumerate(terms):
        if term not in "._":
            found.setdefault(term, []).append(position)
    return found


def month(*texts, source=None):
    others = [LeadingTerms(f"outlet {n}", {f"word{n}": [0]}) for n in range(40)]
    return [LeadingTerms(source, positions(text.split())) for text in texts] + others


def test_a_pattern_keeps_the_order_of_its_terms_and_absorbs_its_parts():
    found = mine_skeletons(month(*["port _ strike ends"] * 4, *["strike port"] * 2))
    assert found.holders == {Pattern.of([("port", "strike"), ("strike", "ends")]): {0, 1, 2, 3}}
    assert not found.raised


@pytest.mark.parametrize("articles", [[], [LeadingTerms(None, {})], [LeadingTerms(None, {"2024": [0]})]])
def test_a_month_without_words_has_no_patterns(articles):
    assert mine_skeletons(articles).holders == {}


def test_distant_terms_make_no_pattern():
    assert mine_skeletons(month(*["port _ _ _ strike"] * 5)).holders == {}


def test_what_one_outlet_of_many_writes_is_no_pattern():
    assert mine_skeletons(month(*["morning briefing"] * 5, source="Gazette")).holders == {}


def test_a_dense_month_raises_the_support():
    dense = " ".join(f"term{a} term{b}" for a, b in permutations(range(12), 2))
    found = mine_skeletons(month(*[dense] * 4, *["port strike"] * 9), budget=2000)
    assert found.raised
    assert list(found.holders) == [Pattern.of([("port", "strike")])]


def worded(first, second, *texts):
    documents = [read(f"A headline\n{text}", language_for("en", "conda-forge")).document for text in texts]
    return wording(Pattern.of([(first, second)]), [(d, positions(d.terms)) for d in documents])


def test_wording_completes_a_name_only_as_every_article_does():
    named = "The crew of the ship Over Harbour Strike was paid on time this week."
    assert worded("harbour", "strike", named, named) == "“Over Harbour Strike”"
    assert worded("harbour", "strike", named, named.replace("Over", "Under")) == "“Harbour Strike”"


def test_wording_leaves_out_a_figure_that_varies():
    texts = [f"Officials said that the ferry carried {n} passengers last week." for n in (310, 475)]
    assert worded("carry", "passenger", *texts) == "“carried … passengers”"
    assert worded("carry", "passenger", texts[0], texts[0]) == "“carried 310 passengers”"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Officials fear that the Harbour strikes will spread.", "“Harbour strikes”"),
        ("Subscribe to our newsletter on the harbour strike.", None),
        ("Nothing moved in the harbour. Strikes are to blame.", None),
    ],
)
def test_wording_is_verbatim_and_never_from_boilerplate_or_two_sentences(text, expected):
    assert worded("harbour", "strike", text) == expected
