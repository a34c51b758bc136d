"""One feed's turn: fetch it, find what is new, fetch those pages, and make the rows to store."""

import logging
from collections import Counter
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime

from yarl import URL

from newsloom.core.articles import Rejection, Row
from newsloom.core.errors import DatabaseError, InputError
from newsloom.core.limits import SITEMAP_LINKS
from newsloom.core.results import to_day
from newsloom.core.settings import Settings
from newsloom.ingest.feeds.addresses import keys_in, shown
from newsloom.ingest.feeds.client import Response, Unavailable
from newsloom.ingest.feeds.crawling import Crawler, Pages
from newsloom.ingest.feeds.dating import dated
from newsloom.ingest.feeds.formats import Listing, NotAFeed, read_listing
from newsloom.ingest.feeds.fulltext import Page, is_the_article, is_wall, merged, needs_page, page_of
from newsloom.ingest.feeds.ledger import Lead, Ledger
from newsloom.ingest.feeds.links import feed_links
from newsloom.ingest.feeds.manners import Deferred, Fetcher
from newsloom.ingest.feeds.parse import entries_of, title_of
from newsloom.ingest.feeds.sightings import without_repeats

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Target:
    url: URL
    etag: str | None = None
    modified: str | None = None
    subscribed: bool = True
    """Otherwise it may also be a single article's page."""


@dataclass(slots=True)
class Harvest:
    name: str
    rows: list[Row | Rejection] = field(default_factory=list)
    leads: list[Lead] = field(default_factory=list)
    known: int = 0
    """Entries that needed no row."""
    complete: bool = False
    """The feed was read to its end, so an entry that is not among the leads has left it or expired."""
    title: str = ""
    error: str | None = None
    waiting: bool = False
    """The feed was not asked, because of its Retry-After."""
    etag: str | None = None
    modified: str | None = None


