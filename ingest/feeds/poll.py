"""Polling many feeds at once, and storing each as soon as it is ready."""

import asyncio
import queue
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

from newsloom.core.articles import Input, Rejection
from newsloom.core.settings import Settings
from newsloom.core.summaries import IngestSummary
from newsloom.cypher.graph import Graph
from newsloom.ingest.feeds.background import Background
from newsloom.ingest.feeds.client import Client
from newsloom.ingest.feeds.harvest import Harvest, Harvester, Target
from newsloom.ingest.feeds.ledger import Lead, Ledger, forget, remember
from newsloom.ingest.feeds.manners import Fetcher

Store = Callable[[Iterable[Input]], IngestSummary]

LULL_SECONDS = 2
ROUND_ROWS = 2000


@dataclass(slots=True)
class PollSummary:
    """Of the `feeds`, some `failed`, and some were `waiting` out a Retry-After and were not asked."""

    articles: IngestSummary
    feeds: int = 0
    failed: int = 0
    waiting: int = 0


def poll(
    graph: Graph, store: Store, targets: Sequence[Target], settings: Settings, since: date | None = None
) -> PollSummary:
    """Entries published before `since` are passed over."""
    summary = PollSummary(IngestSummary(), feeds=len(targets))
    subscribed = all(target.subscribed for target in targets)
    ready: queue.Queue[Harvest | None] = queue.Queue()
    with graph.lock("feeds"):
        pauses = _exchange_pauses(graph, {})
        ledger = Ledger(graph, revive=not subscribed)
        early: list[Lead] = []
        with Background(_harvest_all(targets, ledger, pauses, settings, since, ready)) as fetching:
            arrivals = _Arrivals(ready)
            while arrivals.wait():
                done: list[Harvest] = []
                summary.articles += store(_inputs(arrivals.until_lull(), done, subscribed))
                # Only now is it safe to tell servers and later polls that we have these entries.
                early = remember(graph, [*early, *(lead for harvest in done for lead in harvest.leads)])
                _exchange_pauses(graph, dict(pauses))
                if subscribed:
                    graph.write("feeds/polled", rows=[_health(each) for each in done if not each.waiting])
                # An entry that a later `since` passed over may still be listed, and due at the next poll.
                if (oldest := settings.oldest_kept) and (since or date.min) <= oldest:
                    forget(graph, {each.name: each.leads for each in done if each.complete}, oldest)
                _count(summary, done)
            fetching.result()
    return summary


def _count(summary: PollSummary, done: Sequence[Harvest]) -> None:
    summary.articles.already_there += sum(harvest.known for harvest in done)
    summary.waiting += sum(harvest.waiting for harvest in done)
    summary.failed += sum(bool(harvest.error) and not harvest.waiting for harvest in done)


async def _harvest_all(
    targets: Sequence[Target],
    ledger: Ledger,
    pauses: dict[str, datetime],
    settings: Settings,
    since: date | None,
    ready: "queue.Queue[Harvest | None]",
) -> None:
    worker = ThreadPoolExecutor(1)
    try:
        async with Client(settings.feeds) as client:
            harvester = Harvester(Fetcher(client, settings.feeds, pauses), ledger, worker, settings, since)
            for finished in asyncio.as_completed(
                [asyncio.create_task(harvester.harvest(t)) for t in targets]
            ):
                ready.put(await finished)
    finally:
        worker.shutdown(wait=False, cancel_futures=True)
        ready.put(None)


class _Arrivals:
    """Hands harvests over in rounds, so that what is ready gets committed while slow feeds are still out."""

    def __init__(self, ready: "queue.Queue[Harvest | None]") -> None:
        self._ready = ready
        self._next: Harvest | None = None
        self._ended = False

    def wait(self) -> bool:
        while self._next is None and not self._ended:
            self._take()
        return self._next is not None

    def until_lull(self) -> Iterator[Harvest]:
        rows = 0
        while self._next is not None and rows < ROUND_ROWS:
            harvest, self._next = self._next, None
            rows += len(harvest.leads)
            yield harvest
            self._take()

    def _take(self) -> None:
        with suppress(queue.Empty):
            self._next = self._ready.get(timeout=LULL_SECONDS)
            self._ended = self._next is None


def _inputs(harvests: Iterable[Harvest], done: list[Harvest], subscribed: bool) -> Iterator[Input]:
    for harvest in harvests:
        done.append(harvest)
        if harvest.error is None:
            yield Input(harvest.name, harvest.rows)
        elif not (harvest.waiting and subscribed):
            yield Input(harvest.name, [Rejection(harvest.name, None, harvest.error)])


def _exchange_pauses(graph: Graph, pauses: dict[str, datetime]) -> dict[str, datetime]:
    return {row["key"]: row["until"] for row in graph.write("feeds/pauses", pauses=pauses)}


def _health(harvest: Harvest) -> dict[str, Any]:
    now = datetime.now(UTC)
    changes: dict[str, object] = {"last_error": harvest.error}
    if harvest.error is None:
        changes |= {"last_success": now, "etag": harvest.etag, "modified": harvest.modified}
    else:
        changes["last_failure"] = now
    if harvest.title:
        changes["title"] = harvest.title
    fresh = [lead for lead in harvest.leads if lead.earlier is None or lead.earlier.feed != harvest.name]
    moments = [min(_moment(lead.entry.article.published or now), now) for lead in fresh]
    return {"address": harvest.name, "changes": changes, "newest": max(moments, default=None)}


def _moment(published: date) -> datetime:
    return published if isinstance(published, datetime) else datetime.combine(published, time.min, UTC)
