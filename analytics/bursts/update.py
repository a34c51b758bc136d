"""Bring the stored bursts up to date with the days that changed."""

import hashlib
from collections.abc import Iterator
from datetime import date
from itertools import islice

import msgspec
from threadpoolctl import threadpool_limits

from newsloom.analytics.bursts.blocks import DAY, WEEK, Blocks, day_of, floor, midnight
from newsloom.analytics.bursts.chains import Chain, chain_flares, lull, name_chains
from newsloom.analytics.bursts.communities import communities
from newsloom.analytics.bursts.detection import PeakingBlock, history_seconds, peaking_blocks
from newsloom.analytics.bursts.flares import Flare, find_flares
from newsloom.analytics.bursts.keygraph import KeyGraph
from newsloom.analytics.bursts.leads import read_leads
from newsloom.analytics.bursts.rows import CURVE_AFTER, CURVE_BEFORE, burst_rows, unpack_flares
from newsloom.analytics.bursts.stream import Stream
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import Changes, mark_done
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.spelling import alias_table

_SPAN = 52 * WEEK
"""The most that is read at once."""
_BLOCKS_AT_ONCE = 200


def update_bursts(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    blocks = Blocks.suiting(graph, settings.bursts.block, settings.zone)
    method = _digest([settings.bursts, settings.aliases, settings.timezone, blocks.name])
    everything = changes.rebuild or graph.read("bursts/method")[0]["method"] != method
    days = _changed_days(graph, changes, everything)
    spans = _spans(list(days), blocks, history_seconds(blocks.seconds, settings.bursts))

    flares: list[Flare] = []
    # The matrices are tiny, so more threads would only wait for each other.
    with progress.task("Finding bursts", len(spans)) as advance, threadpool_limits(1):
        for span in spans:
            flares += _flares(graph, span, blocks, settings)
            advance(1)

    former = _former_bursts(graph, None if everything else spans, blocks)
    if not everything:
        flares += [
            f for chain in former.values() for f in chain if not any(f.block in span for span in spans)
        ]
    bursts = name_chains(chain_flares(flares, blocks.seconds), {} if changes.rebuild else former)
    rows = burst_rows(graph, bursts, blocks)

    def publish(transaction: Transaction) -> None:
        transaction.run("bursts/store", bursts=rows)
        transaction.run("bursts/delete", ids=[id for id in former if id not in bursts])
        transaction.run("bursts/link_events")
        transaction.run("alerts/forget")
        mark_done(transaction, "bursts", changes.revision)
        transaction.run("bursts/done", method=method, days=[list(day) for day in days.items()])

    with graph.lock("findings"):
        graph.transaction(publish)


def read_stream(graph: Graph, since: date, until: date, settings: Settings) -> Stream:
    rows = graph.read("bursts/stream", since=since, until=until, zone=settings.timezone)
    return Stream.of(rows, alias_table(settings.aliases))


def _changed_days(graph: Graph, changes: Changes, everything: bool) -> dict[date, str]:
    """Each with a digest of its articles. A new SAME_AS marks old days, but changes nothing read here."""
    rows = graph.read("bursts/days", days=changes.days, everything=everything)
    digests = ((row, _digest(sorted(row["articles"]))) for row in rows)
    return {row["day"]: digest for row, digest in digests if everything or digest != row["digest"]}


def _spans(days: list[date], blocks: Blocks, history: int) -> list[range]:
    """The times of the blocks that hold these days, or have one in their history."""
    spans: list[range] = []
    for time in sorted(map(midnight, days)):
        start, stop = blocks.floor(time), floor(time, WEEK) + WEEK + history
        if spans and start <= spans[-1].stop:
            start = spans.pop().start
        spans.append(range(start, stop))
    return [range(start, min(start + _SPAN, span.stop)) for span in spans for start in span[::_SPAN]]


def _flares(graph: Graph, span: range, blocks: Blocks, settings: Settings) -> Iterator[Flare]:
    since = floor(span.start, WEEK) - history_seconds(blocks.seconds, settings.bursts)
    stream = read_stream(graph, day_of(since), day_of(span.stop - 1), settings)
    peaking = peaking_blocks(stream, span.start, blocks.seconds, settings.bursts)
    while batch := list(islice(peaking, _BLOCKS_AT_ONCE)):
        yield from _describe(graph, stream, batch)


def _describe(graph: Graph, stream: Stream, batch: list[PeakingBlock]) -> Iterator[Flare]:
    keys = {stream.keys[article] for block in batch for peak in block.peaks for article in peak.articles}
    leads = read_leads(graph, keys)
    keygraphs = [KeyGraph.of(block, leads) for block in batch]
    found = communities(graph, [keygraph.weights() for keygraph in keygraphs])
    for keygraph, labels in zip(keygraphs, found, strict=True):
        yield from find_flares(keygraph, labels, leads)


def _former_bursts(graph: Graph, spans: list[range] | None, blocks: Blocks) -> dict[str, Chain]:
    """Those that a change in the spans can lengthen, cut or redraw; without spans, all."""
    before = max(lull(blocks.seconds), CURVE_AFTER * blocks.seconds) + DAY
    after = max(lull(blocks.seconds), CURVE_BEFORE * blocks.seconds) + DAY
    periods = None if spans is None else [[day_of(s.start - before), day_of(s.stop + after)] for s in spans]
    rows = graph.read("bursts/flares", periods=periods, whole_curve=CURVE_BEFORE + 1 + CURVE_AFTER)
    return {row["id"]: unpack_flares(row["flares"]) for row in rows}


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:16]
