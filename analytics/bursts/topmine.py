"""ToPMine's phrase mining (El-Kishky et al., 2014): count runs of terms, then merge the significant pairs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt

Run = tuple[str, ...]
"""Terms with no stop word or punctuation between them."""

LONGEST = 4
MIN_SUPPORT = 2
MIN_SIGNIFICANCE = 1.25
"""The paper's alpha. A phrase's significance is below the root of its count, and two must be enough."""


def segment(runs: Sequence[Run]) -> list[list[tuple[int, int]]]:
    """Cut each run into phrases and single terms, given as their (start, stop) in it."""
    counts, total = _frequent(runs), sum(map(len, runs))
    cuts = {run: list(pairwise(_bounds(run, counts, total))) for run in set(runs)}
    return [cuts[run] for run in runs]


def _frequent(runs: Sequence[Run]) -> dict[Run, int]:
    """A phrase can be frequent only if it begins with a frequent one."""
    counts: dict[Run, int] = {}
    active = [(run, start) for run in runs if len(run) > 1 for start in range(len(run) - 1)]
    counts.update(((term,), count) for term, count in Counter(term for run in runs for term in run).items())
    for length in range(2, LONGEST + 1):
        found = Counter(run[start : start + length] for run, start in active)
        counts.update((phrase, count) for phrase, count in found.items() if count >= MIN_SUPPORT)
        active = [(r, s) for r, s in active if s + length < len(r) and r[s : s + length] in counts]
    return counts


def _bounds(run: Run, counts: dict[Run, int], total: int) -> list[int]:
    """Bottom up: join the most significant neighbours, for as long as any are significant."""
    bounds = list(range(len(run) + 1))
    while len(bounds) > 2:
        significance, cut = max(_significances(run, bounds, counts, total), default=(0.0, 0))
        if significance < MIN_SIGNIFICANCE:
            break
        bounds.remove(cut)
    return bounds


def _significances(
    run: Run, bounds: list[int], counts: dict[Run, int], total: int
) -> Iterator[tuple[float, int]]:
    """By how many deviations each pair of neighbours is more frequent than if they were independent."""
    for start, cut, stop in zip(bounds, bounds[1:], bounds[2:], strict=False):
        if together := counts.get(run[start:stop]):
            expected = counts[run[start:cut]] * counts[run[cut:stop]] / total
            yield (together - expected) / sqrt(together), cut
