"""Following the links that a feed gives: to the sitemaps of an index, and to its entries' pages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from typing import TypeVar

from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.limits import SITEMAP_PARTS
from newsloom.core.settings import Settings
from newsloom.ingest.feeds.addresses import web_url
from newsloom.ingest.feeds.client import TimedOut
from newsloom.ingest.feeds.formats import Listing, read_listing
from newsloom.ingest.feeds.fulltext import Page, page_of
from newsloom.ingest.feeds.manners import Deferred, Fetcher

T = TypeVar("T")

FEEDS_AT_ONCE = 64  # That are fetching pages, which bounds the pages held in memory.

Pages = dict[int, Page | InputError]
"""By an entry's position, its page or why there is none."""

_log = logging.getLogger(__name__)


class Crawler:
    """`worker` is one thread. Slow work goes there, so that it does not use up the requests' time limits."""

    def __init__(self, fetcher: Fetcher, worker: Executor, settings: Settings) -> None:
        self._fetcher = fetcher
        self._worker = worker
        self._settings = settings
        self._busy = asyncio.Semaphore(FEEDS_AT_ONCE)

    def work(self, function: Callable[..., T], *arguments: object) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._worker, function, *arguments)

    async def sitemaps(self, names: list[str], index: URL) -> Listing:
        """The sitemaps that an index names, as one: its news sitemaps alone, where it has any."""
        links = [link for name in names if (link := web_url(name, index))]
        links = [link for link in links if "news" in link.path_qs.lower()] or links
        if len(links) > SITEMAP_PARTS:
            raise InputError(
                f"it names {len(links)} sitemaps, and the limit is {SITEMAP_PARTS}; give one of them"
            )
        parts = [await self.work(read_listing, (await self._fetcher.crawl(link)).body) for link in links]
        items = [item for part in parts for item in part.items]
        return Listing(items[0].source if items else "", items, damaged=any(part.damaged for part in parts))

    async def pages(self, links: Mapping[int, URL], keys: set[str]) -> Pages:
        """`links` are by position, and `keys` are the feed's, which no page's address may keep."""
        pages: Pages = {}
        hanging: set[URL] = set()
        queue = iter(links.items())

        async def take_turns() -> None:
            for position, link in queue:
                pages[position] = await self._page(link, keys, hanging)

        if links:
            async with self._busy:
                await asyncio.gather(*(take_turns() for _ in range(self._settings.feeds.per_host)))
        return pages

    async def _page(self, link: URL, keys: set[str], hanging: set[URL]) -> Page | InputError:
        if link.origin() in hanging:
            return Deferred("the site has stopped answering")
        try:
            return await self.work(page_of, await self._fetcher.crawl(link), keys, self._settings)
        except InputError as error:
            if isinstance(error, TimedOut):
                hanging.add(link.origin())
            return error
        except Exception:  # A page that trips the extractor costs only its full text.
            _log.debug("A page could not be read", exc_info=True)
            return InputError("the page could not be read")
