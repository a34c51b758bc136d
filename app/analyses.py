"""The analyses, in the order in which they build on each other."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from inspect import signature
from pkgutil import resolve_name

import msgspec

from newsloom.core.errors import InputError
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.core.summaries import AnalysisSummary
from newsloom.cypher.changes import Changes, current_revision, is_behind, note_settings, pending
from newsloom.cypher.graph import Graph
from newsloom.language.glossary import glossary_digest
from newsloom.rulings import settle


@dataclass(frozen=True)
class Analysis:
    function: str
    """Named, not imported: a listing must not wait for torch."""
    needs: tuple[str, ...] = ()

    def update(self, graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
        function = resolve_name(f"newsloom.analytics.{self.function}")
        with_settings = {"settings": settings} if "settings" in signature(function).parameters else {}
        function(graph, changes, progress=progress, **with_settings)


GROUNDWORK = ("copies", "entities")
"""What every analysis needs, including those that work straight after an ingest."""

ANALYSES = {
    "copies": Analysis("copies:update_copies"),
    "entities": Analysis("entities:update_entities"),
    "crosslingual": Analysis("crosslingual.update:update_crosslingual", ("copies",)),
    "events": Analysis("events.update:update_events", (*GROUNDWORK, "crosslingual")),
    "bursts": Analysis("bursts.update:update_bursts", GROUNDWORK),
    "stories": Analysis("stories.update:update_stories", ("events",)),
    "forecasts": Analysis("forecasts.update:update_forecasts", GROUNDWORK),
    "keywords": Analysis("keywords.sweeping:update_keywords", ("events",)),
    "translations": Analysis("crosslingual.linking:update_translations", ("events",)),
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
        settings = settle(graph, settings, progress)
        if "translations" in names:
            graph.write("crosslingual/note_glossary", digest=glossary_digest(settings.keywords.dictionaries))
        revision = current_revision(graph)
        for name in names:
            changes = pending(graph, name, everything=rebuild and name in asked, revision=revision)
            if changes.outdated:
                ANALYSES[name].update(graph, changes, settings, progress)
                ran.append(name)
    return AnalysisSummary(tuple(ran))


def awaiting(graph: Graph, settings: Settings, only: Collection[str] | None = None) -> list[str]:
    """The analyses that have not seen the latest change to the articles or to their settings."""
    digest = _settings_digest(settings)
    return [name for name in ANALYSES if (only is None or name in only) and is_behind(graph, name, digest)]


def has_other_settings(graph: Graph, settings: Settings) -> bool:
    """Whether the graph was last analysed with settings that give other findings."""
    return graph.read("changes/revision")[0]["settings"] not in (None, _settings_digest(settings))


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
    return hashlib.sha256(
        msgspec.json.encode([settings.aliases, settings.bursts, settings.join_languages], order="sorted")
    ).hexdigest()
