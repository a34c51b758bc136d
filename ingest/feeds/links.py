"""What a web page's <link> tags name: its feeds, and its own address."""

from collections.abc import Iterator
from typing import Any

from lxml import etree
from yarl import URL

from newsloom.ingest.feeds.addresses import web_url
from newsloom.ingest.feeds.client import Response

_FEED_TYPES = ("application/rss+xml", "application/atom+xml", "application/feed+json", "application/rdf+xml")
_VAGUE_TYPES = ("application/json", "application/xml", "text/xml")


def feed_links(page: Response) -> list[URL]:
    """The feeds that a page names, likeliest first: comments last, and before them what may be no feed."""
    ranked = []
    for link, url in _links(page, "alternate"):
        kind = link.get("type", "").partition(";")[0].strip().lower()
        if kind in _FEED_TYPES + _VAGUE_TYPES:
            ranked.append((("/comments" in url.path, kind in _VAGUE_TYPES), url))
    return [url for _rank, url in sorted(ranked, key=lambda pair: pair[0])]


def canonical_link(page: Response) -> URL | None:
    return next((url for _link, url in _links(page, "canonical")), None)


def _links(page: Response, relation: str) -> Iterator[tuple[Any, URL]]:
    root = etree.fromstring(page.body, etree.HTMLParser()) if page.body.strip() else None
    if root is None:
        return
    base = web_url(root.xpath("string(//base/@href)"), page.url) or page.url
    for link in root.iterfind(".//link[@href]"):
        if relation in link.get("rel", "").lower().split() and (url := web_url(link.get("href"), base)):
            yield link, url
