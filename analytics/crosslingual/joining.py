"""Join the groups that each language has formed, through the counterparts of their articles."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from scipy.cluster.hierarchy import DisjointSet

MIN_MATCHED = 0.25
"""The share of a group's articles that must be matched in another: one stray match joins nothing large."""

Link = tuple[str, str, float]
"""The keys of an article and its counterpart, and their score."""


def join_languages(groups: DisjointSet, languages: Mapping[str, str], links: Iterable[Link]) -> None:
    """Merge each group with the one that most of its articles are matched in, for each other language.

    `languages` has the language of each original article. Only the smaller of two groups chooses, so two
    large events of one language are not joined by a small one that is matched in both.
    """
    sizes: defaultdict[str, int] = defaultdict(int)
    names: dict[str, str] = {}
    for key in languages:
        names.setdefault(groups[key], key)
        sizes[names[groups[key]]] += 1
    matched: defaultdict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for one, other, score in links:
        if one in languages and other in languages:
            for key, partner in ((one, other), (other, one)):
                scores = matched[names[groups[key]], names[groups[partner]]]
                scores[key] = max(score, scores.get(key, 0))
    order = {key: place for place, key in enumerate(languages)}
    chosen: dict[tuple[str, str], str] = {}
    for group, partner in sorted(
        matched, key=lambda pair: (-round(sum(matched[pair].values()), 3), order[pair[1]])
    ):
        if len(matched[group, partner]) >= MIN_MATCHED * sizes[group]:
            chosen.setdefault((group, languages[partner]), partner)
    for (group, _), partner in chosen.items():
        if sizes[group] <= sizes[partner] or chosen.get((partner, languages[group])) == group:
            groups.merge(group, partner)
