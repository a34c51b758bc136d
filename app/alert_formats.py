"""An alert, and how a webhook and a feed reader get it. What articles wrote stays text in both."""

import html
import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import msgspec

from newsloom.reports.links import public_url

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MENTION = re.compile(r"@(?=(?:all|channel|everyone|here)\b)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Citation:
    id: str
    title: str
    source: str | None
    url: str | None

    def __post_init__(self) -> None:
        """An alert leaves the machine, so a subscriber's key in the link must stay behind."""
        object.__setattr__(self, "url", public_url(self.url))


@dataclass(frozen=True, slots=True)
class Alert:
    """A burst as it was when it was announced."""

    id: str
    headline: str
    score: float
    reason: str
    raised: datetime
    detected: datetime
    entities: list[str]
    phrases: list[str]
    article_count: int
    source_count: int
    articles: list[Citation]

    def details(self) -> list[str]:
        sources = f" from {self.source_count} sources" if self.source_count > 1 else ""
        cited = [
            " ".join(filter(None, ["•", a.source and f"{a.source}:", *a.title.split(), a.url]))
            for a in self.articles
        ]
        return [
            ", ".join(self.entities[:5] + self.phrases[:3]),
            f"{self.article_count} articles{sources}, score {self.score:.1f}: {self.reason}.",
            *cited,
        ]


def webhook_body(alert: Alert) -> bytes:
    """`text` is for Slack and its likes, and `burst` for programs."""
    text = html.escape("\n".join([f"Burst: {alert.headline}", *alert.details()]), quote=False)
    # Some receivers wake a whole channel at a bare @channel; a zero-width space stops that.
    text = _MENTION.sub("@\u200b", text)
    return msgspec.json.encode({"text": text, "mrkdwn": False, "unfurl_links": False, "burst": alert})


def atom_feed(alerts: Sequence[Alert], name: str) -> bytes:
    """A feed of alerts, which are given newest first. `name` tells it from other workspaces' feeds."""
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _describe(feed, name, "newsloom alerts", alerts[0].raised if alerts else datetime.fromtimestamp(0, UTC))
    SubElement(SubElement(feed, "author"), "name").text = "newsloom"
    for alert in alerts:
        entry = SubElement(feed, "entry")
        _describe(entry, f"newsloom:{alert.id}", alert.headline, alert.raised)
        if link := next(filter(None, (article.url for article in alert.articles)), None):
            SubElement(entry, "link", href=link)
        for entity in alert.entities:
            SubElement(entry, "category", term=entity)
        SubElement(entry, "content", type="text").text = "\n".join(alert.details())
    indent(feed)
    return _NOT_IN_XML.sub(
        "", f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(feed, "unicode")}\n'
    ).encode()


def _describe(element: Element, name: str, title: str, updated: datetime) -> None:
    SubElement(element, "id").text = uuid.uuid5(uuid.NAMESPACE_URL, name).urn
    SubElement(element, "title", type="text").text = title
    SubElement(element, "updated").text = updated.isoformat(timespec="seconds")
