"""A flare is one happening in one block: a community of the block's KeyGraph, with its articles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsloom.analytics.bursts.keygraph import KeyGraph, Node
from newsloom.analytics.bursts.leads import Lead
from newsloom.analytics.bursts.peaks import Peak
from newsloom.analytics.sentences import headline_quality
from newsloom.analytics.vectors import Floats, Indices, unit

NODES_KEPT = 24
_EDGES_KEPT = 60
_HEADLINES_TRIED = 10
_LATENESS = 0.3


@dataclass(frozen=True, slots=True)
class Flare:
    block: int
    """When its block starts."""
    start: int
    """When its first article was published."""
    detected: int
    score: float
    headline: str
    peaks: list[Node]
    """By weighted degree."""
    articles: list[str]
    """Their keys, the most representative first."""
    nodes: list[Node]
    """By weighted degree."""
    degrees: list[float]
    edges: list[tuple[int, int, float]]


def find_flares(keygraph: KeyGraph, communities: Indices, leads: Mapping[str, Lead]) -> Iterator[Flare]:
    """The communities that hold a peaking entity, ranked by weighted degree."""
    groups = happenings(keygraph.peaks)
    members = [_nodes_of(group, groups, communities) for group in groups]
    degrees = keygraph.weights().sum(axis=1)
    for group, nodes in sorted(zip(groups, members, strict=True), key=lambda pair: -degrees[pair[1]].sum()):
        yield _flare(keygraph, group, nodes, leads)


def happenings(peaks: Sequence[Peak]) -> list[list[int]]:
    """Group the peaks, which are given highest first: one joins the group that has half of its articles.

    Louvain splits even a graph of one happening, so it is their articles that tell whether two are one.
    """
    groups: list[list[int]] = []
    evidence: list[set[int]] = []
    for number, peak in enumerate(peaks):
        shared = [
            len(peak.articles & articles) / min(len(peak.articles), len(articles)) for articles in evidence
        ]
        if max(shared, default=0) >= 0.5:
            closest = shared.index(max(shared))
            groups[closest].append(number)
            evidence[closest] |= peak.articles
        else:
            groups.append([number])
            evidence.append(set(peak.articles))
    return groups


def _nodes_of(group: list[int], groups: list[list[int]], communities: Indices) -> Indices:
    """The communities of a group's peaks, less the other groups' peaks. A lone group has the whole graph."""
    inside = np.isin(communities, communities[group]) | (len(groups) == 1)
    inside[: sum(map(len, groups))] = False
    inside[group] = True
    return np.flatnonzero(inside)


def _flare(keygraph: KeyGraph, group: list[int], nodes: Indices, leads: Mapping[str, Lead]) -> Flare:
    stream, peaks = keygraph.block.view.stream, [keygraph.peaks[number] for number in group]
    articles = sorted({article for peak in peaks for article in peak.articles})
    rows = np.searchsorted(keygraph.articles, articles).tolist()
    weights = keygraph.weights(rows)[np.ix_(nodes, nodes)]
    degrees = weights.sum(axis=1).round(4)
    vouched = (keygraph.significance[rows][:, nodes] > 0).sum(axis=0) >= min(2, len(rows))
    group = sorted(group, key=lambda node: -degrees[nodes.searchsorted(node)])
    ranked = np.lexsort((-degrees, nodes != group[0]))
    kept = np.sort(ranked[vouched[ranked]][:NODES_KEPT])
    kept = kept[np.argsort(-degrees[kept], kind="stable")]
    fit = _fit(keygraph.significance[rows][:, nodes], nodes < len(keygraph.peaks))
    order = np.argsort(-fit, kind="stable")
    keys = [stream.keys[articles[place]] for place in order]
    times = stream.times[articles]
    # The first reports say what happened; later ones comment on it.
    merits = (fit * (1 - _LATENESS * times.searchsorted(times) / len(times)))[order]
    headlines = [leads[key].headline for key in keys[:_HEADLINES_TRIED]]
    return Flare(
        block=keygraph.block.start,
        start=int(stream.times[articles[0]]),
        detected=min(peak.detected for peak in peaks),
        score=round(peaks[0].score, 2),
        headline=_best_headline(headlines, merits, keygraph.nodes[group[0]].label),
        peaks=[keygraph.nodes[number] for number in group],
        articles=keys,
        nodes=[keygraph.nodes[node] for node in nodes[kept]],
        degrees=degrees[kept].tolist(),
        edges=_strongest_edges(weights[np.ix_(kept, kept)]),
    )


def _fit(significance: Floats, is_peak: NDArray[np.bool_]) -> Floats:
    """How like the others each article is, peaks counting double, and how much of what they say it says."""
    vectors = unit(np.sqrt(significance) * (1 + is_peak))
    holds = significance > 0
    fit: Floats = (vectors @ vectors.mean(axis=0) * np.sqrt(holds @ holds.mean(axis=0))).round(6)
    return fit


def _best_headline(headlines: list[str], merits: Floats, entity: str) -> str:
    words = entity.casefold().split()
    aptness = [
        headline_quality(headline) * (1 if any(word in headline.casefold() for word in words) else 0.8)
        for headline in headlines
    ]
    return headlines[np.argmax(merits[: len(headlines)] * aptness)]


def _strongest_edges(weights: Floats) -> list[tuple[int, int, float]]:
    """Each node's heaviest edge, so that none is drawn loose, and then the heaviest of the rest."""
    weights = weights.round(4)
    source, target = np.nonzero(np.triu(weights, 1))
    values, best = weights[source, target], weights.max(axis=1, initial=0)
    chosen = np.lexsort((-values, values < np.minimum(best[source], best[target])))[:_EDGES_KEPT]
    return list(zip(source[chosen].tolist(), target[chosen].tolist(), values[chosen].tolist(), strict=True))
