"""Factiva's exports: XML, and HTML with or without its field codes."""

import re
from collections.abc import Iterator

import lxml.html
from lxml import etree

from newsloom.core.errors import InputError
from newsloom.ingest.clean import one_line
from newsloom.ingest.files.documents import unwrapped
from newsloom.ingest.files.file import File, Item, Record
from newsloom.ingest.pages import decode_page

_ELEMENTS = {
    "headline": "title", "publicationDate": "published", "sourceName": "source", "accessionNo": "id",
    "baseLanguage": "lang", "byline": "byline", "sectionName": "section", "publisherName": "published by",
    "wordCount": "word count", "copyright": "copyright", "edition": "edition", "pages": "page",
    "newsSubject": "subjects", "region": "regions", "company": "companies", "industry": "industries",
}  # fmt: skip
# ET is in the zone of whoever exported the file, which the file does not name, so it stays a column.
_CODES = {
    "HD": "title", "PD": "published", "SN": "source", "AN": "id", "BY": "byline", "SE": "section",
    "PUB": "published by", "WC": "word count", "CY": "copyright", "ED": "edition", "PG": "page",
    "NS": "subjects", "RE": "regions", "CO": "companies", "IN": "industries",
}  # fmt: skip
_DAY = re.compile(r"\d\d?\.? [\w .]{3,20} \d{4}|\w+ \d\d?, \d{4}|\d{4} ?年.{4,10}日")


def read(file: File) -> Iterator[Item]:
    records = _from_xml(file) if "<ppsarticle" in file.head_text().lower() else _from_html(file)
    number = 0
    for number, values in enumerate(records, 1):
        yield Record(number, values)
    if not number:
        raise InputError("no Factiva article was found in it; give another --format")


def _from_xml(file: File) -> Iterator[dict[str, object]]:
    with file.open() as stream:
        for _, article in etree.iterparse(stream, tag="{*}article", resolve_entities=False):
            values: dict[str, object] = {
                name: [one_line("".join(found.itertext())) for found in article.iterfind(f"{{*}}{tag}")]
                for tag, name in _ELEMENTS.items()
            }
            parts = (*article.iterfind("{*}leadParagraph"), *article.iterfind("{*}tailParagraphs"))
            yield values | {"text": "\n".join(map(_paragraphs, parts))}
            article.clear()


def _paragraphs(part: etree._Element) -> str:
    marked = [one_line("".join(paragraph.itertext())) for paragraph in part.iterfind("{*}paragraph")]
    return "\n".join(marked) or unwrapped("".join(part.itertext()))


def _from_html(file: File) -> Iterator[dict[str, object]]:
    markup = decode_page(file.content(), file.options.encoding).encode()
    page = lxml.html.document_fromstring(markup, lxml.html.HTMLParser(encoding="utf-8"))
    for article in page.find_class("article"):
        language = re.search(r"\b(\w\w)\w*Article\b", article.get("class"))
        if language:
            text = "\n".join(map(_words, article.find_class("articleParagraph")))
            yield {**(_coded(article) or _uncoded(article)), "text": text, "lang": language[1]}


def _coded(article: lxml.html.HtmlElement) -> dict[str, str]:
    cells = {_words(code): _words(code.getnext()) for code in article.find_class("index")}
    cells["AN"] = cells.get("AN", "").rpartition(" ")[2]
    return {
        _CODES.get(code, code): value
        for code, value in cells.items()
        if value and code not in ("LP", "TD", "LA")
    }


def _uncoded(article: lxml.html.HtmlElement) -> dict[str, str]:
    """The default layout has bare lines: title, byline, length, date, perhaps a time, source."""
    lines = [_words(line) for line in article.xpath("div[@id='hd']/following-sibling::div")]
    at = next((index for index, line in enumerate(lines) if _DAY.fullmatch(line)), len(lines))
    dated = [line for line in lines[at:] if not re.match(r"\d\d?:\d\d", line)]
    return dict(zip(("published", "source"), dated, strict=False)) | {
        "title": " ".join(map(_words, article.xpath("div[@id='hd']"))),
        "byline": "; ".join(map(_words, article.find_class("author"))),
        "section": " ".join(map(_words, article.xpath("div[@id='hd']/preceding-sibling::div"))),
    }


def _words(element: lxml.html.HtmlElement) -> str:
    return one_line(element.text_content())
