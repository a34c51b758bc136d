"""An article's text with its tokens, terms and sentences, as ingest stores it and the analyses read it."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Offsets = NDArray[np.int64]

STOP = "_"
"""Stands in `Document.terms` for a stop word."""
PUNCTUATION = "."
"""Stands in `Document.terms` for a token with no letter or digit, a web address or an e-mail address."""


def full_text(title: str, text: str) -> str:
    """The string that all offsets refer to. Its first line is the title, even an empty one."""
    return f"{title}\n{text}"


@dataclass(frozen=True, slots=True)
class Document:
    text: str
    """See `full_text`."""
    tokens: Offsets
    """One row a token: its start and end in `text`."""
    terms: list[str]
    """One a token: its lower-case dictionary form (never with a space), `STOP` or `PUNCTUATION`."""
    sentence_bounds: Offsets
    """Sentence i is tokens[bounds[i]:bounds[i + 1]]. A title is always one sentence, the first."""

    def __len__(self) -> int:
        return len(self.sentence_bounds) - 1

    def written(self, first: int, stop: int) -> str:
        """Tokens first to stop - 1, as the article wrote them."""
        return self.text[self.tokens[first, 0] : self.tokens[stop - 1, 1]]

    def sentence(self, index: int) -> str:
        return self.written(self.sentence_bounds[index], self.sentence_bounds[index + 1])

    def packed(self) -> dict[str, bytes | str]:
        """The Article properties that hold all but the text. Nobody traverses them, so they are compact."""
        return {
            "tokens": _pack(self.tokens.ravel()),
            "terms": " ".join(self.terms),
            "sentence_bounds": _pack(self.sentence_bounds),
        }

    @classmethod
    def unpack(cls, article: Mapping[str, Any]) -> Self:
        """Rebuild from an Article's title, text, tokens, terms and sentence_bounds."""
        return cls(
            full_text(article["title"], article["text"]),
            _unpack(article["tokens"]).reshape(-1, 2),
            article["terms"].split(),
            _unpack(article["sentence_bounds"]),
        )


def _pack(rising: Offsets) -> bytes:
    return zlib.compress(np.diff(rising, prepend=0).astype("<i4").tobytes(), level=1)


def _unpack(packed: bytes) -> Offsets:
    return np.cumsum(np.frombuffer(zlib.decompress(packed), dtype="<i4"), dtype=np.int64)
