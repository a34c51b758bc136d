"""The analyses, in the order in which they build on each other."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass

import msgspec

from newsloom.core.errors import InputError
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.core.summaries import AnalysisSummary
from newsloom.cypher.changes import Changes, current_revision, is_behind, note_settings, pending
from newsloom.cypher.graph import Graph


@dataclass(frozen=True)
class Analysis:
    update: Callable[[Graph, Changes, Settings, Progress], None]
    needs: tuple[str, ...] = ()


# Each imports its method only when it has work to do: a listing must not wait for torch.
def _copies(graph: Graph, changes: Changes, _settings: Settings, progress: Progress) -> None:
    from newsloom.analytics.copies import update_copies

    update_copies(graph, changes, progress)


def _entities(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    from newsloom.analytics.entities import update_entities

    update_entities(graph, changes, settings, progress)


def _events(graph: Graph, changes: Changes, _settings: Settings, progress: Progress) -> None:
    from newsloom.analytics.events.update import update_events

    update_events(graph, changes, progress)


ANALYSES = {
    "copies": Analysis(_copies),
    "entities": Analysis(_entities),
    "events": Analysis(_events, needs=("copies", "entities")),
}


def analyze(
    graph: Graph, settings: Settings, progress: Progress, only: Collection[str] | None, rebuild: bool
) -> AnalysisSummary:
    """Bring the analyses named, and those that they need, up to date."""
    asked = set(ANALYSES if only is None else only)
    ran: list[str] = []
    names = _with_needs(asked)
    with graph.lock("analysis"):
        note_settings(graph, _settings_digest(settings))
        revision = current_revision(graph)
        for name in names:
            changes = pending(graph, name, everything=rebuild and name in asked, revision=revision)
            if changes.outdated:
                ANALYSES[name].update(graph, changes, settings, progress)
                ran.append(name)
    return AnalysisSummary(tuple(ran))


def awaiting(graph: Graph, only: Collection[str] | None = None) -> list[str]:
    """The analyses that have not seen the latest change to the articles."""
    return [name for name in ANALYSES if (only is None or name in only) and is_behind(graph, name)]


def analysed(graph: Graph) -> list[str]:
    """The analyses that have findings in the graph."""
    return list(graph.read("changes/analysed")[0]["names"])


def _with_needs(asked: set[str]) -> list[str]:
    if unknown := sorted(asked - set(ANALYSES)):
        raise InputError(f"There is no analysis called {unknown[0]!r}. Choose from {', '.join(ANALYSES)}.")
    wanted = set(asked)
    for name in reversed(ANALYSES):
        if name in wanted:
            wanted.update(ANALYSES[name].needs)
    return [name for name in ANALYSES if name in wanted]


def _settings_digest(settings: Settings) -> str:
    return hashlib.sha256(msgspec.json.encode([settings.aliases], order="sorted")).hexdigest()
