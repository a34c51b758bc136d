"""Which addresses may be fetched, and how one is shown without its credentials."""

import hashlib
import ipaddress
import re

from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.limits import KEY_BYTES

_SECRET_NAME = re.compile(
    r"token|secret|passw|credential|(^|[_.-]|api|access|feed|private)(key|auth|pass|pwd|sig|signature|jwt)$",
    re.IGNORECASE,
)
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
