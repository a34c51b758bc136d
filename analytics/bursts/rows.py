"""The graph's shape of a burst: the parameters of cypher/bursts/store.cypher."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from newsloom.analytics.bursts.blocks import DAY, Blocks, day_of, midnight
from newsloom.analytics.bursts.chains import Chain
from newsloom.analytics.bursts.flares import Flare
from newsloom.analytics.bursts.keygraph import Node
from newsloom.analytics.bursts.series import Series, read_series
from newsloom.cypher.graph import Graph

CURVE_BEFORE, CURVE_AFTER = 21, 7
_LISTED = 10
_LEADING_PEAKS = 3


def burst_rows(graph: Graph, chains: Mapping[str, Chain], blocks: Blocks) -> list[dict[str, Any]]:
    if not chains:
        return []
    latest = midnight(graph.read("bursts/span")[0]["last"] or day_of(0)) + DAY - 1
    tops = [_highest(chain) for chain in chains.values()]
    curves = [(top.peaks[0].name or "", _curve_blocks(top, latest, blocks.seconds)) for top in tops]
    found = read_series(graph, curves, blocks)
    return [
        _row(id, chain, blocks, starts, series)
        for (id, chain), (_, starts), series in zip(chains.items(), curves, found, strict=True)
    ]


def unpack_flares(packed: str) -> Chain:
    return msgspec.json.decode(packed, type=list[Flare])


def _highest(chain: Chain) -> Flare:
    return max(chain, key=lambda flare: flare.score)


def _curve_blocks(top: Flare, latest: int, seconds: int) -> range:
    last = max(top.block, min(latest, top.block + CURVE_AFTER * seconds))
    return range(top.block - CURVE_BEFORE * seconds, last + 1, seconds)


def _row(id: str, chain: Chain, blocks: Blocks, starts: range, series: Series) -> dict[str, Any]:
    top, flares = _highest(chain), sorted(chain, key=lambda flare: -flare.score)
    start, end = blocks.floor(min(flare.start for flare in chain)), chain[-1].block + blocks.seconds
    peaks = [node for flare in flares for node in flare.peaks]
    named = [node for node in (*peaks[:_LEADING_PEAKS], *top.nodes, *peaks) if node.kind != "phrase"]
    # An outlet also peaks when others credit its scoop. It is the news only if the headline names it.
    entities = _distinct([n for n in named if not n.is_outlet or n.label in top.headline] or peaks)[:_LISTED]
    phrases = _distinct(node for flare in flares for node in flare.nodes if node.kind == "phrase")[:_LISTED]
    curve = [series.get(block, (0.0, 0))[0] for block in starts]
    own = range(max(0, (start - starts[0]) // blocks.seconds), starts.index(top.block) + 1)
    properties = {
        "id": id,
        "headline": top.headline,
        "score": top.score,
        "entities": [node.label for node in entities],
        "phrases": [node.label for node in phrases],
        "block": blocks.name,
        "start": blocks.moment(start),
        "end": blocks.moment(end),
        "detected": blocks.moment(min(flare.detected for flare in chain)),
        "first_day": day_of(start),
        "last_day": day_of(end - 1),
        "curve_entity": top.peaks[0].label,
        "curve_labels": [blocks.label(block) for block in starts],
        "curve": curve,
        "curve_peak": max(own, key=curve.__getitem__),
        "node_labels": [node.label for node in top.nodes],
        "node_kinds": [node.kind for node in top.nodes],
        "node_weights": top.degrees,
        "edge_sources": [edge[0] for edge in top.edges],
        "edge_targets": [edge[1] for edge in top.edges],
        "edge_weights": [edge[2] for edge in top.edges],
        "flares": msgspec.json.encode(chain).decode(),
    }
    return {
        "properties": properties,
        "keys": list(dict.fromkeys(key for flare in flares for key in flare.articles)),
        "names": [node.name for node in _distinct([*entities, *peaks])],
    }


def _distinct(nodes: Iterable[Node]) -> list[Node]:
    firsts: dict[str, Node] = {}
    for node in nodes:
        firsts.setdefault(node.key.casefold(), node)
    return list(firsts.values())
