"""The stretch of an article that shows why it was found."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from newsloom.language.searchable import standard_spelling
from newsloom.language.spelling import UNSPACED

LENGTH = 200
_LEAD_IN = 60
_MOST_MATCHES = 100
_SPACED_LETTER = rf"[^\W_{UNSPACED}]"
_PIECE = re.compile(rf"[{UNSPACED}]|{_SPACED_LETTER}+")

Span = tuple[int, int]


def finder(texts: Iterable[str]) -> re.Pattern[str]:
    """Matches these words and phrases much as the index does, in text of the standard spelling."""
    patterns = [
        _pattern(_PIECE.findall(standard_spelling(text))) for text in sorted(texts, key=len, reverse=True)
    ]
    return re.compile("|".join(filter(None, patterns)) or "(?!)", re.IGNORECASE)


def snippet(text: str, words: re.Pattern[str], mentions: Sequence[Span] = ()) -> tuple[str, list[Span]]:
    """The stretch with the most different matches, else the opening, and where they are in it."""
    matches = islice(words.finditer(standard_spelling(text)), _MOST_MATCHES)
    spans = _without_overlaps([*(match.span() for match in matches), *mentions[:_MOST_MATCHES]])

    def variety(anchor: Span) -> int:
        near = (span for span in spans if anchor[0] <= span[0] < anchor[0] + LENGTH - _LEAD_IN)
        return len({text[start:end].lower() for start, end in near})

    first, stop = _window(text, max(spans, key=variety, default=(0, 0)))
    before, after = "…" * (first > 0 and text[first - 1] != "\n"), "…" * (stop < len(text))
    shift = len(before) - first
    marks = [(start + shift, end + shift) for start, end in spans if first <= start and end <= stop]
    return before + text[first:stop].replace("\n", " ") + after, marks


def _pattern(pieces: list[str]) -> str:
    if not pieces:
        return ""
    opens, closes = (re.match(_SPACED_LETTER, piece) for piece in (pieces[0], pieces[-1]))
    return (
        (f"(?<!{_SPACED_LETTER})" if opens else "")
        + r"[\W_]*".join(map(re.escape, pieces))
        + (f"(?!{_SPACED_LETTER})" if closes else "")
    )


def _without_overlaps(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not kept or span[0] >= kept[-1][1]:
            kept.append(span)
    return kept


def _window(text: str, anchor: Span) -> Span:
    """From the start of the anchor's paragraph if that is near, and cut between words where there are any."""
    start, end = anchor
    first = text.rfind("\n", 0, start) + 1
    if start - first > _LEAD_IN:
        first = text.find(" ", start - _LEAD_IN, start) + 1 or start - _LEAD_IN
    stop = max(first + LENGTH, end)
    if stop >= len(text):
        return first, len(text)
    space = text.rfind(" ", max(end, stop - _LEAD_IN // 2), stop + 1)
    return first, space if space > 0 else stop
