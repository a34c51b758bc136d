"""RSS, Atom, JSON Feed and sitemaps, each read into the same raw items."""

import html
import io
import json
import re
import zlib
from dataclasses import dataclass, field, replace
from typing import Any

import feedparser
from lxml import etree

from newsloom.core.errors import InputError
from newsloom.core.limits import MIB, PAGE_BYTES

_SITEMAP = re.compile(rb"<(?:\w+:)?(urlset|sitemapindex)[\s>]")
_ENTITY = re.compile(rb"<!ENTITY\s[^\"']{0,200}(\"[^\"]*|'[^']*)")


class NotAFeed(InputError):
    def __init__(self) -> None:
        super().__init__("it is not an RSS, Atom or JSON feed, nor a sitemap")


@dataclass(frozen=True, slots=True)
class Item:
    """An entry as its feed wrote it. Title and text may be HTML."""

    guid: str = ""
    link: str = ""
    title: str = ""
    text: str = ""
    published: str = ""
    updated: str = ""
    """When it last changed, which stands in for a missing date of publication."""
    touched: str = ""
    """A sitemap's lastmod, which says only that the page is worth fetching again."""
    source: str = ""
    lang: str = ""
    byline: str = ""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Listing:
    title: str = ""
    items: list[Item] = field(default_factory=list)
    home: str = ""
    """The site's address, against which a file's relative links are resolved."""
    parts: list[str] | None = None
    """The sitemaps that a sitemap index names."""
    damaged: bool = False
    """The XML breaks off, so entries may be missing."""


def read_listing(content: bytes, charset: str | None = None) -> Listing:
    """`charset` is the one that the server declared. Raises NotAFeed, or InputError past a limit."""
    content = _unpacked(content)
    if content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{"):
        return _json_feed(content)
    _check_entities(content)
    listing = _sitemap(content) if _SITEMAP.search(content, 0, 4096) else _xml_feed(content, charset)
    # The last item of a feed that breaks off is a fragment, which must not replace the whole.
    return replace(listing, items=listing.items[:-1]) if listing.damaged else listing


def _unpacked(content: bytes) -> bytes:
    """Sitemaps are often served as .gz files rather than with a Content-Encoding."""
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        content = zlib.decompressobj(wbits=31).decompress(content, PAGE_BYTES + 1)
    except zlib.error:
        raise NotAFeed from None
    if len(content) > PAGE_BYTES:
        raise InputError(f"it unpacks to more than the limit of {PAGE_BYTES // MIB} MiB")
    return content


def _check_entities(content: bytes) -> None:
    """feedparser drops entities that nest, but expands a long one as often as it is named."""
    ascii_view = content.replace(b"\0", b"")  # Also for UTF-16 and UTF-32.
    longest = max(map(len, _ENTITY.findall(ascii_view)), default=0)
    if longest * ascii_view.count(b"&") > PAGE_BYTES:
        raise InputError(f"its XML entities could expand past the limit of {PAGE_BYTES // MIB} MiB")


def _xml_feed(content: bytes, charset: str | None) -> Listing:
    # A server's charset is often its default for everything, so the document's own word comes first.
    label = f"; charset={charset}" if charset and b"encoding=" not in content[:100] else ""
    try:
        parsed = feedparser.parse(
            io.BytesIO(content.lstrip(b" \t\r\n")),  # Given bytes, feedparser tries them as a file's name.
            response_headers={"content-type": f"application/xml{label}"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except (ValueError, OverflowError, LookupError, AssertionError) as error:
        raise InputError("its XML is too damaged to be read") from error
    if not parsed.get("version") and not (parsed.entries and b"<channel" in content):
        raise NotAFeed
    feed = parsed.feed
    closed = re.search(rb"(</(\w+:)?(rss|feed|RDF|channel)\s*>)", content.replace(b"\0", b""), re.IGNORECASE)
    return Listing(
        title=_word(feed, "title"),
        items=[_xml_item(entry) for entry in parsed.entries],
        home=_word(feed, "link"),
        damaged=bool(parsed.bozo and not closed),
    )


def _xml_item(entry: Any) -> Item:
    guid, link = _word(entry, "id"), entry.get("feedburner_origlink") or _word(entry, "link")
    if link == guid and not link.startswith(("http://", "https://", "/")):
        link = ""  # feedparser takes any GUID for a link when there is no other.
    texts = [_word(part, "value") for part in entry.get("content", ()) if _is_prose(_word(part, "type"))]
    return Item(
        guid=guid,
        link=link,
        title=_word(entry, "title"),
        text=max([*texts, _word(entry, "summary")], key=len),
        published=_word(entry, "published") or _word(entry, "created"),
        updated=_word(dict(entry), "updated"),  # The entry itself would answer with `published`.
        source=_word(entry.get("source"), "title"),
        byline=_word(entry, "author"),
        tags=tuple(tag.get("label") or tag.get("term") or "" for tag in entry.get("tags", ())),
    )


def _is_prose(media_type: str) -> bool:
    return media_type.startswith("text/") or "html" in media_type


def _json_feed(content: bytes) -> Listing:
    try:
        feed = json.loads(content)
    except (ValueError, RecursionError):
        raise NotAFeed from None
    if "jsonfeed" not in _word(feed, "version") or not isinstance(feed.get("items"), list):
        raise NotAFeed
    return Listing(
        _word(feed, "title"), [_json_item(item) for item in feed["items"]], _word(feed, "home_page_url")
    )


def _json_item(item: object) -> Item:
    if not isinstance(item, dict):
        return Item()
    authors = [_word(author, "name") for author in _list(item, "authors") or [item.get("author")]]
    return Item(
        guid=_word(item, "id"),
        link=_word(item, "url") or _word(item, "external_url"),
        title=_word(item, "title"),
        text=_word(item, "content_html")
        or html.escape(_word(item, "content_text") or _word(item, "summary")),
        published=_word(item, "date_published"),
        updated=_word(item, "date_modified"),
        lang=_word(item, "language"),
        byline=", ".join(filter(None, authors)),
        tags=tuple(tag for tag in _list(item, "tags") if isinstance(tag, str)),
    )


def _word(record: object, name: str) -> str:
    value = record.get(name) if isinstance(record, dict) else None
    return str(value) if isinstance(value, str | int | float) else ""


def _list(record: dict[str, object], name: str) -> list[object]:
    value = record.get(name)
    return value if isinstance(value, list) else []


def _sitemap(content: bytes) -> Listing:
    parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError:
        root = None
    if root is None:
        raise NotAFeed
    if str(root.tag).endswith("sitemapindex"):
        return Listing(parts=[_found(part, "loc") for part in root.iterfind("{*}sitemap")])
    items = [_sitemap_item(url) for url in root.iterfind("{*}url")]
    broken_off = any(error.type == etree.ErrorTypes.ERR_TAG_NOT_FINISHED for error in parser.error_log)
    return Listing(items[0].source if items else "", items, damaged=broken_off)


def _sitemap_item(url: Any) -> Item:
    return Item(
        link=_found(url, "loc"),
        title=_found(url, "news", "title"),
        published=_found(url, "news", "publication_date"),
        touched=_found(url, "lastmod"),
        source=_found(url, "news", "publication", "name"),
        lang=_found(url, "news", "publication", "language"),
        tags=tuple(_found(url, "news", "keywords").split(",")),
    )


def _found(element: Any, *path: str) -> str:
    return str(element.findtext("/".join(f"{{*}}{name}" for name in path), "")).strip()
