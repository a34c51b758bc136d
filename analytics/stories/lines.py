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

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DAY = rf"(?:{_MONTH}\s\d\d?|\d\d?\s{_MONTH})"
_LABEL = re.compile(
    rf"""^(?:
        (?:\\?\*\ )?{_DAY}(?:\ ?,?\ \d{{4}})?\ ?(?::|[–—]|-+(?=\ ))   # in a chronology: May 2 -
      | .{{0,70}}?-LRB-\ [A-Z]\w+\ -RRB-\ -+                          # tokenised: PARIS -LRB- Agency -RRB- -
    )\s*(?=[A-Z])""",
    re.VERBOSE,
)
# A caption ends on its date, and has no verb in the past or the future.
_ENDS_ON_A_DATE = re.compile(rf"(?:\b[A-Z][a-z]+day|{_DAY}(?:,? \d{{4}})?)(?: night| morning| evening)?\.$")
_TENSED = re.compile(
    r"\b(?:[a-z]{2,}ed(?! by)|will|would|is to|are to|due|set|was|were|has|have|had|did|said|told|"
    r"be(?:gan|came|at)|with(?:drew|held)|upheld|over(?:threw|took)|"
    r"came|went|took|gave|made|met|held|led|left|lost|won|fell|rose|sank|broke|struck|hit|shot|shut|cut|quit|"
    r"fled|flew|ran|sent|spoke|found|sold|bought|paid|put|threw|drove|swept|caught|fought|burst|blew|got|saw|"
    r"wrote|stood|kept|brought|chose|froze|shook|stole)\b"
)
_LINK_TEXT = re.compile(r"[a-z'] MORE\b|\bFacebook Twitter\b")
_SPACED = re.compile(r" (?=[,.;:?!)](?: |$)|'s\b|'')|(?<=\() |(?<=``) ")
_LEANS_BACK = re.compile(
    r"[他她它但而]|此外|其中|同[时時]|不[过過]|然而|因此|[对對]此|"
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
    is_caption: bool

    @property
    def can_open(self) -> bool:
        return not (dangles(self.text) or _LEANS_BACK.match(self.text))


def read_line(corpus: Corpus, sentence: int) -> Line:
    article, text = corpus.article_of(sentence), corpus.text(sentence)
    is_caption = False
    if corpus.sentences.starts[sentence] == 0:
        text = bare_headline(text, article["source"])
        quality = (HEADLINE_OVER_TEXT if article["text"] else HEADLINE) * headline_quality(text)
    else:
        text = _LABEL.sub("", without_dateline(text), count=1)
        plain = _untokenised(text)
        quality = 0 if _LINK_TEXT.search(plain) else sentence_quality(plain)
        is_caption = bool(_ENDS_ON_A_DATE.search(plain)) and not _TENSED.search(plain)
    return Line(sentence, text, article, int(corpus.sentences.indices[sentence]), quality, is_caption)


def _untokenised(text: str) -> str:
    """Text that came tokenised is judged as it was printed."""
    bracketed = text.replace("-LRB-", "(").replace("-RRB-", ")")
    return _SPACED.sub("", bracketed).replace("``", '"').replace("''", '"')
