"""The analyst's last word on events, articles and names: `workspace.corrections`."""

import re
import secrets
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from newsloom.analyses import analysed
from newsloom.core.corrections import Anchor, Correction, Kind, Ruling
from newsloom.core.errors import InputError
from newsloom.core.limits import TITLE_CHARS
from newsloom.core.results import Results
from newsloom.cypher.corrections import locate, read_rulings
from newsloom.cypher.graph import Row
from newsloom.ingest.clean import one_line
from newsloom.lookup import article_key, entity_names
from newsloom.rulings import add_rulings, return_ids, withdraw

if TYPE_CHECKING:
    from newsloom.intake import Location
    from newsloom.workspace import Workspace

_EVENT_ID = re.compile("e[0-9a-f]{12}")
_NAMES_SHOWN = 5


class _Manifest(msgspec.Struct):
    corrections: list[Ruling]


class Corrections:
    """Each one is stored in the graph, and the findings follow it before the call returns.

    An article is named by its id, key or URL, and an event by its id.
    """

    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    def merge_events(self, *events: str, note: str | None = None) -> Correction:
        """Make one event of several. An article named among them moves there, with its copies."""
        parts = {tuple(sorted(self._event_or_family(name))): name for name in events}
        if not any(set(part).isdisjoint(other) for part in parts for other in parts):
            raise InputError(
                "These are one event already. Name two different events, or an event and an article."
            )
        ids = tuple(name if _EVENT_ID.fullmatch(name) else "article" for name in parts.values())
        return self._make("merge-events", note, names=ids, parts=self._anchors(*parts))

    def split_event(self, event: str, *articles: str, note: str | None = None) -> Correction:
        """Take articles, with their copies, out of an event. Two or more make an event of their own."""
        keys = self._event(event)
        leaving: set[str] = set()
        for name in articles:
            family = self._family(name, keys)
            if set(family).isdisjoint(keys):
                raise InputError(f"The article {name!r} is not in the event {event}. Name one that is.")
            leaving.update(family)
        if not leaving or leaving.issuperset(keys):
            raise InputError(
                f"Every article of {event} would be on one side, since copies go with their original. "
                "Name some, but not all."
            )
        return self._make("split-event", note, parts=self._anchors(leaving, set(keys) - leaving))

    def rename_event(self, event: str, title: str, *, note: str | None = None) -> Correction:
        if not 0 < len(title := one_line(title)) <= TITLE_CHARS:
            raise InputError(f"A title has from 1 to {TITLE_CHARS:,} characters. Give one that does.")
        return self._make("rename-event", note, title=title, parts=self._anchors(self._event(event)))

    def exclude(self, *articles: str, note: str | None = None) -> Correction:
        """Keep articles out of everything, even if they are ingested again."""
        if not articles:
            raise InputError("Name at least one article to exclude.")
        return self._make("exclude", note, parts=self._anchors([self._key(name) for name in articles]))

    def merge_entities(self, name: str, *others: str, note: str | None = None) -> Correction:
        """Count the `others`, under all their names, as the entity called `name`."""
        (kept, family), *merged = map(self._entity, (name, *others))
        # The variants of an entity that keeps its name go on being found by themselves.
        families = [names for _, names in merged if names != family] + [family] * (kept != family[0])
        if not (others and families):
            raise InputError(f"These are all names of {kept!r} already. Name another entity.")
        names = dict.fromkeys([kept, *(name for names in families for name in names)])
        return self._make("merge-entities", note, names=tuple(names))

    def ignore_entity(self, name: str, *, note: str | None = None) -> Correction:
        """Keep an entity, under all its names, out of every analysis. Its articles stay."""
        return self._make("ignore-entity", note, names=tuple(self._entity(name)[1]))

    def list(self) -> Results[Correction]:
        """In the order in which they were made, which is the order in which they are applied."""
        return self._listed(read_rulings(self._workspace.graph.read))

    def undo(self, id: str) -> Correction:
        graph = self._workspace.graph
        with graph.lock("analysis"):
            found = [ruling for ruling in read_rulings(graph.read) if ruling.id == id]
            if not found:
                raise InputError(f"There is no correction {id!r}. `newsloom correct list` gives the ids.")
            (undone,) = self._listed(found)
            withdraw(graph, found[0])
            self._take_effect()
            if found[0].kind == "merge-events":
                return_ids(graph, found[0])
        return undone

    def load(self, manifest: "Location") -> Results[Correction]:
        """Make the corrections in an export's manifest that are not made yet, and return them."""
        try:
            rulings = msgspec.json.decode(
                Path(manifest).expanduser().read_bytes(), type=_Manifest
            ).corrections
        except (OSError, msgspec.DecodeError) as error:
            raise InputError(
                f"{manifest} cannot be read as a manifest ({error}). Name the .manifest.json of an export."
            ) from None
        self._workspace.create()
        graph = self._workspace.graph
        with graph.lock("analysis"):
            known = {ruling.id for ruling in read_rulings(graph.read)}
            return self._add([ruling for ruling in rulings if ruling.id not in known])

    def _make(self, kind: Kind, note: str | None, **what: Any) -> Correction:
        made = datetime.now(UTC).replace(microsecond=0)
        ruling = Ruling(f"c{secrets.token_hex(4)}", kind, made, one_line(note or "") or None, **what)
        return self._add([ruling])[0]

    def _add(self, rulings: Sequence[Ruling]) -> Results[Correction]:
        if rulings:
            with self._workspace.graph.lock("analysis"):
                add_rulings(self._workspace.graph, rulings)
                self._take_effect()
        return self._listed(rulings)

    def _take_effect(self) -> None:
        """An analysis first has the articles follow the corrections, even if there is no finding to renew."""
        self._workspace.analyze(analysed(self._workspace.graph))

    def _event(self, id: str) -> Sequence[str]:
        """The keys of its articles."""
        rows = self._workspace.graph.read("corrections/event_keys", id=self._workspace.event(id).id)
        return [row["key"] for row in rows]

    def _key(self, article: str, among: Sequence[str] = ()) -> str:
        return article_key(self._workspace.graph, article, among)

    def _event_or_family(self, name: str) -> Sequence[str]:
        return self._event(name) if _EVENT_ID.fullmatch(name) else self._family(name)

    def _family(self, article: str, among: Sequence[str] = ()) -> Sequence[str]:
        """The keys of an article's original and of all its copies."""
        (family,) = self._workspace.graph.read("corrections/family", key=self._key(article, among))
        if family["day"] is None:
            raise InputError(f"The article {article!r} has no date, so it can be in no event. Give it one.")
        return tuple(family["keys"])

    def _entity(self, typed: str) -> tuple[str, Sequence[str]]:
        self._workspace.catch_up()
        return entity_names(self._workspace.graph, typed)

    def _anchors(self, *parts: Iterable[str]) -> tuple[tuple[Anchor, ...], ...]:
        read = self._workspace.graph.read
        return tuple(
            tuple(map(Anchor.of, read("corrections/read_anchors", keys=list(keys), ids=[], days=[])))
            for keys in parts
        )

    def _listed(self, rulings: Sequence[Ruling]) -> Results[Correction]:
        graph = self._workspace.graph
        concerned = [r.parts[0] if r.kind == "split-event" else r.anchors for r in rulings]
        keys = locate(graph.read, (anchor for anchors in concerned for anchor in anchors))
        groups = [[key for anchor in anchors for key in keys[anchor.key]] for anchors in concerned]
        with graph.lock("findings"):
            subjects = graph.read("corrections/subjects", groups=groups)
        return Results[Correction](
            Correction(
                ruling.id,
                ruling.kind,
                ruling.made,
                _describe(ruling, subject),
                subject["event"] and subject["event"]["id"],
                [anchor.id or anchor.key for anchor in anchors],
                ruling.note,
            )
            for ruling, anchors, subject in zip(rulings, concerned, subjects, strict=True)
        )


def _describe(ruling: Ruling, subject: Row) -> str:
    """Headlines are looked up, not stored, so that none outlives its article."""
    title = f"“{subject['event']['title']}”" if subject["event"] else "no event"
    sizes = [len(part) for part in ruling.parts]
    match ruling.kind:
        case "merge-events":
            return f"{' + '.join(map(str, sizes))} articles are one event: {title}"
        case "split-event":
            return f"{sizes[0]} of {sum(sizes)} articles left their event, and are in {title}"
        case "rename-event":
            return f"The event is called “{ruling.title}”"
        case "exclude":
            first = f"“{subject['headline']}”" if subject["headline"] else "an article that is not stored"
            return f"Excluded {first}" + (f" and {sizes[0] - 1:,} more" if sizes[0] > 1 else "")
        case "merge-entities":
            return f"{ruling.names[0]} is also {_some(ruling.names[1:])}"
        case "ignore-entity":
            return f"Ignored {_some(ruling.names)}"


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
