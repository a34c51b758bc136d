"""Sentence boundaries, from tokens and punctuation."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from newsloom.language.document import Offsets

_FULL_STOPS = frozenset([".", "!", "?", "?!", "!!", "!!!", "??", "???", "؟", "।"])
_WIDE_STOPS = frozenset("。！？")
_CLOSERS = frozenset([*"\"'”’»)]」』）", "''"])
_NEWLINE = re.compile("\n")
LONGEST = 300
"""Tokens. Tables and transcripts without punctuation are cut here, so that no sentence is a whole page."""


def paragraph_numbers(text: str, offsets: Offsets) -> Offsets:
    """The line of `text` on which each offset lies."""
    newlines = [match.start() for match in _NEWLINE.finditer(text)]
    return np.searchsorted(np.array(newlines, dtype=np.int64), offsets).astype(np.int64)


def sentence_bounds(text: str, tokens: Offsets, words: Sequence[str], openers: Collection[str]) -> Offsets:
    """The first token of each sentence, then the number of tokens.

    `openers` are words that begin a sentence even after an abbreviation: "in the U.S. The president".
    """
    paragraphs = paragraph_numbers(text, tokens[:, 0])
    starts = {0, len(words), *(np.flatnonzero(np.diff(paragraphs)) + 1).tolist()}
    attached = [False, *(tokens[1:, 0] == tokens[:-1, 1]).tolist(), False]
    for index in range(int(np.count_nonzero(paragraphs == 0)), len(words) - 1):
        word = words[index]
        if word in _FULL_STOPS or word in _WIDE_STOPS:
            following = index + 1
            while attached[following] and words[following] in _CLOSERS:
                following += 1
            if following < len(words) and (word in _WIDE_STOPS or _opens(words, following, attached)):
                starts.add(following)
        elif word[-1] == "." and words[index + 1] in openers:
            starts.add(index + 1)
    bounds = sorted(starts)
    cut = [start for first, stop in pairwise(bounds) for start in range(first, stop, LONGEST)]
    return np.array([*cut, len(words)], dtype=np.int64)


def _opens(words: Sequence[str], index: int, attached: Sequence[bool]) -> bool:
    first = words[index][0]
    if attached[index]:
        # Scraped text often loses the space between two paragraphs.
        return words[index].istitle() and len(words[index]) > 1
    return not first.islower() and first not in ",;:.!?"