class Harvester:
    """`worker` is the one thread that parses and consults the ledger."""

    def __init__(
        self, fetcher: Fetcher, ledger: Ledger, worker: Executor, settings: Settings, since: date | None
    ) -> None:
        self._fetcher = fetcher
        self._crawler = Crawler(fetcher, worker, settings)
        self._work = self._crawler.work
        self._ledger = ledger
        self._settings = settings
        self._since = since

    async def harvest(self, target: Target) -> Harvest:
        """Whatever is wrong with a feed ends up in its `error`. Only the database's failure is raised."""
        harvest = Harvest(shown(target.url))
        try:
            await self._fill(harvest, target)
        except DatabaseError:
            raise
        except Deferred as pause:
            return Harvest(harvest.name, error=str(pause), waiting=True)
        except InputError as error:
            return Harvest(harvest.name, error=str(error))
        except Exception as error:  # A parser that trips over one feed must not stop the others.
            _log.debug("%s could not be read", harvest.name, exc_info=True)
            return Harvest(harvest.name, error=f"it could not be read ({type(error).__name__})")
        return harvest

    async def _fill(self, harvest: Harvest, target: Target) -> None:
        conditions = {"If-None-Match": target.etag, "If-Modified-Since": target.modified}
        response = await self._fetcher.get(
            target.url, {name: value for name, value in conditions.items() if value}
        )
        if response.status == 304:
            harvest.etag, harvest.modified = target.etag, target.modified
            return
        try:
            listing = await self._work(read_listing, response.body, response.charset)
        except NotAFeed:
            if target.subscribed:
                raise
            await self._fill_from_page(harvest, response)
            return
        await self._fill_from_listing(harvest, listing, response.url, keys_in(target.url, response.url))
        # Without validators the next poll gets the entries again, which it needs while a page is owed.
        # A sitemap index stays the same while its sitemaps change, so its validators are no use.
        is_owed = any(lead.sighting.tries for lead in harvest.leads)
        if harvest.complete and not is_owed and listing.parts is None:
            harvest.etag = _validator(response, "ETag")
            harvest.modified = _validator(response, "Last-Modified")

    async def _fill_from_listing(self, harvest: Harvest, listing: Listing, url: URL, keys: set[str]) -> None:
        if listing.parts is not None:
            listing = await self._crawler.sitemaps(listing.parts, url)
        if (bare := sum(not (item.title or item.text) for item in listing.items)) > SITEMAP_LINKS:
            raise InputError(
                f"it lists {bare:,} bare links, and the limit is {SITEMAP_LINKS:,}; use a news sitemap"
            )
        leads = await self._work(self._identify, harvest, listing, url, keys)
        wanted = (lead.entry for lead in leads if self._wants_page(lead))
        pages = await self._crawler.pages(
            {entry.position: entry.link for entry in wanted if entry.link}, keys
        )
        await self._work(self._settle, harvest, leads, pages)
        harvest.complete = not listing.damaged

    async def _fill_from_page(self, harvest: Harvest, response: Response) -> None:
        if response.url.path_qs == "/" and (feeds := await self._work(feed_links, response)):
            await self._fill(harvest, Target(feeds[0]))
            return
        page = await self._work(page_of, response, set(), self._settings)
        if is_wall(page.article.text):
            raise InputError("the page is a consent or subscription notice, not an article")
        harvest.rows.append(Row(1, page.article))

    def _identify(self, harvest: Harvest, listing: Listing, url: URL, keys: set[str]) -> list[Lead]:
        harvest.title = title_of(listing)
        entries = []
        for entry in entries_of(listing, harvest.name, url, keys, self._settings):
            if isinstance(entry, Rejection):
                harvest.rows.append(entry)
            elif not self._is_expired(entry.article.published):
                entries.append(entry)
        distinct = list(without_repeats(entries))
        leads = self._ledger.identify(distinct, harvest.name, harvest.title)
        harvest.known = len(entries) - len(leads)
        return leads

    def _is_expired(self, published: date | None) -> bool:
        return bool(published and self._since and to_day(published, self._settings.zone) < self._since)

    def _wants_page(self, lead: Lead) -> bool:
        listed = lead.entry.article
        wanted = needs_page(listed) if self._settings.feeds.full_text else not (listed.title or listed.text)
        return wanted and bool(lead.sighting.link and lead.sighting.tries)

    def _settle(self, harvest: Harvest, leads: list[Lead], pages: Pages) -> None:
        texts = Counter(page.digest for page in pages.values() if isinstance(page, Page))
        listed = {lead.sighting.address for lead in leads}
        lost = Counter(str(page) for page in pages.values() if isinstance(page, InputError))
        for lead in leads:
            outcome, page = pages.get(lead.entry.position), None
            if isinstance(outcome, Page):
                repeated = texts[outcome.digest] > 1 or self._ledger.page_was_seen(lead.sighting, outcome)
                if is_the_article(outcome.article, lead.entry.article, repeated=repeated):
                    page = outcome
                else:
                    lost["the page is a notice, not the article"] += 1
            known = self._ledger.reconsider(lead, page, listed) if page and lead.earlier is None else lead
            self._add(harvest, _after_trying(known, outcome), page, outcome)
        if lost:
            cause = lost.most_common(1)[0][0]
            _log.warning(
                "%s: no full text for %d of %d entries: %s.", harvest.name, lost.total(), len(pages), cause
            )

    def _add(
        self, harvest: Harvest, lead: Lead, page: Page | None, outcome: Page | InputError | None
    ) -> None:
        position = lead.entry.position
        article = merged(lead.entry.article, page.article if page else None)
        late_text = page and lead.earlier and lead.earlier.feed == harvest.name and not lead.removed
        harvest.leads.append(lead)
        if not (lead.has_news or late_text):
            harvest.known += 1
        elif article.title or article.text:
            article = dated(article, lead.stored, datetime.now(UTC), self._settings.zone)
            harvest.rows.append(Row(position, replace(article, address=lead.sighting.address)))
        else:
            cause = outcome if isinstance(outcome, InputError) else "it holds no article"
            harvest.rows.append(
                Rejection(harvest.name, position, f"it has only a link, and that failed: {cause}")
            )


def _after_trying(lead: Lead, outcome: Page | InputError | None) -> Lead:
    """A page that failed for now gets more tries. Waiting on the site's request uses none of them up."""
    if isinstance(outcome, Deferred):
        return lead
    tries = lead.sighting.tries - 1 if isinstance(outcome, Unavailable) else 0
    page = outcome.digest if isinstance(outcome, Page) else lead.sighting.page
    return replace(lead, sighting=replace(lead.sighting, tries=tries, page=page))


def _validator(response: Response, name: str) -> str | None:
    value = response.headers.get(name, "")
    return value if value.isascii() and value.isprintable() and 0 < len(value) < 1000 else None
