"""What the articles stress: `workspace.keywords`."""

from typing import TYPE_CHECKING, Unpack

from newsloom.core.errors import InputError
from newsloom.core.keywords import TOP, TOP_PER_ARTICLE, ArticleKeywords, Keyword, Side
from newsloom.core.results import Period, Results
from newsloom.core.selection import Filters, Scope

if TYPE_CHECKING:
    from newsloom.analytics.keywords.finder import Finder
    from newsloom.analytics.vectors import Floats
    from newsloom.workspace import Workspace

SEARCH_ARTICLES = 100
"""So many of the matching articles are read, in each language."""
_MOST_VECTORS = 50_000


class Keywords:
    """Every method but `event` works straight after an ingest. `top` counts for each language."""

    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace
        self._vectors: dict[str, Floats] = {}

    def event(self, id: str, top: int = TOP) -> Results[Keyword]:
        """An event's keywords. They are also stored, with the hyperedges that explain them."""
        from newsloom.analytics.keywords.events import event_keywords

        return Results[Keyword](event_keywords(self._finder(top), self._workspace.event(id).id, top))

    def search(
        self, query: str | None = None, *, top: int = TOP, **filters: Unpack[Filters]
    ) -> Results[Keyword]:
        """The keywords of the articles that match, taken together."""
        workspace, finder = self._workspace, self._finder(top)
        workspace.catch_up()
        keys = workspace.matching(query, **filters)
        languages = workspace.graph.read("keywords/sample", keys=keys, ranked=query is not None)
        with workspace.progress.task("Finding keywords"):
            presses = finder.read(finder.sample(languages, SEARCH_ARTICLES))
            choices = finder.extract(presses, top)[0] if presses else []
        return Results[Keyword](choice.keyword for choice in choices)

    def per_article(
        self,
        query: str | None = None,
        *,
        top: int = TOP_PER_ARTICLE,
        limit: int | None = None,
        **filters: Unpack[Filters],
    ) -> Results[ArticleKeywords]:
        """The keywords of each article that matches."""
        keys = self._workspace.matching(query, **filters)[:limit]
        return Results[ArticleKeywords](self._finder(top).per_article(keys, top))

    def compare(
        self, one: str, other: str, query: str | None = None, *, top: int = TOP, **scope: Unpack[Scope]
    ) -> Results[Side]:
        """What each of two groups says more than the other, and the events that only it covered.

        A group is one of the settings, or sources or language codes with commas between them.
        """
        from newsloom.analytics.keywords.comparison import Group, compare, group_filters

        workspace, finder = self._workspace, self._finder(top)
        filters = [group_filters(workspace.graph, name, workspace.settings.groups) for name in (one, other)]
        workspace.catch_up(["events"])
        matching = set(workspace.matching(query, **scope))

        def group(name: str, chosen: Filters) -> Group:
            keys = workspace.matching(**chosen)
            return Group(name, keys, [key for key in keys if key in matching])

        return Results[Side](compare(finder, group(one, filters[0]), group(other, filters[1]), top))

    def prepare(self, period: Period, within: list[str] | None) -> None:
        """Store the keywords that a report on this period and on the articles with these keys shows."""
        from newsloom.analytics.keywords.events import prepare_report

        prepare_report(self._finder(TOP), period, within)

    def _finder(self, top: int) -> "Finder":
        from newsloom.analytics.keywords.finder import Finder

        if top < 1:
            raise InputError(f"top is {top}. Ask for one keyword or more.")
        if len(self._vectors) > _MOST_VECTORS:
            self._vectors.clear()
        workspace = self._workspace
        return Finder(workspace.graph, workspace.settings, workspace.progress, self._vectors)
