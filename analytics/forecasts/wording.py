"""A pattern in the words that articles used for it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from newsloom.analytics.forecasts.patterns import GAP, Pattern
from newsloom.analytics.sentences import sentence_quality
from newsloom.language.document import Document

_PHRASES = 2
"""A pattern that takes more to write does not read as a statement."""
_BREAK = re.compile(r'[“”"「」《》()（），；\[\]]')
"""Inside a phrase, these end a clause or are one half of a pair."""
_PLACES = 5
"""Of each edge, in one article."""

_Span = tuple[int, int]
"""The first token and the last."""


def wording(pattern: Pattern, examples: Sequence[tuple[Document, dict[str, list[int]]]]) -> str | None:
    """Its most usual wording, or None where most examples have it only in boilerplate or in scraps.

    An example is an article with the positions of its terms.
    """
    written = Counter(filter(None, (_as_written(pattern, *example) for example in examples)))
    if 2 * written.total() <= len(examples):
        return None
    # Fewer capitals mark running text, as against a headline.
    return min(written, key=lambda text: (-written[text], text.count("“"), sum(map(str.isupper, text)), text))


def _as_written(pattern: Pattern, document: Document, positions: dict[str, list[int]]) -> str | None:
    places = [_places(document, positions[first], positions[second]) for first, second in pattern.pairs]
    spans = min(map(_joined, product(*places)), key=_looseness, default=[])
    phrases = [document.written(first, last + 1) for first, last in spans]
    if not 0 < len(phrases) <= _PHRASES or any(map(_BREAK.search, phrases)):
        return None
    return " with ".join(f"“{phrase}”" for phrase in phrases)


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
