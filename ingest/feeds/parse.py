"""A feed's raw items, made into entries with clean articles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from yarl import URL

from newsloom.core.articles import Article, Rejection, Row
from newsloom.core.errors import InputError
from newsloom.core.settings import Settings
from newsloom.ingest.clean import clean_article, host_of, one_line, plain_text
from newsloom.ingest.dates import DateOrder, first_date, possible_orders, source_zone
from newsloom.ingest.feeds.addresses import masked, public_link, web_url
from newsloom.ingest.feeds.formats import Item, Listing, read_listing

BROKEN_OFF = "the feed breaks off, so its last entries may be missing"


@dataclass(frozen=True, slots=True)
class Entry:
    position: int
    guid: str
    link: URL | None
    """The page to fetch. Unlike the article's `url`, it may hold the feed's credentials."""
    stamp: str
    """Its dates as written: when they change, the page may have."""
    article: Article
    """What the feed itself says. A sitemap's may have neither title nor text."""


def read_feed_file(content: bytes, name: str, settings: Settings) -> Iterator[Row | Rejection]:
    """Read a saved RSS, Atom, JSON Feed or news sitemap file. Nothing is fetched."""
    try:
        listing = read_listing(content)
    except InputError as error:
        yield Rejection(name, None, str(error))
        return
    if listing.parts is not None or (
        listing.items and not any(item.title or item.text for item in listing.items)
    ):
        yield Rejection(name, None, "it lists only addresses; give its own address to have the pages fetched")
        return
    for entry in entries_of(listing, name, None, set(), settings):
        if isinstance(entry, Rejection):
            yield entry
        elif entry.article.title or entry.article.text:
            yield Row(entry.position, entry.article)
        else:
            yield Rejection(name, entry.position, "it has only a link, and neither a title nor a text")


def entries_of(
    listing: Listing, name: str, url: URL | None, keys: set[str], settings: Settings
) -> Iterator[Entry | Rejection]:
    """`url` is where the listing was fetched from, and `keys` are the secrets that it was fetched with."""
    base = url or web_url(listing.home)
    feed_names = (title_of(listing), base.host if base else None)
    order = _date_order(listing)
    for position, item in enumerate(listing.items, 1):
        link = web_url(item.link, base) if item.link.strip() else None
        address = public_link(link, keys) if link else None
        zone = source_zone(settings, item.source, host_of(address), *feed_names)
        # An unreadable date does not cost the entry, because the page or the poll can still date it.
        published = first_date((item.published, item.updated), zone, order)
        try:
            article = _article(item, masked(item.text, keys), address, published, host_of(str(base or "")))
        except InputError as error:
            yield Rejection(name, position, str(error))
        else:
            stamp = f"{item.published}{item.updated}{item.touched}"
            yield Entry(position, item.guid.strip(), link, stamp, article)
    if listing.damaged:
        yield Rejection(name, None, BROKEN_OFF)


def title_of(listing: Listing) -> str:
    return one_line(plain_text(listing.title[:500]))


def _article(
    item: Item, text: str, url: str | None, published: datetime | date | None, host: str | None
) -> Article:
    # A bare link gets its title from its page. Cleaning asks for one now, so it is lent one.
    is_bare = url and not (plain_text(item.title) or plain_text(text))
    # A feed's title names a section more often than an outlet, and its language is often a default.
    article = clean_article(
        title="untitled" if is_bare else item.title,
        text=text,
        published=published,
        url=url,
        source=item.source or host_of(url) or host,
        lang=item.lang,
        tags=item.tags,
        columns={"byline": item.byline},
    )
    return replace(article, title="") if is_bare else article


def _date_order(listing: Listing) -> DateOrder | None:
    """The one order, if there is one, in which all dates like 03/04/2024 can be read."""
    orders: set[DateOrder] = {"dmy", "mdy"}
    for item in listing.items:
        orders &= possible_orders(item.published or item.updated) or orders
    return orders.pop() if len(orders) == 1 else None
