"""Pairs of translations, gathered into groups across three languages or more."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from scipy.cluster.hierarchy import DisjointSet

T = TypeVar("T", bound=Hashable)


def translation_groups(pairs: Iterable[tuple[T, T]], lang_of: Callable[[T], str]) -> list[set[T]]:
    """Take the surest pairs first. One that would put two words of a language in a group is passed over."""
    groups = DisjointSet()
    for one, other in pairs:
        groups.add(one)
        groups.add(other)
        if set(map(lang_of, groups.subset(one))).isdisjoint(map(lang_of, groups.subset(other))):
            groups.merge(one, other)
    return [group for group in groups.subsets() if len(group) > 1]
