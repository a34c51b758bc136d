"""Which articles are worth the multilingual model, which is a large download and slow."""

from collections.abc import Iterable, Mapping
from datetime import date

from newsloom.analytics.ordinals import date_of
from newsloom.cypher.graph import Graph

REACH = 2
"""Days between an article and its counterpart."""
_LARGE_SHARE = 0.1
_SMALL_SHARE, _FEW = 0.02, 3
_ENOUGH, _FULL_LENGTH = 10, 300
"""So many articles of so many characters are no accident of detection, however large the workspace."""


def compared_languages(graph: Graph) -> list[str]:
    """The languages that are more than strays, or none if there is only one."""
    counts: dict[str, int] = dict(graph.read("crosslingual/languages")[0]["counts"])
    total = sum(counts.values())
    chosen = {
        lang
        for lang, count in counts.items()
        if count >= _LARGE_SHARE * total or (count >= _FEW and count >= _SMALL_SHARE * total)
    }
    if doubtful := [lang for lang, count in counts.items() if lang not in chosen and count >= _ENOUGH]:
        (found,) = graph.read(
            "crosslingual/full_length", languages=doubtful, articles=_ENOUGH, characters=_FULL_LENGTH
        )
        chosen.update(found["languages"])
    return sorted(chosen) if len(chosen) > 1 else []


def mixed_days(languages_of: Mapping[date, Iterable[str]]) -> list[date]:
    """The days that have more than one language within reach."""
    return [
        day
        for day in languages_of
        if len({lang for near in around([day]) for lang in languages_of.get(near, ())}) > 1
    ]


def around(days: Iterable[date], reach: int = REACH) -> set[date]:
    return {date_of(day.toordinal() + shift) for day in days for shift in range(-reach, reach + 1)}
