"""Raw values from a file, feed or page, made into a clean Article."""

import html
import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import lru_cache
from urllib.parse import urlsplit

from newsloom.core import limits
from newsloom.core.articles import Article, DateOrigin
from newsloom.core.errors import InputError

_BLOCKS = (
    "p div br hr li ul ol dl dt dd tr table h1 h2 h3 h4 h5 h6 blockquote pre section article header footer"
)
_INLINE = "a b i u em strong span font small sub sup code cite mark time td figure iframe body html"
# An opening tag alone proves nothing: wires write tickers as <P> and <BR>.
_MARKUP = re.compile(rf"(?i:</(?:{'|'.join(f'{_BLOCKS} {_INLINE}'.split())})>|<br ?/>|<img\s)|<br>|<p[ >]")
_BLOCK = re.compile(r"<(?:p|div|li|br)[\s/>]", re.I)
_NOT_PROSE = ("script", "style", "head", "noscript", "iframe", "svg", "figcaption", "aside")
# Only with its semicolon: html.unescape alone would also rewrite the "&copy=" of an address.
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)


def clean_article(
    *,
    title: str = "",
    text: str = "",
    published: datetime | date | None = None,
    date_origin: DateOrigin = "given",
    id: str | None = None,
    url: str | None = None,
    source: str | None = None,
    lang: str | None = None,
    tags: Iterable[str] = (),
    columns: Mapping[str, str] | None = None,
    address: str | None = None,
) -> Article:
    """Title and text may be HTML. Raises InputError if both are empty, or a field is past its limit."""
    url = one_line(url or "") or None
    article = Article(
        title=" ".join(plain_text(title).split()),
        text=plain_text(text),
        published=published,
        date_origin=date_origin,
        id=one_line(id or "") or None,
        url=url,
        source=source_name(source, url),
        lang=language_code(lang),
        tags=tuple(dict.fromkeys(filter(None, (one_line(_unescaped(tag)) for tag in tags)))),
        columns=_clean_columns(columns or {}),
        address=address,
    )
    if not (article.title or article.text):
        raise InputError("it has neither a title nor a text; give it one or remove it")
    _check_limits(article)
    return article


def plain_text(raw: str) -> str:
    """NFC text without markup or control characters, one paragraph a line."""
    return _paragraphs(_html_text(raw) if "<" in raw and _MARKUP.search(raw) else _unescaped(raw))


def one_line(raw: str) -> str:
    return " ".join(_visible(raw).split())


def source_name(source: str | None, url: str | None) -> str | None:
    """The outlet as given, else the host of the article's address."""
    return one_line(_unescaped(source or "")).removeprefix("www.") or host_of(url)


def host_of(url: str | None) -> str | None:
    try:
        host = urlsplit(url).hostname if url else None
    except ValueError:
        return None
    return host.removeprefix("www.") if host else None


@lru_cache(maxsize=1024)
def language_code(name: str | None) -> str | None:
    """The ISO 639-1 code for `en-GB`, `eng` or `English`; None where there is none, as for `und`."""
    word = re.search(r"[a-z]+", unicodedata.normalize("NFKC", name or "").lower())
    if not word:
        return None
    from iso639 import Lang, is_language

    spelling = word[0] if len(word[0]) <= 3 else word[0].title()
    if not is_language(spelling):
        return None
    language = Lang(spelling)
    return language.pt1 or (language.macro() or language).pt1 or None


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text) if "&" in text else text


def _visible(text: str) -> str:
    if _INVISIBLE.search(text):
        text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", text))
    return unicodedata.normalize("NFC", text)


def _paragraphs(text: str) -> str:
    # Most texts are clean already, and this is far quicker than splitting them into words.
    flat = text.replace("\n", " ")
    if flat.isprintable() and "  " not in flat:
        return unicodedata.normalize("NFC", text.strip())
    return "\n".join(" ".join(words) for line in _visible(text).splitlines() if (words := line.split()))


def _html_text(markup: str) -> str:
    import lxml.html
    from lxml import etree

    # Where no tag marks the paragraphs, the line ends still do.
    markup = one_line(markup) if _BLOCK.search(markup) else _paragraphs(markup)
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    root = lxml.html.document_fromstring(f"<html><body>{markup}".encode(), parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise InputError("its HTML is nested too deeply to be read; give it as plain text")
    etree.strip_elements(root, *_NOT_PROSE, with_tail=False)
    for element in root.iter(*_BLOCKS.split(), "td", "th"):
        gap = " " if element.tag in ("td", "th") else "\n"
        element.text = gap + _visible(element.text or "")
        element.tail = gap + _visible(element.tail or "")
    return str(root.text_content())


def _clean_columns(columns: Mapping[str, str]) -> dict[str, str]:
    cleaned = ((one_line(name).lower(), _paragraphs(value)) for name, value in columns.items())
    return dict(sorted((name, value) for name, value in cleaned if name and value))


def _check_limits(article: Article) -> None:
    keys = (article.id, article.url, article.source, article.address, *article.tags, *article.columns)
    longest_key = max((len(key.encode(errors="replace")) for key in keys if key), default=0)
    longest_column = max(map(len, article.columns.values()), default=0)
    for size, limit, what in (
        (len(article.text), limits.TEXT_CHARS, "characters of text"),
        (len(article.title), limits.TITLE_CHARS, "characters in its title"),
        (longest_key, limits.KEY_BYTES, "bytes in an id, URL, source, tag or column name"),
        (len(article.tags), limits.TAGS, "tags"),
        (len(article.columns), limits.COLUMNS, "other columns"),
        (longest_column, limits.COLUMN_CHARS, "characters in one column"),
    ):
        if size > limit:
            raise InputError(f"it has {size:,} {what}, and the limit is {limit:,}; shorten or split it")
