"""Fetching as a good guest does: a few requests to a host at a time, robots.txt and Retry-After."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

from protego import Protego
from yarl import URL

from newsloom.core.settings import FeedSettings
from newsloom.ingest.feeds.addresses import shown, web_url
from newsloom.ingest.feeds.client import AGENT, Client, FetchError, Response, Unavailable

CONNECTIONS = 100
REDIRECTS = 10
LONGEST_PAUSE = timedelta(days=7)
ROBOTS_BYTES = 512 * 1024  # RFC 9309 asks that at least 500 KiB be read.
LONGEST_CRAWL_WAIT = 30.0


class Deferred(Unavailable):
    """Nothing was sent, because the site has asked for time."""


class Fetcher:
    """`pauses` holds the time until which a feed's address, or a site's pages, must be left alone."""

    def __init__(self, client: Client, settings: FeedSettings, pauses: dict[str, datetime]) -> None:
        self._client = client
        self._seconds = settings.timeout_seconds
        self._pauses = pauses
        self._connections = asyncio.Semaphore(CONNECTIONS)
        self._hosts: dict[str | None, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(settings.per_host)
        )
        self._robots: dict[URL, asyncio.Task[Protego]] = {}
        self._first_turns: dict[URL, float] = {}
        self._next_turns: dict[URL, float] = {}

    async def get(self, url: URL, headers: Mapping[str, str] | None = None) -> Response:
        """Fetch an address that the user named. robots.txt governs only the links that we follow."""
        return await self._follow(url, headers, crawling=False)

    async def crawl(self, url: URL) -> Response:
        """Fetch a page that a feed links to."""
        return await self._follow(url, None, crawling=True)

    async def _follow(self, url: URL, headers: Mapping[str, str] | None, *, crawling: bool) -> Response:
        name, seconds = shown(url), self._seconds
        for _ in range(REDIRECTS + 1):
            if crawling:
                name = str(url.origin())
                self._respect_pause(name)
                await self._obey_robots(url)
            async with self._slot(url):
                self._respect_pause(name)
                started = time.monotonic()
                response = await self._client.request("GET", url, headers=headers, seconds=seconds)
                seconds -= time.monotonic() - started
                if until := retry_after(response, datetime.now(UTC)):
                    self._pauses[name] = until
            if response.status not in (301, 302, 303, 307, 308):
                return response.check()
            url = redirected(url, response.headers.get("Location", ""))
        raise FetchError(f"it redirects more than {REDIRECTS} times")

    def _respect_pause(self, name: str) -> None:
        if (until := self._pauses.get(name)) and until > datetime.now(UTC):
            raise Deferred(f"the server asked to be left alone until {until:%Y-%m-%d %H:%M:%S} UTC")

    @asynccontextmanager
    async def _slot(self, url: URL) -> AsyncIterator[None]:
        """Hold one of the host's places. A request that hangs gives it up early, to let the rest by."""
        host = self._hosts[url.host]
        await host.acquire()
        held = [host]

        def release() -> None:
            if held:
                held.pop().release()

        try:
            async with self._connections:
                asyncio.get_running_loop().call_later(self._seconds / 4, release)
                yield
        finally:
            release()

    async def _obey_robots(self, url: URL) -> None:
        origin = url.origin()
        if origin not in self._robots:
            self._robots[origin] = asyncio.create_task(self._read_robots(origin))
        rules = await self._robots[origin]
        if not rules.can_fetch(str(url.with_user(None)), AGENT):
            raise FetchError("robots.txt forbids it")
        if delay := rules.crawl_delay(AGENT):
            await self._await_turn(origin, delay)

    async def _read_robots(self, origin: URL) -> Protego:
        """As in RFC 9309: a missing file allows everything, and a failing server allows nothing yet."""
        address = origin / "robots.txt"
        try:
            response = await self.get(address)
        except Unavailable:
            if until := self._pauses.get(shown(address)):
                self._pauses[str(origin)] = until
            raise
        except FetchError:
            return Protego.parse("")
        return Protego.parse(response.body[:ROBOTS_BYTES].decode("utf-8-sig", "replace"))

    async def _await_turn(self, origin: URL, delay: float) -> None:
        """Space requests by the site's Crawl-delay, leaving to a later poll what would prolong this one."""
        now = time.monotonic()
        turn = max(now, self._next_turns.get(origin, now))
        if turn - self._first_turns.setdefault(origin, now) > LONGEST_CRAWL_WAIT and turn > now:
            raise Deferred(f"robots.txt asks for {delay:g} seconds between requests")
        self._next_turns[origin] = turn + delay
        await asyncio.sleep(turn - now)


def redirected(url: URL, location: str) -> URL:
    """Where a redirect leads. A password goes along only on the same server, and never from https to http."""
    target = web_url(location, url) if location else None
    if target is None:
        raise FetchError("it redirects to something other than an http(s) address")
    secured = target.host == url.host and (url.port, target.port, target.scheme) == (80, 443, "https")
    if url.user and not target.user and (secured or target.origin() == url.origin()):
        return target.with_user(url.user).with_password(url.password)
    return target


def retry_after(response: Response, now: datetime) -> datetime | None:
    """The time until which a 429 or 503 asks us to stay away."""
    if response.status not in (429, 503):
        return None
    value = response.headers.get("Retry-After", "").strip()
    with suppress(ValueError, OverflowError):
        if value.isdecimal():
            return now + timedelta(seconds=min(int(value), LONGEST_PAUSE.total_seconds()))
        until = parsedate_to_datetime(value)
        return min(until.replace(tzinfo=until.tzinfo or UTC).astimezone(UTC), now + LONGEST_PAUSE)
    return now + timedelta(minutes=1) if response.status == 429 else None
