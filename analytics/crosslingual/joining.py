"""Join the groups that each language has formed, through the counterparts of their articles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from scipy.cluster.hierarchy import DisjointSet

MIN_MATCHED = 0.25
"""The share of a group's articles that must be matched in another: one stray match joins nothing large."""
MIN_MIRRORED = 0.75
"""With this share of mutual counterparts, two languages have grouped much the same reports."""

Link = tuple[str, str, float]
"""The keys of an article and its counterpart, and their score."""


def divisions(groups: DisjointSet, languages: Mapping[str, str], links: Iterable[Link]) -> dict[str, str]:
    """Where another language makes several events of the same reports, the article that each should go with.

    Joining would let whichever language lumps them together prevail. A lone article divides nothing.
    """
    chosen = {(one, other) for one, other, _ in links if one in languages and other in languages}
    mirrors = {(one, languages[other]): other for one, other in chosen if (other, one) in chosen}
    members: defaultdict[str, list[str]] = defaultdict(list)
    for key in languages:
        members[groups[key]].append(key)
    moves: dict[str, str] = {}
    mirroring = sorted({lang for _, lang in mirrors})
    for group in members.values():
        for lang in mirroring:
            mirrored = {key: mirrors[key, lang] for key in group if (key, lang) in mirrors}
            parts = sorted(_parts(mirrored, groups, members), key=len, reverse=True)
            if len(parts) > 1 and len(mirrored) >= MIN_MIRRORED * len(group):
                moves |= dict.fromkeys(group, parts[0][0])
                moves |= {key: part[0] for part in parts for key in part}
                break
    return moves


def _parts(
    mirrored: Mapping[str, str], groups: DisjointSet, members: Mapping[str, Sequence[str]]
) -> Iterator[list[str]]:
    """The articles whose counterparts make up most of one group."""
    by_group: defaultdict[str, list[str]] = defaultdict(list)
    for key, mirror in mirrored.items():
        by_group[groups[mirror]].append(key)
    for group, part in by_group.items():
        if len(part) > 1 and len(part) >= MIN_MIRRORED * len(members[group]):
            yield part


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
