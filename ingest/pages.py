"""The article in a web page."""

from newsloom.core import limits
from newsloom.core.articles import Article
from newsloom.core.errors import InputError
from newsloom.core.settings import Settings
from newsloom.ingest.clean import clean_article, host_of
from newsloom.ingest.dates import parse_date, source_zone


def read_page(
    content: bytes, settings: Settings, url: str | None = None, charset: str | None = None
) -> Article:
    """`charset` is the one that the server declared. Raises InputError for a page that holds no article."""
    import trafilatura

    if len(content) > limits.PAGE_BYTES:
        raise InputError(f"the page is over the limit of {limits.PAGE_BYTES // limits.MIB} MiB")
    page = trafilatura.bare_extraction(
        decode_page(content, charset), url=url, with_metadata=True, include_comments=False
    )
    if not isinstance(page, trafilatura.settings.Document) or not page.text:
        raise InputError("no article was found in the page")
    url = url or page.url
    return clean_article(
        title=page.title or "",
        text=page.text,
        published=parse_date(page.date, source_zone(settings, host_of(url))),
        date_origin="page",
        url=url,
        columns={"byline": page.author or ""},
    )


def decode_page(content: bytes, charset: str | None = None) -> str:
    """Decodes as a browser does, which reads gb2312 as GBK and Latin-1 as Windows-1252."""
    from charset_normalizer import detect
    from w3lib.encoding import html_to_unicode

    # A page that was saved as UTF-8 keeps its old label.
    if not content.isascii() and "\ufffd" not in content.decode(errors="replace"):
        charset = "utf-8"
    header = f"text/html; charset={charset}" if charset else None
    return html_to_unicode(header, content, auto_detect_fun=lambda raw: detect(raw)["encoding"])[1]
