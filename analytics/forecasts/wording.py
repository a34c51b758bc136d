"""A pattern in the words that articles used for it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from newsloom.analytics.forecasts.patterns import GAP, Pattern
from newsloom.analytics.sentences import sentence_quality
from newsloom.language.document import PUNCTUATION, STOP, Document

_PHRASES = 2
"""A pattern that takes more to write does not read as a statement."""
_BREAK = re.compile(r'[“”"「」《》()（），；\[\]]')
"""Inside a phrase, these end a clause or are one half of a pair."""
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_PLACES = 5
"""Of each edge, in one article."""

_Span = tuple[int, int]
"""The first token and the last."""


class _Phrase(NamedTuple):
    before: str
    words: str
    after: str
    """`before` and `after` may complete a name, and cannot be terms of a pattern: the "New" of New York."""


def wording(pattern: Pattern, examples: Sequence[tuple[Document, dict[str, list[int]]]]) -> str | None:
    """Its most usual wording, or None where most examples have it only in boilerplate or in scraps.

    An example is an article with the positions of its terms.
    """
    found = [phrases for example in examples if (phrases := _as_written(pattern, *example))]
    if 2 * len(found) <= len(examples):
        return None
    completed = len({tuple((phrase.before, phrase.after) for phrase in phrases) for phrases in found}) == 1
    written = Counter(
        " with ".join(f"“{''.join(phrase) if completed else phrase.words}”" for phrase in phrases)
        for phrases in found
    )
    # Fewer capitals mark running text, as against a headline.
    usual = min(
        written, key=lambda text: (-written[text], text.count("“"), sum(map(str.isupper, text)), text)
    )
    # A figure that changes from one article to the next is not what is forecast.
    blank = _NUMBER.sub("…", usual)
    return blank if sum(_NUMBER.sub("…", text) == blank for text in written) > 1 else usual


def _as_written(pattern: Pattern, document: Document, positions: dict[str, list[int]]) -> list[_Phrase]:
    places = [_places(document, positions[first], positions[second]) for first, second in pattern.pairs]
    spans = min(map(_joined, product(*places)), key=_looseness, default=[])
    phrases = [_phrase(document, first, last) for first, last in spans]
    return [] if len(phrases) > _PHRASES or any(_BREAK.search(p.words) for p in phrases) else phrases


def _phrase(document: Document, first: int, last: int) -> _Phrase:
    tokens, text = document.tokens, document.text
    before = text[tokens[first - 1, 0] : tokens[first, 0]] if _completes(document, first - 1, first) else ""
    after = text[tokens[last, 1] : tokens[last + 1, 1]] if _completes(document, last + 1, last) else ""
    return _Phrase(before, document.written(first, last + 1), after)


def _completes(document: Document, token: int, neighbour: int) -> bool:
    """Whether it is a capitalised stop word in a name, or one character written on to its neighbour."""
    if not 0 <= token < len(document.terms) or max(token, neighbour) in document.sentence_bounds:
        return False
    term, word = document.terms[token], document.written(token, token + 1)
    if term == STOP:
        in_name = word.istitle() and len(word) > 1 and document.written(neighbour, neighbour + 1).istitle()
        return in_name and token not in document.sentence_bounds
    joined = document.tokens[min(token, neighbour), 1] == document.tokens[max(token, neighbour), 0]
    return bool(joined) and term != PUNCTUATION and len(word) == 1


def _places(document: Document, firsts: list[int], seconds: list[int]) -> list[_Span]:
    """Where an edge is written within one sentence of the article's own text, the tightest first."""
    bounds, later = document.sentence_bounds.tolist(), set(seconds)
    places: list[_Span] = []
    for gap, first in product(range(1, GAP + 1), firsts):
        if first + gap in later and len(places) < _PLACES:
            sentence = bisect_right(bounds, first) - 1
            if first + gap < bounds[sentence + 1] and sentence_quality(document.sentence(sentence)) > 0:
                places.append((first, first + gap))
    # The headline comes last, as it may capitalise every word.
    return sorted(places, key=lambda span: span[0] < bounds[1])


def _joined(spans: Iterable[_Span]) -> list[_Span]:
    joined: list[_Span] = []
    for first, last in sorted(spans):
        if joined and first <= joined[-1][1] + 1:
            joined[-1] = joined[-1][0], max(last, joined[-1][1])
        else:
            joined.append((first, last))
    return joined


def _looseness(spans: list[_Span]) -> tuple[int, int]:
    return len(spans), sum(last - first for first, last in spans)
