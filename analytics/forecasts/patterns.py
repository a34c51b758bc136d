"""A pattern: a few terms that articles write close together, in one order. The paper's event skeleton."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

GAP = 3
"""An edge's second term comes at most this many tokens after its first."""
NEAR_DUPLICATE = 0.8
"""The cosine of two patterns' one-hot vectors above which they are one."""


@dataclass(frozen=True, slots=True, order=True)
class Pattern:
    terms: tuple[str, ...]
    """In alphabetical order."""
    edges: tuple[tuple[int, int], ...]
    """From the earlier term to the later, as indices into `terms`."""

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]]) -> Self:
        ordered = sorted(pairs)
        terms = sorted({term for pair in ordered for term in pair})
        return cls(
            tuple(terms), tuple((terms.index(first), terms.index(second)) for first, second in ordered)
        )

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return [(self.terms[first], self.terms[second]) for first, second in self.edges]

    @property
    def id(self) -> str:
        spelled = " ".join(term for pair in self.pairs for term in pair)
        return "p" + hashlib.sha256(spelled.encode()).hexdigest()[:12]

    def is_near_duplicate(self, other: "Pattern") -> bool:
        shared = len(set(self.terms).intersection(other.terms))
        return shared > NEAR_DUPLICATE * math.sqrt(len(self.terms) * len(other.terms))


class Distinct:
    """Patterns of which no two are near-duplicates."""

    def __init__(self) -> None:
        self._by_term: dict[str, list[Pattern]] = {}

    def resembles(self, pattern: Pattern) -> bool:
        kept = (other for term in pattern.terms for other in self._by_term.get(term, ()))
        return any(map(pattern.is_near_duplicate, kept))

    def add(self, pattern: Pattern) -> None:
        for term in pattern.terms:
            self._by_term.setdefault(term, []).append(pattern)


def overlap(ours: set[int], theirs: set[int]) -> float:
    """The Jaccard index of two patterns' articles."""
    return len(ours & theirs) / max(1, len(ours | theirs))
