"""An entry's page: fetching it, and telling the article from a consent page or a paywall."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from newsloom.core.articles import Article
from newsloom.core.errors import InputError
from newsloom.core.settings import Settings
from newsloom.ingest.clean import host_of
from newsloom.ingest.feeds.addresses import masked, public_link, secrets_in
from newsloom.ingest.feeds.client import Response
from newsloom.ingest.feeds.links import canonical_link
from newsloom.ingest.feeds.sightings import TELLING_WORDS, fingerprint, words
from newsloom.ingest.pages import read_page

WHOLE_TEXT_CHARS = 2000
WALL_CHARS = 3000
ON_TOPIC = 0.5
OFF_TOPIC = 0.2
_WALL_WORDS = re.compile(
    r"cookie|consent|privacy|subscri|javascript|captcha|sign in|log in|browser|personal data|"
    r"datenschutz|zustimm|abonn|suscri|订阅|登录|隐私",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Page:
    article: Article
    """Its `url` is where the redirects ended."""
    canonical: str | None

    @property
    def digest(self) -> str:
        return fingerprint(self.article.text)


def needs_page(listed: Article) -> bool:
    return len(listed.text) < WHOLE_TEXT_CHARS or listed.published is None


def page_of(response: Response, keys: set[str], settings: Settings) -> Page:
    kind = response.headers.get("Content-Type", "").lower()
    if "html" not in kind and not re.search(rb"(?i)<(!doctype )?html", response.body[:4096]):
        raise InputError("it is not a web page")
    keys = keys | secrets_in(response.url)
    article = read_page(response.body, settings, public_link(response.url, keys), response.charset)
    canonical = canonical_link(response)
    return Page(
        replace(article, text=masked(article.text, keys)), public_link(canonical, keys) if canonical else None
    )


def is_the_article(page: Article, listed: Article, *, repeated: bool) -> bool:
    """Whether a page is what its entry announced. `repeated` says that another link gave the same text."""
    announcement = f"{listed.title} {listed.text[:500]}"
    announced = _telling(announcement)
    found = _share(announced, page.text)
    if is_wall(page.text) and not (found >= ON_TOPIC and _WALL_WORDS.search(announcement)):
        return False
    if repeated:
        return len(announced) >= TELLING_WORDS and found >= ON_TOPIC
    same_title = _share(_telling(listed.title), page.title) >= ON_TOPIC
    return same_title or found >= OFF_TOPIC or len(announced) < TELLING_WORDS


def merged(listed: Article, page: Article | None) -> Article:
    """The feed's word on everything, and the page's where the feed said less."""
    if page is None:
        return listed
    # A link through a forwarding service says nothing about the outlet.
    forwarded = host_of(page.url) != host_of(listed.url)
    named = listed.source not in (None, host_of(listed.url))
    return replace(
        listed,
        title=listed.title or page.title,
        text=max(listed.text, page.text, key=len),
        published=listed.published or page.published,
        date_origin="given" if listed.published else "page",
        url=page.url if forwarded else listed.url,
        source=listed.source if named else page.source,
        columns={**page.columns, **listed.columns},
    )


def _telling(text: str) -> set[str]:
    """Short words are in every text, whatever its language."""
    return {word for word in words(text) if len(word) > 3 or not word.isascii()}


def _share(wanted: set[str], text: str) -> float:
    return len(wanted.intersection(words(text))) / (len(wanted) or 1)


def is_wall(text: str) -> bool:
    """Whether a text is a short notice that dwells on cookies, subscribing or logging in."""
    signs = Counter(sign.lower() for sign in _WALL_WORDS.findall(text))
    return len(text) < WALL_CHARS and len(signs) >= 2 and signs.total() * 300 > len(text)
