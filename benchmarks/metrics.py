"""Scores of a clustering against gold labels."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

Id = TypeVar("Id", bound=Hashable)


class Score(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0


def b_cubed(events: Sequence[Sequence[Id]], gold: Mapping[Id, str]) -> Score:
    """B-cubed over the labelled articles. An article in no event counts as an event of its own."""
    groups = [[article for article in event if article in gold] for event in events]
    grouped = {article for group in groups for article in group}
    groups += [[article] for article in gold if article not in grouped]
    gold_sizes = Counter(gold.values())
    precision = recall = 0.0
    for group in groups:
        for label, shared in Counter(gold[article] for article in group).items():
            precision += shared * shared / len(group)
            recall += shared * shared / gold_sizes[label]
    return Score(precision / len(gold), recall / len(gold))


def k_matched(events: Sequence[Sequence[Id]], gold: Mapping[Id, str], k: int = 5) -> Score:
    """Among events of k articles or more, one matches the label that most of its first k articles carry."""
    kept = [event for event in events if len(event) >= k]
    matched = {
        label
        for event in kept
        for label, votes in Counter(gold[article] for article in event[:k] if article in gold).items()
        if 2 * votes > k
    }
    return Score(len(matched) / len(kept) if kept else 0.0, len(matched) / len(set(gold.values())))
