"""A burst is the flares of one happening, block after block."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping

from newsloom.analytics.bursts.blocks import DAY
from newsloom.analytics.bursts.flares import Flare

Chain = list[Flare]
"""The earliest first."""

_LULL = 3 * DAY
"""A happening that flares again after a longer silence is news again."""
_TELLING = 5


def lull(seconds: int) -> int:
    """The most by which the starts of two blocks can differ for a flare of one to continue the other's."""
    return max(_LULL, seconds)


def chain_flares(flares: Iterable[Flare], seconds: int) -> list[Chain]:
    """Each flare joins the earlier one that it is most like, if any. No later flare can undo that."""
    chains: list[Chain] = []
    by_entity: defaultdict[str, list[tuple[Flare, Chain]]] = defaultdict(list)
    by_article: defaultdict[str, list[tuple[Flare, Chain]]] = defaultdict(list)
    for flare in sorted(flares, key=_order):
        indexes = [by_entity[key] for key in _telling(flare)] + [by_article[key] for key in flare.articles]
        for index in indexes:
            while index and flare.block - index[0][0].block > lull(seconds):
                del index[0]
        earlier = {id(other): (other, chain) for index in indexes for other, chain in index}
        alike = [(_likeness(flare, other), _order(other), chain) for other, chain in earlier.values()]
        likeness, _, chain = max(alike, key=lambda match: match[:2], default=(0, None, []))
        if likeness < 0.5:
            chain = []
            chains.append(chain)
        chain.append(flare)
        for index in indexes:
            index.append((flare, chain))
    return chains


def _order(flare: Flare) -> tuple[int, float, str]:
    return flare.block, -flare.score, flare.peaks[0].key


def _telling(flare: Flare) -> set[str]:
    """Its main peaks, and the entities at the heart of its KeyGraph."""
    return {node.key for node in flare.peaks[:_TELLING] + flare.nodes[:_TELLING] if node.kind != "phrase"}


def _likeness(later: Flare, earlier: Flare) -> float:
    """Half or more if they share half of their articles, or if what peaked then is central now."""
    shared = len(set(later.articles).intersection(earlier.articles))
    overlap = shared / min(len(later.articles), len(earlier.articles))
    if later.block == earlier.block:
        return 0
    peaked = {node.key for node in earlier.peaks}
    carried_on = later.peaks[0].key in peaked or earlier.peaks[0].key in _telling(later)
    return overlap + 0.5 * carried_on


def name_chains(chains: list[Chain], former: Mapping[str, Chain]) -> dict[str, Chain]:
    """Give each chain the id of the former burst whose first flare it has most of, or else one of its own."""
    holders = defaultdict(set)
    for id, chain in former.items():
        for key in chain[0].articles:
            holders[key].add(id)
    claims = []
    for number, chain in enumerate(chains):
        articles = {key for flare in chain for key in flare.articles}
        for id in {id for key in articles for id in holders.get(key, ())}:
            first = former[id][0]
            share = len(articles.intersection(first.articles)) / len(first.articles)
            claims.append((-share, _own_id(chain) != id, _order(first), number, id))
    inherited: dict[int, str] = {}
    named: dict[str, Chain] = {}
    for share, *_, number, id in sorted(claims):
        if -share >= 0.5 and number not in inherited and id not in named:
            inherited[number], named[id] = id, chains[number]
    for number, chain in enumerate(chains):
        if number not in inherited:
            id = _own_id(chain)
            while id in named:
                id = _hashed(id)
            named[id] = chain
    return named


def _own_id(chain: Chain) -> str:
    return _hashed(f"{chain[0].block} {chain[0].peaks[0].key}")


def _hashed(text: str) -> str:
    return "b" + hashlib.sha256(text.encode()).hexdigest()[:10]
