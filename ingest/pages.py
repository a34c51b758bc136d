"""The article in a web page."""

import re
import warnings
from typing import TYPE_CHECKING

from newsloom.core import limits
from newsloom.core.articles import Article
from newsloom.core.errors import InputError
from newsloom.core.settings import Settings
from newsloom.ingest.clean import clean_article, host_of, one_line
from newsloom.ingest.dates import first_date, source_zone

if TYPE_CHECKING:
    from lxml.html import HtmlElement

# Importing trafilatura warns of a proxy library that only its own downloader would use.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")

_PUBLISHED = (
    "//meta[@property='article:published_time' or @name='article:published_time' "
    "or @itemprop='datePublished']/@content"
)
_LINKED_DATA = "//script[@type='application/ld+json']/text()"
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
# Without the extensive search, which makes a date of any year in the page, such as its copyright's.
_DATE_SEARCH = {"original_date": True, "extensive_search": False}


def read_page(
    content: bytes, settings: Settings, url: str | None = None, charset: str | None = None
) -> Article:
    """`charset` is the one that the server declared. Raises InputError for a page that holds no article."""
    from trafilatura import bare_extraction, load_html
    from trafilatura.settings import Document

    if len(content) > limits.PAGE_BYTES:
        raise InputError(
            f"the page is over the limit of {limits.PAGE_BYTES // limits.MIB} MiB; save its text alone"
        )
    tree = load_html(decode_page(content, charset))
    if tree is None:
        raise InputError("it is not a web page; check the file or the address")
    # Read before the extraction, which prunes the tree.
    headings = [one_line(heading.text_content()) for heading in tree.iter("h1")]
    stated_dates = _stated_dates(tree)
    page = bare_extraction(
        tree, url=url, with_metadata=True, include_comments=False, date_extraction_params=dict(_DATE_SEARCH)
    )
    if not isinstance(page, Document) or not page.text:
        raise InputError("no article was found in the page; save the article's own page")
    url = url or page.url
    title = _headline(one_line(page.title or ""), headings)
    first, _, rest = page.text.partition("\n")
    return clean_article(
        title=title,
        text=rest if one_line(first) in (title, *headings) else page.text,
        published=first_date([*stated_dates, page.date], source_zone(settings, host_of(url), page.sitename)),
        date_origin="page",
        url=url,
        columns={"byline": page.author or "", "section": "; ".join(page.categories or ())},
    )


def decode_page(content: bytes, charset: str | None = None) -> str:
    """Decodes as a browser does, except that a page which was saved as UTF-8 may keep its old label."""
    from w3lib.encoding import html_to_unicode

    if not content.isascii() and content.decode(errors="ignore").encode() == content:
        charset = "utf-8"
    return html_to_unicode(f"text/html; charset={charset}" if charset else None, content)[1]


def _headline(title: str, headings: list[str]) -> str:
    """A page's title is often its heading with the site's name added."""
    letters = title.replace(" ", "")
    within = [each for each in headings if each.replace(" ", "") in letters and len(each) > len(title) / 3]
    if within:
        return max(within, key=len)
    return headings[0] if len(headings) == 1 and " | " in title and len(headings[0].split()) > 3 else title


def _stated_dates(tree: "HtmlElement") -> list[str]:
    """The publisher's own timestamps, since trafilatura gives only a day."""
    return [*tree.xpath(_PUBLISHED), *_LINKED_DATE.findall(" ".join(tree.xpath(_LINKED_DATA)))]
