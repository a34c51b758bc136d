"""Lists of subscriptions in OPML."""

from collections.abc import Iterable
from dataclasses import dataclass

import listparser
from lxml import etree


@dataclass(frozen=True, slots=True)
class Outline:
    url: str
    title: str


def read_opml(content: bytes) -> list[Outline]:
    return [Outline(feed.url, feed.title) for feed in listparser.parse(content).feeds]


def write_opml(outlines: Iterable[Outline]) -> str:
    root = etree.Element("opml", version="2.0")
    etree.SubElement(etree.SubElement(root, "head"), "title").text = "newsloom feeds"
    body = etree.SubElement(root, "body")
    for outline in outlines:
        title = "".join(filter(str.isprintable, outline.title)) or outline.url
        etree.SubElement(body, "outline", type="rss", text=title, title=title, xmlUrl=outline.url)
    return str(etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True).decode())
