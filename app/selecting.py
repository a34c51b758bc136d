"""From the words and filters that a user gives to selections of articles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from newsloom.core.results import Period
from newsloom.core.selection import Filters, Scope, Selection
from newsloom.core.settings import Settings
from newsloom.language.spelling import unaliased

if TYPE_CHECKING:
    from newsloom.workspace import Workspace


def selections(settings: Settings, query: str | None, filters: Filters) -> list[Selection]:
    """The query with its filters, and the topic if there is one. An article must satisfy both."""
    refuse_unknown(filters, Filters)
    period = Period.of(filters.get("since"), filters.get("until"), settings.zone)
    entities, sources, languages = map(
        _several, (filters.get("entities"), filters.get("sources"), filters.get("languages"))
    )
    chosen = [Selection(query, period, entities, sources, languages)]
    if (topic := filters.get("topic")) is not None:
        chosen.append(settings.topic(topic).selection(period))
    return [
        replace(
            selection,
            entities=tuple(unaliased(name, settings.aliases) for name in selection.entities),
            languages=tuple(map(_language, selection.languages)),
        )
        for selection in chosen
    ]


def _language(typed: str) -> str:
    """As ingest would store it. A code spares loading the table of languages."""
    if len(typed) == 2:
        return typed
    from newsloom.ingest.clean import language_code

    return language_code(typed) or typed


def _several(names: str | Sequence[str] | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names or ())


def refuse_unknown(given: Mapping[str, object], known: type) -> None:
    """Python does not check keyword arguments against a TypedDict."""
    if unknown := given.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def scoped(workspace: "Workspace", scope: Scope, query: str | None = None) -> tuple[Period, list[str] | None]:
    """The period, and the keys of the articles that the topic and query match, if there is either."""
    refuse_unknown(scope, Scope)
    period, topic = workspace.period(scope.get("since"), scope.get("until")), scope.get("topic")
    return period, None if topic is None and query is None else workspace.matching(query, topic=topic)


def searchable(workspace: "Workspace", query: str | None, filters: Filters) -> list[Selection]:
    """As `selections`. If they name entities, names are merged first, or the newest would be missed."""
    chosen = selections(workspace.settings, query, filters)
    if any(selection.entities for selection in chosen):
        workspace.catch_up()
    return chosen
