"""An HTTP client for addresses that strangers wrote: guarded, capped in size and limited in time."""

import asyncio
import socket
import ssl
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Self

import aiohttp
import certifi
from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.limits import MIB, PAGE_BYTES
from newsloom.core.settings import FeedSettings
from newsloom.ingest.feeds.addresses import is_public

AGENT = "newsloom"
_PRIVATE = "it is a private address. To fetch from your own network, set allow_private = true under [feeds]"


class FetchError(InputError):
    """An address gave no usable answer. The message is the cause, and never holds the address."""


class Unavailable(FetchError):
    """A failure that may pass."""


class TimedOut(Unavailable):
    """The answer was not complete within the time limit."""


@dataclass(frozen=True, slots=True)
class Response:
    url: URL
    status: int
    headers: Mapping[str, str]
    charset: str | None
    body: bytes

    def check(self) -> Self:
        """Return the response, unless its status is a failure."""
        if 200 <= self.status < 300 or self.status == 304:
            return self
        passing = self.status >= 500 or self.status in (408, 429)
        raise (Unavailable if passing else FetchError)(f"the server answered HTTP {self.status}")


class Client:
    """Use as `async with Client(settings.feeds) as client`. It follows no redirect by itself."""

    def __init__(self, settings: FeedSettings) -> None:
        self._settings = settings
        self._proxies = urllib.request.getproxies()

    async def __aenter__(self) -> Self:
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())
        self._direct = _session(trust, guarded=not self._settings.allow_private)
        # The user's proxy is usually on a private address itself.
        self._proxied = _session(trust, guarded=False)
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self._direct.close()
        await self._proxied.close()

    async def request(
        self,
        method: str,
        url: URL,
        *,
        headers: Mapping[str, str] | None = None,
        body: bytes | None = None,
        seconds: float | None = None,
    ) -> Response:
        """Send one request and read all of the answer, or raise FetchError."""
        limit = self._settings.timeout_seconds
        try:
            async with asyncio.timeout(limit if seconds is None else seconds):
                proxy = await self._proxy_for(url)
                async with (self._proxied if proxy else self._direct).request(
                    method, url, headers=headers, data=body, proxy=proxy, allow_redirects=False
                ) as answer:
                    content = await _read_capped(answer) if answer.status < 300 else b""
                    return Response(url, answer.status, answer.headers, answer.charset, content)
        except TimeoutError:
            raise TimedOut(f"no complete answer within {limit:g} seconds") from None
        except (aiohttp.ClientError, OSError, ValueError) as error:
            # aiohttp's own messages quote the address, credentials included.
            raise _explain(error) from None

    async def _proxy_for(self, url: URL) -> str | None:
        proxy = self._proxies.get(url.scheme)
        if not proxy or urllib.request.proxy_bypass(url.host or ""):
            return None
        if not self._settings.allow_private:
            await _refuse_private_name(url)
        return proxy if "://" in proxy else f"http://{proxy}"


def _session(trust: ssl.SSLContext, *, guarded: bool) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(
        ssl=trust, limit=0, force_close=True, socket_factory=_public_socket if guarded else None
    )
    return aiohttp.ClientSession(
        connector=connector,
        headers={"User-Agent": f"{AGENT}/{version('newsloom')}"},
        timeout=aiohttp.ClientTimeout(),
        max_field_size=65536,  # News sites' Content-Security-Policy headers outgrow the default.
    )


def _public_socket(target: tuple[Any, ...]) -> socket.socket:
    """Check the very address that is about to be connected to, so no name or redirect can get round it."""
    family, kind, protocol, _name, address = target
    if not is_public(address[0]):
        raise OSError(_PRIVATE)
    return socket.socket(family, kind, protocol)


async def _refuse_private_name(url: URL) -> None:
    """A proxy makes the connection, so the most that can be checked is what the name means here."""
    try:
        targets = await asyncio.get_running_loop().getaddrinfo(url.raw_host, url.port)
    except socket.gaierror:
        return  # Behind a proxy, outside names often resolve only there.
    if not all(is_public(str(target[4][0])) for target in targets):
        raise OSError(_PRIVATE)


async def _read_capped(answer: aiohttp.ClientResponse) -> bytes:
    content = bytearray()
    async for chunk in answer.content.iter_chunked(2**16):
        content += chunk
        if len(content) > PAGE_BYTES:
            raise FetchError(f"the answer is larger than the limit of {PAGE_BYTES // MIB} MiB")
    return bytes(content)


def _explain(error: Exception) -> FetchError:
    if _PRIVATE in str(getattr(error, "os_error", error)):
        return FetchError(_PRIVATE)
    match error:
        case aiohttp.ClientSSLError():
            return FetchError("no secure connection could be made: the server's TLS or certificate is faulty")
        case aiohttp.ClientConnectorDNSError():
            return Unavailable("the host name was not found")
        case aiohttp.ClientConnectorError():
            return Unavailable("the server could not be reached")
        case ValueError():
            return FetchError("the address is malformed")
    return Unavailable("the answer was cut off or garbled")
