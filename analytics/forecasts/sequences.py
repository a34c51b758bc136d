"""PrefixSpan (Pei et al., 2001) and RuleGen (Zaki, 2001), over sequences of itemsets."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from newsloom.analytics.forecasts.history import Flags
from newsloom.analytics.vectors import Indices

Itemsets = tuple[tuple[int, ...], ...]


class Width(NamedTuple):
    """How many items may extend one prefix: in a new itemset, and in its last one."""

    later: int
    together: int


class SequenceRule(NamedTuple):
    antecedent: Itemsets
    whole: Itemsets
    """The antecedent with the consequent."""
    support: int
    confidence: float


def prefixspan(database: Flags, support: int, widths: Sequence[Width] | None = None) -> dict[Itemsets, int]:
    """The frequent sequences of a sequences x positions x items array, with their supports.

    `widths` bounds the work: a prefix of n items grows only by the `widths[n - 1]` items that most exceed
    chance after it, and past the last width not at all.
    """
    search = _Search(database, support, widths)
    counts = database.any(axis=1).sum(axis=0)
    for item in np.flatnonzero(counts >= support).tolist():
        search.found[((item,),)] = int(counts[item])
        search.grow(((item,),), np.arange(len(database)), database[:, :, item])
    return search.found


class _Search:
    def __init__(self, database: Flags, support: int, widths: Sequence[Width] | None) -> None:
        self.database, self.support, self.widths = database, support, widths
        self.found: dict[Itemsets, int] = {}
        self.positions = np.arange(database.shape[1])
        self.last = np.where(database, self.positions[:, None], -1).max(axis=1, initial=-1)
        rates = database.sum(axis=(0, 1)) / max(1, len(database) * len(self.positions))
        self.chance = 1 - (1 - rates) ** np.arange(len(self.positions) + 1)[:, None]
        """Of meeting each item in so many positions."""

    def grow(self, prefix: Itemsets, rows: Indices, ends: Flags) -> None:
        """`ends` is the projected database: where in each of those rows the prefix can end."""
        size, items = sum(map(len, prefix)), self.database.shape[2]
        if self.widths is not None and size > len(self.widths):
            return
        width = Width(items, items) if self.widths is None else self.widths[size - 1]
        holds = ends.any(axis=1)
        rows, ends = rows[holds], ends[holds]
        first = ends.argmax(axis=1)[:, None]
        counts = (self.last[rows] > first).sum(axis=0)
        for item in self._best(counts, len(self.positions) - 1 - first[:, 0], width.later):
            longer = (*prefix, (item,))
            self.found[longer] = int(counts[item])
            self.grow(longer, rows, self.database[rows, :, item] & (self.positions > first))
        if width.together:
            counts = (self.database[rows] & ends[:, :, None]).any(axis=1).sum(axis=0)
            counts[: prefix[-1][-1] + 1] = 0
            for item in self._best(counts, ends.sum(axis=1), width.together):
                longer = (*prefix[:-1], (*prefix[-1], item))
                self.found[longer] = int(counts[item])
                self.grow(longer, rows, self.database[rows, :, item] & ends)

    def _best(self, counts: Indices, tries: Indices, width: int) -> list[int]:
        frequent = np.flatnonzero(counts >= self.support)
        if len(frequent) > width:
            expected = (np.bincount(tries, minlength=len(self.chance)) @ self.chance)[frequent]
            excess = (counts[frequent] - expected) / np.sqrt(expected + 1)
            frequent = frequent[np.argsort(-excess, kind="stable")[:width]]
        return list(frequent.tolist())


def rulegen(frequent: dict[Itemsets, int], confidence: float) -> Iterator[SequenceRule]:
    """A rule from each frequent sequence to each longer one that holds it, if it is confident enough."""
    for whole, support in frequent.items():
        for part in _subsequences(whole):
            if part != whole and part in frequent and support / frequent[part] >= confidence:
                yield SequenceRule(part, whole, support, support / frequent[part])


def _subsequences(whole: Itemsets) -> list[Itemsets]:
    subsets = [[part for n in range(len(s) + 1) for part in combinations(s, n)] for s in whole]
    return sorted({tuple(filter(None, choice)) for choice in product(*subsets)})
