"""Which addresses may be fetched, and how one is shown without its credentials."""

import hashlib
import ipaddress
import re
from urllib.parse import quote

from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.limits import KEY_BYTES

_SECRET_NAME = re.compile(
    r"token|secret|passw|credential|(^|[_.-]|api|access|feed|private)(key|auth|pass|pwd|sig|signature|jwt)$",
    re.IGNORECASE,
)
_SHORT_OR_NUMBER = re.compile(r".{0,5}|\d{1,10}")
_BETWEEN_WORDS = re.compile(r"[\s_.,:/+-]+")
_LONGEST_WORD = 13
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


def is_public(ip: str) -> bool:
    """Whether an IP address belongs to the internet at large, also when it is IPv4 wrapped in IPv6."""
    address = ipaddress.ip_address(ip)
    if isinstance(address, ipaddress.IPv6Address):
        if address in _NAT64:
            address = ipaddress.IPv4Address(address.packed[-4:])
        elif wrapped := address.ipv4_mapped or address.sixtofour:
            address = wrapped
        elif address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


def web_url(text: str, base: URL | None = None) -> URL | None:
    """The http(s) address that a link leads to, or None where it leads to none."""
    try:
        url = URL(text.strip()) if base is None else base.with_user(None).join(URL(text.strip()))
        return url if url.scheme in ("http", "https") and url.host else None
    except ValueError:
        return None


def typed_url(text: str) -> URL:
    """Read an address as people type it: `example.org`, `feed://…` or in full."""
    full = re.sub(r"^feed:(?=https?:)", "", text.strip(), flags=re.IGNORECASE)
    full = re.sub(r"^feed://", "http://", full, flags=re.IGNORECASE)
    url = web_url(full if "://" in full else f"https://{full}")
    if url is None or re.search(r"\s", url.host or ""):
        # What cannot be parsed cannot be masked, so the parts that may hold a secret are left out.
        harmless = text.rpartition("@")[2].partition("?")[0]
        raise InputError(f"{harmless!r} is not a web address. Give one that starts with http:// or https://.")
    if len(shown(url)) > KEY_BYTES:
        raise InputError(f"An address at {url.host} is over the limit of {KEY_BYTES:,} bytes. Shorten it.")
    return url.with_fragment(None)


def secrets_in(url: URL) -> set[str]:
    """The values of the query parameters that are named like credentials."""
    return {value for name, value in url.query.items() if value and _SECRET_NAME.search(name)}


def keys_in(*feed_urls: URL) -> set[str]:
    """The values in a feed's address that may be its subscriber's key, by their name or by their looks.

    Looks are reason enough to keep a value out of articles. They are not enough to hide it in the address
    itself, where it may as well say which channel the feed is of.
    """
    by_looks = {value for url in feed_urls for value in url.query.values() if _looks_like_a_key(value)}
    return by_looks.union(*map(secrets_in, feed_urls))


def _looks_like_a_key(value: str) -> bool:
    """Unlike "rss2", "20240304" and "com_content", which an article's link may need."""
    return not _SHORT_OR_NUMBER.fullmatch(value) and not all(map(_is_word, _BETWEEN_WORDS.split(value)))


def _is_word(text: str) -> bool:
    return not text or (text.isalpha() and text[1:] == text[1:].lower() and len(text) <= _LONGEST_WORD)


def public_link(url: URL, keys: set[str]) -> str:
    """A link as an article may hold it, and so a report or an export that is passed on."""
    return masked(str(without(url, keys)), keys)


def masked(text: str, keys: set[str]) -> str:
    """For addresses within a text or within another address, where no parameter can be taken out."""
    for key in sorted(filter(_looks_like_a_key, keys), key=len, reverse=True):
        spellings = "|".join(map(re.escape, (key, quote(key, safe=""))))
        text = re.sub(rf"(=|%3[Dd])(?:{spellings})(?![\w/]|%2[Ff])", r"\1hidden", text)
    return text


def without(url: URL, secrets: set[str]) -> URL:
    """The address without its user name and password, or any parameter that holds one of `secrets`."""
    url = url.with_user(None)
    kept = [(name, value) for name, value in url.query.items() if value not in secrets]
    return url if len(kept) == len(url.query) else url.with_query(kept)


def shown(url: URL) -> str:
    """The name by which an address is listed and logged. A short hash keeps two tokens' feeds apart."""
    url = url.with_user(None)
    if secrets := secrets_in(url):
        masks = {value: f"hidden-{hashlib.sha256(value.encode()).hexdigest()[:4]}" for value in secrets}
        url = url.with_query([(name, masks.get(value, value)) for name, value in url.query.items()])
    return str(url)
