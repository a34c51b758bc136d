"""Which addresses may be fetched, and how one is shown without its credentials."""

import hashlib
import ipaddress
import re
from functools import lru_cache

from yarl import URL

from newsloom.core.credentials import is_credential, may_be_credential
from newsloom.core.errors import InputError
from newsloom.core.limits import KEY_BYTES

_PIECES = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
_TOO_LONG = re.compile(r"[a-z]{14}|[A-Z]{14}|\d{11}")
"""For a word, a date or an id."""
_LONG_RUN, _DIGIT = re.compile(r"[A-Za-z\d]{12,}"), re.compile(r"\d")
_SHORTEST_KEY, _MANY_PIECES, _SHORT_PIECE = 8, 5, 3.5
_COMMON_VALUE = 5
"""Characters. So short a secret, such as 1, is also the value of other parameters."""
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
    return {value for name, value in url.query.items() if value and may_be_credential(name)}


def keys_in(*feed_urls: URL) -> set[str]:
    """The values in a feed's address that may be its subscriber's key, by their name or by their looks.

    Looks are reason enough to keep a value out of articles. They are not enough to hide it in the address
    itself, where it may as well say which channel the feed is of.
    """
    by_looks = {value for url in feed_urls for value in url.query.values() if _looks_like_a_key(value)}
    return by_looks.union(*map(secrets_in, feed_urls))


def _looks_like_a_key(value: str) -> bool:
    """Unlike "news01", "AsiaPacific", "20240304" and "com_content", which an article's link may need."""
    pieces = _PIECES.findall(value)
    is_jumbled = len(pieces) >= _MANY_PIECES and len("".join(pieces)) < _SHORT_PIECE * len(pieces)
    is_code = any(map(_DIGIT.search, _LONG_RUN.findall(value))) and len(pieces) > 2
    return len(value) >= _SHORTEST_KEY and (is_jumbled or is_code or _TOO_LONG.search(value) is not None)


def public_link(url: URL, keys: set[str]) -> str:
    """A link as an article may hold it, and so a report or an export that is passed on.

    A key that may instead say which page is meant is masked, not dropped, so that two pages stay two.
    """
    credentials = [name for name, value in url.query.items() if value in keys and is_credential(name)]
    return masked(str(url.with_user(None).without_query_params(*credentials)), keys)


def masked(text: str, keys: set[str]) -> str:
    """Hide the keys wherever one is a parameter's value, even in an address within another."""
    for key in sorted(keys, key=len, reverse=True):
        text = _as_value(key).sub(rf"\1{_mask(key)}", text)
    return text


@lru_cache(maxsize=1024)
def _as_value(key: str) -> re.Pattern[str]:
    """The key after an equals sign. The first group is what comes before it."""
    name = "" if len(key) > _COMMON_VALUE else "(?i:key|token)"
    spellings = "".join(map(_spellings, key))
    return re.compile(rf"({name}(?:=|%3[Dd])){spellings}(?![\w/]|%2[Ff])")


def _spellings(character: str) -> str:
    """A pattern for it as it is, or percent-encoded once or more. Each program encodes other characters."""
    encoded = "".join(f"%(?:25)*{byte:02x}" for byte in character.encode())
    plus = f"|{_spellings('+')}" if character == " " else ""
    return f"(?:{re.escape(character)}|(?i:{encoded}){plus})"


def without_secrets(url: URL) -> URL:
    """The address without its user name and password, or any parameter that may be a credential."""
    return url.with_user(None).without_query_params(*filter(may_be_credential, url.query))


def shown(url: URL) -> str:
    """The name by which an address is listed and logged."""
    url = url.with_user(None)
    if secrets := secrets_in(url):
        url = url.with_query([(name, _mask(v) if v in secrets else v) for name, v in url.query.items()])
    return str(url)


def _mask(secret: str) -> str:
    """A short hash keeps apart two addresses that differ in nothing else."""
    return f"hidden-{hashlib.sha256(secret.encode()).hexdigest()[:8]}"
