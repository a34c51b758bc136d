"""Two groups of sources or languages, side by side."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from newsloom.analytics.events.listing import list_events
from newsloom.analytics.keywords.contrast import contrast
from newsloom.analytics.keywords.finder import Finder
from newsloom.analytics.search.names import did_you_mean
from newsloom.core.errors import InputError
from newsloom.core.keywords import Side
from newsloom.core.results import Period
from newsloom.core.selection import Filters
from newsloom.cypher.graph import Graph

ARTICLES = 500
"""So many articles of each group are read, in each language."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    keys: list[str]
    """All of its articles."""
    matching: list[str]
    """Those that match the query and period."""


def group_filters(graph: Graph, name: str, groups: Mapping[str, Sequence[str]]) -> Filters:
    """A name is a group of the settings, a source, or sources or languages with commas between them."""
    (known,) = graph.read("keywords/groups")
    sources = {source.lower() for source in known["sources"]}
    parts = [part.strip() for part in name.lower().split(",")]
    if groups.get(name):
        return {"sources": groups[name]}
    if set(parts) <= set(known["languages"]):
        return {"languages": parts}
    if name.lower() in sources:
        return {"sources": [name]}
    if set(parts) <= sources:
        return {"sources": parts}
    near = get_close_matches(name, [*groups, *known["sources"], *known["languages"]], 1)
    remedy = did_you_mean(near, otherwise="`newsloom counts --by source` lists the sources.")
    raise InputError(f"No group, source or language of this workspace is called {name!r}. {remedy}")


def compare(finder: Finder, one: Group, other: Group, top: int) -> list[Side]:
    if shared := set(one.keys) & set(other.keys):
        raise InputError(
            f"{one.name} and {other.name} have {len(shared):,} articles in common. Name other groups."
        )
    graph = finder.graph
    samples = [
        finder.sample(graph.read("keywords/sample", keys=g.matching, ranked=False), ARTICLES)
        for g in (one, other)
    ]
    with finder.progress.task("Comparing"):
        presses = finder.read([*samples[0], *samples[1]])
        contrasts = contrast(presses, list(map(set, samples)), top, finder.translator_for(presses))
    if len(presses) > 1 and not finder.settings.join_languages:
        _log.warning("With join_languages = false, an event seems uncovered by any other language.")
    sides = []
    for group, rival, keywords in zip((one, other), (other, one), contrasts, strict=True):
        with graph.lock("findings"):
            # A report in other words, or a day after the period, is still coverage.
            covered = set(graph.read("keywords/covered", keys=rival.keys)[0]["ids"])
            events = list_events(graph, Period(), within=group.matching)
        sides.append(
            Side(group.name, len(group.matching), keywords, [e for e in events if e.id not in covered])
        )
    return sides
