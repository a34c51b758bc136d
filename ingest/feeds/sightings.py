"""The traits by which an entry is known again. Words are hashed, so a removed article leaves no text."""

import hashlib
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from newsloom.ingest.feeds.parse import Entry
from newsloom.ingest.identity import address_of
from newsloom.language.spelling import UNSPACED

SUMMARY_WORDS = 60
TELLING_WORDS = 8
_WORD = re.compile(rf"(?=([{UNSPACED}]{{2}}))|([^\W_{UNSPACED}]+)")
_SHAREABLE = ("guid", "link", "summary", "time", "number", "stamp")


@dataclass(frozen=True, slots=True)
class Sighting:
    """An entry in one feed. A trait is empty where the entry lacks it, or shares it with another entry."""

    feed: str
    outlet: str
    """The feed's title, which stays when the feed is served under another host name."""
    digest: str
    guid: str
    link: str
    number: str
    """The article's number in its link, which outlasts a change of slug."""
    title: str
    summary: str
    time: str
    stamp: str
    title_words: list[int]
    summary_words: list[int]
    address: str = ""
    """The article that it is."""
    page: str = ""
    """The text that its page gave."""
    tries: int = 0
    """How many more times its page may be tried. Zero once that is settled."""

    @property
    def host(self) -> str:
        return split_address(self.link)[0]

    @property
    def path(self) -> str:
        return split_address(self.link)[1]


def short_address(url: str | None) -> str:
    """The address of a link, or an empty string."""
    return address_of(url) or ""


def split_address(address: str) -> tuple[str, str]:
    """The host, and all that follows it."""
    host = re.split(r"[/?#]", address, maxsplit=1)[0]
    return host, address.removeprefix(host)


def fingerprint(*parts: str) -> str:
    joined = "\0".join(parts).encode(errors="replace")
    return hashlib.blake2b(joined, digest_size=12).hexdigest() if any(parts) else ""


def words(text: str) -> list[str]:
    """Lower-case words, and pairs of characters in scripts that are written without spaces."""
    return [pair or word for pair, word in _WORD.findall(text.casefold())]


def without_repeats(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Keep the first of the entries that a feed lists more than once."""
    seen: set[tuple[object, ...]] = set()
    for entry in entries:
        article, link = entry.article, address_of(entry.article.url)
        if link and entry.link:
            place = (link, entry.link.fragment if not article.title else "", article.title)
            marks: set[tuple[object, ...]] = {(*place, article.text), (*place, entry.stamp, entry.guid)}
            if entry.guid and article.title and entry.guid != str(entry.link):
                marks.add((entry.guid, entry.link.path_qs, article.title))
        else:
            marks = {(article.title, article.text, entry.stamp)}
        if seen.isdisjoint(marks):
            yield entry
        seen |= marks


def sightings_of(entries: list[Entry], feed: str, title: str) -> list[Sighting]:
    sightings = [_sighting(entry, feed, title) for entry in entries]
    counts = Counter((trait, getattr(sighting, trait)) for sighting in sightings for trait in _SHAREABLE)
    blanks = [{trait: "" for trait in _SHAREABLE if counts[trait, getattr(s, trait)] > 1} for s in sightings]
    return [replace(sighting, **blank) for sighting, blank in zip(sightings, blanks, strict=True)]  # type: ignore[arg-type]


def _sighting(entry: Entry, feed: str, title: str) -> Sighting:
    article = entry.article
    link = short_address(article.url)
    summary_words = words(article.text[:2000])[:SUMMARY_WORDS]
    return Sighting(
        feed=feed,
        outlet=fingerprint(title),
        digest=fingerprint(link, article.title, article.text),
        guid=fingerprint(entry.guid),
        link=link,
        number=_number(link),
        title=fingerprint(article.title),
        summary=fingerprint(article.text) if len(summary_words) >= TELLING_WORDS else "",
        time=article.published.isoformat() if isinstance(article.published, datetime) else "",
        stamp=fingerprint(entry.stamp),
        title_words=_hashed(words(article.title)[:SUMMARY_WORDS]),
        summary_words=_hashed(summary_words),
    )


def _hashed(tokens: list[str]) -> list[int]:
    return sorted({zlib.crc32(token.encode()) for token in tokens})


def _number(link: str) -> str:
    tokens = re.findall(r"(?<![a-z0-9])[a-f0-9]{5,}(?![a-z0-9])", link.partition("/")[2].lower())
    return " ".join(token for token in tokens if len(re.findall(r"\d", token)) >= 5 and not _is_day(token))


def _is_day(token: str) -> bool:
    try:
        return 1990 < date.fromisoformat(f"{token}01" if len(token) == 6 else token).year < 2100
    except ValueError:
        return False
