"""When two records are one article. docs/ingest.md states the rules."""

import hashlib
import json
import re
from dataclasses import dataclass
from datetime import date, datetime
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit
from zoneinfo import ZoneInfo

from newsloom.core.articles import Article
from newsloom.core.exports import exported_digest
from newsloom.core.limits import KEY_BYTES

_MIRROR_HOST = re.compile(r"^(?:www\d?|m|mobile|amp)\.(?=.*\.)")
_TRACKING = re.compile(
    r"utm_.*|at_(?:medium|campaign|format|link.*)|ns_(?:mchannel|source|campaign|linkname|fee)|mc_[ce]id|"
    r"fbclid|gclid|dclid|msclkid|yclid|igshid|_ga|ocid|cmpid|cmp|ncid|icid|ito|smid|smtyp|xtor|spm|wt\..*|"
    r"ref|ref_src|referrer|rss|feedtype|feedname|partner|emc|ftag|amp|outputtype",
    re.IGNORECASE,
)


def address_of(url: str | None) -> str | None:
    """A URL without what differs between links to one page. None if it names no page, as a home page's."""
    try:
        parts = urlsplit(url or "")
        port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    except ValueError:
        return None
    if not parts.hostname:
        return None
    path = unquote(parts.path, errors="backslashreplace").rstrip("/").removesuffix("/amp")
    pairs = parse_qsl(parts.query, keep_blank_values=True, errors="backslashreplace")
    kept = [(name, value) for name, value in pairs if not _is_tracking(name, value)]
    query = f"?{urlencode(sorted(kept))}" if kept else ""
    # Some sites route by the fragment.
    route = f"#{parts.fragment}" if parts.fragment.startswith(("/", "!")) else ""
    page = path + query + route
    address = _MIRROR_HOST.sub("", parts.hostname) + port + page
    return address if page and len(address.encode(errors="replace")) <= KEY_BYTES else None


def _is_tracking(name: str, value: str) -> bool:
    """Some sites number their articles with `ref`."""
    return bool(_TRACKING.fullmatch(name)) and not (name == "ref" and any(map(str.isdigit, value)))


@dataclass(frozen=True, slots=True)
class Record:
    """An article on its way into the graph."""

    article: Article
    input: str
    position: int
    sequence: int
    """Its number among all the records of this ingest."""
    address: str | None
    digest: str
    published: datetime | None
    day: date | None

    @classmethod
    def of(cls, article: Article, input: str, position: int, sequence: int, zone: ZoneInfo) -> "Record":
        address = article.address or address_of(article.url)
        published, day = _moment_and_day(article.published, zone)
        digest = exported_digest(article) or _digest(article, address)
        return cls(article, input, position, sequence, address, digest, published, day)

    @property
    def recency(self) -> tuple[float, int]:
        """Of two versions in one ingest, the later dated wins, and then the later read."""
        return self.published.timestamp() if self.published else float("-inf"), self.sequence


def _moment_and_day(published: date | None, zone: ZoneInfo) -> tuple[datetime | None, date | None]:
    if isinstance(published, datetime):
        return published, published.astimezone(zone).date()
    return datetime.combine(published, datetime.min.time(), zone) if published else None, published


def _digest(article: Article, address: str | None) -> str:
    published = None if article.date_origin == "first_seen" else article.published
    content = [
        article.id,
        article.title,
        article.text,
        published.timestamp() if isinstance(published, datetime) else published and published.isoformat(),
        address or article.url,
        article.source,
        article.lang,
        article.tags,
        sorted(article.columns.items()),
    ]
    return hashlib.blake2b(json.dumps(content, ensure_ascii=False).encode(), digest_size=12).hexdigest()
