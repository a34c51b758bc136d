"""A workspace's subscriptions: `workspace.feeds`."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.limits import MIB, PAGE_BYTES
from newsloom.core.results import Results
from newsloom.core.summaries import IngestSummary
from newsloom.ingest.feeds.addresses import shown, typed_url, without_secrets

if TYPE_CHECKING:
    from newsloom.ingest.feeds.poll import PollSummary
    from newsloom.workspace import Workspace

Status = Literal["new", "ok", "failing", "silent"]

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Feed:
    address: str
    """Without its credentials."""
    title: str
    status: Status
    last_success: datetime | None
    last_new_article: datetime | None
    """When the newest article that it has given was published."""
    last_error: str | None
    """Why the latest poll failed."""
    next_poll: datetime | None
    """Set while its server has asked not to be polled."""
    last_failure: datetime | None
    """When a poll last failed, even if later ones have not."""


@dataclass(frozen=True, slots=True)
class ImportSummary:
    added: int
    already_there: int
    skipped: int


class Feeds:
    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    def add(self, address: str) -> Feed:
        """Subscribe to a feed or news sitemap, or to the feed that a site's page names."""
        from newsloom.ingest.feeds.discovery import discover

        url, title = discover(typed_url(address), self._workspace.settings.feeds)
        self._subscribe([(url, title)], last_success=datetime.now(UTC))
        return next(feed for feed in self.list() if feed.address == shown(url))

    def import_opml(self, path: str | os.PathLike[str]) -> ImportSummary:
        """Subscribe to every feed in a list. None is fetched before the next poll."""
        from newsloom.ingest.feeds.opml import read_opml

        outlines = read_opml(_read_list(Path(path)))
        feeds = []
        for outline in outlines:
            try:
                feeds.append((typed_url(outline.url), outline.title))
            except InputError as error:
                _log.warning("Skipped a feed: %s", error)
        if not feeds:
            raise InputError(f"{path} lists no feeds. Give an OPML file, as feed readers export it.")
        added = self._subscribe(feeds)
        return ImportSummary(added, len(feeds) - added, len(outlines) - len(feeds))

    def export_opml(self, *, credentials: bool = False) -> str:
        """The subscriptions as an OPML document. Passwords and tokens are left out unless asked for."""
        from newsloom.ingest.feeds.opml import Outline, write_opml

        outlines = []
        for feed in self._subscriptions():
            url = URL(feed["url"])
            if not credentials and feed["url"] != feed["address"]:
                _log.warning("%s is listed without its credentials.", feed["address"])
                url = without_secrets(url)
            outlines.append(Outline(str(url), feed["title"]))
        return write_opml(outlines)

    def list(self) -> Results[Feed]:
        silence = timedelta(days=self._workspace.settings.feeds.silent_days)
        return Results[Feed](
            _health(row["feed"], row["next_poll"], silence)
            for row in self._workspace.graph.read("feeds/list")
        )

    def remove(self, name: str) -> Feed:
        """Unsubscribe from the feed with this address or title. Its articles stay."""
        feeds = self.list()
        found = [feed for feed in feeds if name in (feed.address, feed.title)]
        if not found:
            name = shown(typed_url(name)) if "." in name or "/" in name else name
            found = [feed for feed in feeds if feed.address == name]
        if len(found) != 1:
            problem = f"{len(found)} feeds are" if found else "No feed is"
            raise InputError(f"{problem} called {name!r}. Give an address from `newsloom feeds list`.")
        self._workspace.graph.write("feeds/remove", address=found[0].address)
        return found[0]

    def poll(self, *, since: date | None = None) -> "PollSummary":
        """Store what is new in every feed, passing over entries published before `since`."""
        from newsloom.ingest.feeds.harvest import Target
        from newsloom.ingest.feeds.poll import poll

        workspace = self._workspace
        targets = [
            Target(URL(feed["url"]), feed.get("etag"), feed.get("modified")) for feed in self._subscriptions()
        ]
        return poll(workspace.graph, workspace.store, targets, workspace.settings, since)

    def fetch(self, urls: Iterable[str]) -> IngestSummary:
        """Store the articles of feeds, sitemaps or single pages once, without subscribing."""
        from newsloom.ingest.feeds.harvest import Target
        from newsloom.ingest.feeds.poll import poll

        workspace = self._workspace
        targets = [Target(url, subscribed=False) for url in dict.fromkeys(map(typed_url, urls))]
        workspace.create()
        return poll(workspace.graph, workspace.store, targets, workspace.settings).articles

    def _subscriptions(self) -> Sequence[dict[str, Any]]:
        return [row["feed"] for row in self._workspace.graph.read("feeds/list")]

    def _subscribe(self, feeds: Sequence[tuple[URL, str]], last_success: datetime | None = None) -> int:
        rows = [
            {"address": shown(url), "url": str(url), "title": title, "last_success": last_success}
            for url, title in feeds
        ]
        self._workspace.create()
        (result,) = self._workspace.graph.write("feeds/add", feeds=rows, now=datetime.now(UTC))
        return int(result["added"])


def _read_list(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(PAGE_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror}. Give the path of an OPML file."
        ) from error
    if len(content) > PAGE_BYTES:
        raise InputError(
            f"{path} is over the limit of {PAGE_BYTES // MIB} MiB for a list of feeds. Split it."
        )
    return content


def _health(feed: dict[str, Any], next_poll: datetime | None, silence: timedelta) -> Feed:
    success, article, error = feed.get("last_success"), feed.get("last_new_article"), feed.get("last_error")
    status: Status = "failing" if error else "new" if success is None else "ok"
    # Measured up to the last poll: a feed is not silent because nobody was listening.
    if status == "ok" and success - (article or feed["added"]) > silence:
        status = "silent"
    failure = feed.get("last_failure")
    return Feed(feed["address"], feed["title"], status, success, article, error, next_poll, failure)
