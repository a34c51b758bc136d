"""From the address that a user gave to the feed that they meant."""

from contextlib import suppress

from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.settings import FeedSettings
from newsloom.ingest.feeds.addresses import shown
from newsloom.ingest.feeds.background import Background
from newsloom.ingest.feeds.client import Client
from newsloom.ingest.feeds.formats import NotAFeed, read_listing
from newsloom.ingest.feeds.links import feed_links
from newsloom.ingest.feeds.manners import Fetcher, redirected
from newsloom.ingest.feeds.parse import title_of

CANDIDATES = 5


def discover(url: URL, settings: FeedSettings) -> tuple[URL, str]:
    """The address and title of the feed at `url`, or of the first working one that the page there names."""
    try:
        with Background(_discover(url, settings)) as search:
            return search.result()
    except InputError as error:
        raise InputError(f"{shown(url)} cannot be added: {error}.") from None


async def _discover(url: URL, settings: FeedSettings) -> tuple[URL, str]:
    async with Client(settings) as client:
        fetcher = Fetcher(client, settings, {})
        page = await fetcher.get(url)
        with suppress(NotAFeed):
            return url, title_of(read_listing(page.body, page.charset))
        problem = (
            "it is not a feed, and its page names none. Give the address of the feed or news sitemap itself"
        )
        for link in feed_links(page)[:CANDIDATES]:
            candidate = redirected(page.url, str(link))
            try:
                feed = await fetcher.get(candidate)
                return candidate, title_of(read_listing(feed.body, feed.charset))
            except InputError as error:
                problem = f"its page names the feed {shown(candidate)}, but {error}"
        raise InputError(problem)
