import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsloom.core import limits
from newsloom.core.errors import InputError
from newsloom.ingest.clean import clean_article, language_code, plain_text


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("<p>One\nline.</p><script>x()</script><p>Fish &amp; <b>chips</b></p>", "One line.\nFish & chips"),
        ("A <em>first</em> one.\nA second.", "A first one.\nA second."),
        ("One<br>Two", "One\nTwo"),
        ("Ferry Corp <P> and Tug Inc <BR> rose", "Ferry Corp <P> and Tug Inc <BR> rose"),
        ("if a <b and c> d", "if a <b and c> d"),
        ("It&#8217;s at x.example/?a=1&copy=2", "It’s at x.example/?a=1&copy=2"),
        ("  Cafe\u0301\u00a0 open\x00\ud800\r\n\r\n\tnow\x1b[0m ", "Café open\nnow"),
        ("<p>Bell&#7; &#1;here</p>", "Bell here"),
    ],
)
def test_plain_text(raw, text):
    assert plain_text(raw) == text


@pytest.mark.parametrize(
    ("name", "code"),
    [("EN", "en"), ("en_GB", "en"), ("English", "en"), ("ger", "de"), ("cmn", "zh"), ("zh-Hant", "zh"),
     ("VIETNAMESE", "vi"), ("und", None), ("unknown", None), ("", None)],
)  # fmt: skip
def test_language_code(name, code):
    assert language_code(name) == code


def test_the_source_defaults_to_the_host():
    assert clean_article(title="A", url="https://WWW.Post.example:8080/a").source == "post.example"
    assert clean_article(title="A", url="http://[broken").source is None


@pytest.mark.parametrize(
    "field",
    [
        {"text": "a" * (limits.TEXT_CHARS + 1)},
        {"title": "a" * (limits.TITLE_CHARS + 1)},
        {"source": "港" * (limits.KEY_BYTES // 3 + 1)},
        {"url": "u" * (limits.KEY_BYTES + 1)},
        {"tags": map(str, range(limits.TAGS + 1))},
        {"columns": {str(number): "x" for number in range(limits.COLUMNS + 1)}},
    ],
    ids=lambda field: next(iter(field)),
)
def test_past_a_limit_is_refused(field):
    with pytest.raises(InputError, match="the limit is"):
        clean_article(**{"title": "A", **field})


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(
        st.characters() | st.sampled_from([" ", "\n", "\ud800", "<p>", "</b>", "&#1;", "&#xD800;", "&nbsp;"])
    )
)
def test_any_text_comes_out_clean(pieces):
    text = plain_text("".join(pieces))
    assert unicodedata.is_normalized("NFC", text)
    assert not {"Cc", "Cs"} & {unicodedata.category(char) for char in text.replace("\n", "")}
    assert all(line and line == " ".join(line.split()) for line in text.splitlines())
