"""What earlier polls saw, and so what each entry of this one is: new, edited, known or removed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import date, datetime, timedelta
from typing import Any

from newsloom.core.articles import DateOrigin
from newsloom.cypher.graph import Graph
from newsloom.ingest.feeds.fulltext import Page
from newsloom.ingest.feeds.matching import Memory, revealed_by_page
from newsloom.ingest.feeds.parse import Entry
from newsloom.ingest.feeds.sightings import Sighting, fingerprint, short_address, sightings_of, split_address

RECENT = 200
PAGE_TRIES = 3
GRACE = timedelta(days=90)
"""How long entries are kept past the retention, which the user may yet lengthen."""


@dataclass(frozen=True, slots=True)
class Stored:
    """The article at an address, as this poll found it."""

    length: int
    published: datetime | None
    day: date | None
    precision: str | None
    date_origin: DateOrigin | None


@dataclass(frozen=True, slots=True)
class Lead:
    """An entry, and the article that it is."""

    entry: Entry
    sighting: Sighting
    earlier: Sighting | None = None
    stored: Stored | None = None
    removed: bool = False

    @property
    def has_news(self) -> bool:
        """Whether the entry says anything that is not stored."""
        new, old = self.sighting, self.earlier
        if old is None or self.removed:
            return not self.removed
        if old.feed != new.feed:
            return self.stored is not None and len(self.entry.article.text) > 2 * self.stored.length + 200
        return new.digest != old.digest or bool(new.stamp and old.stamp and new.stamp != old.stamp)


class Ledger:
    """One poll's view. It is used from one thread at a time, so two feeds cannot both claim an article.

    With `revive`, removed articles count as never seen.
    """

    def __init__(self, graph: Graph, *, revive: bool) -> None:
        self._graph = graph
        self._revive = revive
        self._memory = Memory()
        self._stored: dict[str, Stored | None] = {}

    def identify(self, entries: list[Entry], feed: str, title: str) -> list[Lead]:
        listed = sightings_of(entries, feed, title)
        self._recall(feed, digests=[new.digest for new in listed])
        if not all(
            old and old.digest == new.digest
            for new, old in zip(listed, self._memory.match(listed), strict=True)
        ):
            self._recall(
                feed,
                guids=[new.guid for new in listed],
                paths=[new.path for new in listed],
                addresses=[new.link for new in listed],
                recent=max(RECENT, len(listed)),
            )
        matches = self._memory.match(listed)
        taken = {old.address for old in matches if old}
        leads = []
        for entry, new, old in zip(entries, listed, matches, strict=True):
            if old:
                leads.append(self._known(entry, new, old))
            elif not self._is_former_link(new, taken):
                leads.append(
                    Lead(entry, replace(new, address=self._new_address(entry, new), tries=PAGE_TRIES))
                )
            else:
                continue
            # An entry that is only a link may come to nothing, so it must not keep other feeds from trying.
            if entry.article.title or entry.article.text:
                self._memory.add(leads[-1].sighting)
        return leads

    def reconsider(self, lead: Lead, page: Page, listed: set[str]) -> Lead:
        """A new entry's page may show that it is a known article, or that it has a better address."""
        new = replace(lead.sighting, page=page.digest)
        final, canonical = short_address(page.article.url), short_address(page.canonical)
        if split_address(canonical)[1] != split_address(final)[1]:
            canonical = ""  # Sites name their front page, or the wire's original, as canonical.
        aliases = [alias for alias in (canonical, final) if alias and alias != new.link]
        self._memory.discard(new)
        if aliases:
            self._recall(new.feed, addresses=aliases)
        others = self._memory.sharing([*aliases, new.page])
        if old := next(
            (old for old in others if old.address not in listed and revealed_by_page(new, old, aliases)), None
        ):
            lead = self._known(lead.entry, new, old)
        elif aliases and split_address(aliases[0])[0] != new.host and not self._memory.sharing(aliases):
            lead = replace(lead, sighting=replace(new, address=aliases[0]))
        self._memory.add(lead.sighting)
        return lead

    def page_was_seen(self, sighting: Sighting, page: Page) -> bool:
        """Whether another of the feed's articles had the very same text."""
        others = self._memory.sharing([page.digest])
        return any(old.feed == sighting.feed and old.address != sighting.address for old in others)

    def _known(self, entry: Entry, new: Sighting, old: Sighting) -> Lead:
        stored = self._stored.get(old.address)
        removed = stored is None and old.address in self._stored
        lead = Lead(entry, replace(new, address=old.address, page=old.page), old, stored, removed)
        left = old.tries if old.feed == new.feed and not removed else 0
        return replace(lead, sighting=replace(lead.sighting, tries=PAGE_TRIES if lead.has_news else left))

    def _is_former_link(self, new: Sighting, taken: set[str]) -> bool:
        """The feed lists an article under its old slug as well as its new one."""
        current = self._memory.get(new.feed, new.link)
        return current is not None and new.link in taken and current.link not in ("", new.link)

    def _new_address(self, entry: Entry, new: Sighting) -> str:
        """It depends only on the feed, so that a poll which was killed arrives at the same address again."""
        own = (new.feed, new.digest, new.guid)
        choices = (new.link, f"entry:{fingerprint(*own)}", f"entry:{fingerprint(*own, entry.stamp)}")
        return next((choice for choice in choices if choice and not self._memory.holds(choice)), choices[-1])

    def _recall(self, feed: str, recent: int = 0, **traits: Iterable[str]) -> None:
        wanted = {
            name: sorted(filter(None, traits.get(name, ())))
            for name in ("digests", "guids", "paths", "addresses")
        }
        for row in self._graph.read("feeds/recall", feed=feed, recent=recent, **wanted):
            old = Sighting(**{field.name: row["entry"][field.name] for field in fields(Sighting)})
            if self._memory.get(old.feed, old.address) is None and (row["article"] or not self._revive):
                self._memory.add(old)
                self._stored[old.address] = row["article"] and Stored(**row["article"])


def remember(graph: Graph, leads: Sequence[Lead]) -> list[Lead]:
    """Save the entries that changed. Return those whose article another feed has yet to store."""
    changed = {_key(lead.sighting): lead for lead in leads if lead.sighting != lead.earlier}
    if not changed:
        return []
    (saved,) = graph.write("feeds/remember", rows=[_row(key, lead) for key, lead in changed.items()])
    return [changed[key] for key in saved["early"]]


def forget(graph: Graph, listed: Mapping[str, Sequence[Lead]], since: date) -> None:
    """Drop the entries that retention has left without a use, given all that some feeds now list.

    An entry outlives its article so that the article is not stored again. After it has left its feed that is
    no longer needed: should it return, its date has it passed over as older than `since`.
    """
    feeds = [
        {"name": name, "listed": [lead.sighting.address for lead in leads]}
        for name, leads in listed.items()
        if leads  # A feed that is suddenly empty is more likely broken.
    ]
    if feeds and since > date.min + GRACE:
        graph.write("feeds/forget", feeds=feeds, before=since - GRACE)


def _key(sighting: Sighting) -> str:
    return fingerprint(sighting.feed, sighting.address)


def _row(key: str, lead: Lead) -> dict[str, Any]:
    entry = {**asdict(lead.sighting), "key": key, "path": lead.sighting.path}
    return {"entry": entry, "position": lead.entry.position, "removed": lead.removed}
