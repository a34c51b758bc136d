"""Which date an entry's article gets."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from newsloom.core.articles import Article
from newsloom.core.results import to_day
from newsloom.ingest.feeds.ledger import Stored

_SUREST_FIRST = ("given", "page", "first_seen")


def dated(article: Article, stored: Stored | None, now: datetime, zone: ZoneInfo) -> Article:
    """The feed's date, else the page's, else first seen. Publishers redate what they edit; we do not."""
    published = article.published or now
    origin = article.date_origin if article.published else "first_seen"
    if stored and stored.day and stored.date_origin:
        theirs = (_SUREST_FIRST.index(stored.date_origin), stored.day)
        if theirs <= (_SUREST_FIRST.index(origin), to_day(published, zone)):
            published = stored.published if stored.published and stored.precision == "time" else stored.day
            origin = stored.date_origin
    return replace(article, published=published, date_origin=origin)
