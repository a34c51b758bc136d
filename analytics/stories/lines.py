"""A sentence as a timeline shows it, and how fit it is to be shown."""

import re
from dataclasses import dataclass

from newsloom.analytics.sentences import (
    bare_headline,
    dangles,
    headline_quality,
    sentence_quality,
    without_dateline,
)
from newsloom.analytics.stories.corpus import Corpus
from newsloom.cypher.graph import Row

HEADLINE, HEADLINE_OVER_TEXT = 0.5, 0.01
"""What a headline is worth beside a whole sentence. The text below one says the same more fully."""
CAPTION = 0.1

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DAY = rf"(?:{_MONTH} \d\d?|\d\d? {_MONTH})"
_LABEL = re.compile(
    rf"""^(?:
        (?:\\?\*\ )?{_DAY}(?:\ ?,?\ \d{{4}})?\ ?(?::|[–—]|-+(?=\ ))   # in a chronology: May 2 -
      | .{{0,70}}?-LRB-\ [A-Z]\w+\ -RRB-\ -+                          # tokenised: PARIS -LRB- Agency -RRB- -
    )\s*(?=[A-Z])""",
    re.VERBOSE,
)
_CAPTION = re.compile(rf"(?:,|(?<!\bon)(?<!\bsince)(?<!\buntil)(?<!\bof)) {_DAY},? \d{{4}}\.$")
_SPACED = re.compile(r" (?=[,.;:?!)](?: |$)|'s\b|'')|(?<=\() |(?<=``) ")
_LEANS_BACK = re.compile(
    r"[他她它但而]|此外|同[时時]|不[过過]|然而|因此|[对對]此|"
    r"(?:Nhưng|Tuy nhiên|Ngoài ra|Sau đó|Theo đó|Họ|Và)\b"
)


@dataclass(frozen=True, slots=True)
class Line:
    sentence: int
    text: str
    article: Row
    index: int
    """The sentence's number in its article."""
    quality: float
    """From 0 for boilerplate to 1."""

    @property
    def can_open(self) -> bool:
        return not (dangles(self.text) or _LEANS_BACK.match(self.text))


def read_line(corpus: Corpus, sentence: int) -> Line:
    article, text = corpus.article_of(sentence), corpus.text(sentence)
    if corpus.sentences.starts[sentence] == 0:
        text = bare_headline(text, article["source"])
        quality = (HEADLINE_OVER_TEXT if article["text"] else HEADLINE) * headline_quality(text)
    else:
        text = _LABEL.sub("", without_dateline(text), count=1)
        plain = _untokenised(text)
        quality = sentence_quality(plain) * (CAPTION if _CAPTION.search(plain) else 1)
    return Line(sentence, text, article, int(corpus.sentences.indices[sentence]), quality)


def _untokenised(text: str) -> str:
    """Text that came tokenised is judged as it was printed."""
    bracketed = text.replace("-LRB-", "(").replace("-RRB-", ")")
    return _SPACED.sub("", bracketed).replace("``", '"').replace("''", '"')
