"""The Python API: everything that the command line does, with typed results."""

import logging
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from newsloom import intake
from newsloom.core.articles import Input
from newsloom.core.errors import SettingsError
from newsloom.core.progress import SILENT, Progress
from newsloom.core.results import Day, Period, Results, Table
from newsloom.core.selection import Filters, Scope
from newsloom.core.settings import FILE_NAME, create_workspace, load_settings
from newsloom.core.summaries import AnalysisSummary, IngestSummary
from newsloom.cypher.address import external_address
from newsloom.cypher.database import Database
from newsloom.ingest.files.options import ReadOptions
from newsloom.intake import Location, Locations, RunSummary
from newsloom.selecting import scoped, searchable, selections

if TYPE_CHECKING:
    from graphdatascience import GraphDataScience

    from newsloom.briefings import Briefings
    from newsloom.core.bursts import Burst, Degree
    from newsloom.core.events import Event
    from newsloom.core.search import Hits, Order, StoredArticle
    from newsloom.core.stories import Story, Timeline
    from newsloom.corrections import Corrections
    from newsloom.cypher.graph import Graph
    from newsloom.export import Export
    from newsloom.feeds import Feeds
    from newsloom.forecasts import Forecasts
    from newsloom.ingest.files.preview import Preview
    from newsloom.keywords import Keywords

DEFAULT_FOLDER = "newsloom-data"
QUERY_SECONDS = 60

_log = logging.getLogger(__name__)


def workspace_folder(path: Location | None) -> Path:
    """The folder given, else $NEWSLOOM_WORKSPACE, else ./newsloom-data."""
    folder = Path(path or os.environ.get("NEWSLOOM_WORKSPACE") or DEFAULT_FOLDER).expanduser().resolve()
    if folder.exists() and not folder.is_dir():
        raise SettingsError(f"The workspace {folder} is a file. Name a folder.")
    return folder


class Workspace:
    """A folder with the settings, the managed database and the report.

    Methods import what they need, so that a listing does not wait for spaCy or torch.
    """

    def __init__(
        self, path: Location | None = None, *, progress: Progress = SILENT, managed_only: bool = False
    ) -> None:
        self.path = workspace_folder(path)
        self.progress = progress
        self.settings = load_settings(self.path)
        self.database = Database(self.path, self.settings.database, progress, managed_only=managed_only)
        self._is_external = not managed_only and external_address() is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        """Disconnect. The managed server stops by itself once it has been idle for a while."""
        if graph := vars(self).pop("graph", None):
            graph.close()

    def create(self) -> None:
        """Make the workspace, unless it exists. Whatever adds data does this by itself."""
        create_workspace(self.path)

    @property
    def is_connected(self) -> bool:
        return "graph" in vars(self)

    @cached_property
    def graph(self) -> "Graph":
        """The connection. A mistyped path is refused, or it would pass for a workspace with no news."""
        if _is_workspace(self.path):
            self.create()
            return self.database.connect()
        if self._is_external:
            from newsloom.analyses import has_other_settings

            graph = self.database.connect()
            # Otherwise the first answer would analyse the whole shared graph again, with the defaults.
            if not has_other_settings(graph, self.settings):
                self.create()
                return graph
            graph.close()
        raise SettingsError(
            f"There is no workspace at {self.path}. "
            "Name yours with --workspace, or start one with `newsloom run FILE`."
        )

    def gds(self) -> "GraphDataScience":
        """A Graph Data Science client on this workspace's database, for work of your own."""
        from graphdatascience import GraphDataScience

        return GraphDataScience(self.graph.driver, database=self.graph.database, arrow=False)

    @cached_property
    def feeds(self) -> "Feeds":
        from newsloom.feeds import Feeds

        return Feeds(self)

    @cached_property
    def forecasts(self) -> "Forecasts":
        from newsloom.forecasts import Forecasts

        return Forecasts(self)

    @cached_property
    def keywords(self) -> "Keywords":
        from newsloom.keywords import Keywords

        return Keywords(self)

    @cached_property
    def corrections(self) -> "Corrections":
        from newsloom.corrections import Corrections

        return Corrections(self)

    @cached_property
    def export(self) -> "Export":
        from newsloom.export import Export

        return Export(self)

    @cached_property
    def briefings(self) -> "Briefings":
        from newsloom.briefings import Briefings

        return Briefings(self)

    def run(self, inputs: Locations, options: ReadOptions | None = None) -> RunSummary:
        """Ingest, analyse and write the report. Bad records are logged."""
        articles = self.ingest(inputs, options)
        intake.warn_of_rejections(articles)
        _log.info("%s", intake.account(articles))
        return RunSummary(articles, self._analyze_and_report())

    def demo(self) -> Path:
        """The whole job on the bundled sample of fictional articles. It returns the report's path."""
        intake.ingest_sample(self)
        return self._analyze_and_report()

    def _analyze_and_report(self) -> Path:
        self.analyze()
        return self.report()

    def ingest(self, inputs: Locations, options: ReadOptions | None = None) -> IngestSummary:
        """Store the articles of files, folders, web addresses, or standard input ("-")."""
        return intake.ingest(self, inputs, options or ReadOptions())

    def preview(self, inputs: Locations, options: ReadOptions | None = None) -> "list[Preview]":
        """How `ingest` would read these files. It needs no database."""
        return intake.preview(self, inputs, options or ReadOptions())

    def store(self, inputs: Iterable[Input]) -> IngestSummary:
        """Store articles that a reader, yours or ours, has already made."""
        return intake.store(self, inputs)

    def remove(
        self,
        *,
        file: Location | None = None,
        source: str | None = None,
        article: str | None = None,
        before: Day | None = None,
    ) -> int:
        """Remove articles, with all that only they supported, and return how many."""
        from newsloom.analyses import analysed

        if removed := intake.remove(self, file, source, article, before):
            self.analyze(analysed(self.graph))  # Findings quote their articles, so must not outlive them.
        return removed

    def analyze(self, only: Collection[str] | None = None, *, rebuild: bool = False) -> AnalysisSummary:
        """Catch up with what changed or, with `rebuild`, find what a fresh workspace would."""
        from newsloom.analyses import analyze

        return analyze(self.graph, self.settings, self.progress, only, rebuild)

    def awaiting_analysis(self, only: Collection[str] | None = None) -> bool:
        from newsloom.analyses import awaiting

        return bool(awaiting(self.graph, self.settings, only))

    def catch_up(self, only: Collection[str] | None = None) -> None:
        """Analyse if these analyses are behind, without waiting for another command's analysis if not.

        By default they are the groundwork that nearly every answer needs: copies and merged names.
        """
        from newsloom.analyses import GROUNDWORK

        names = GROUNDWORK if only is None else only
        if self.awaiting_analysis(names):
            self.analyze(names)

    def events(self, *, limit: int | None = None, **scope: Unpack[Scope]) -> "Results[Event]":
        """The stored events that overlap the period, the most important first."""
        from newsloom.analytics.events.listing import list_events

        period, within = scoped(self, scope)
        return list_events(self.graph, period, limit, within)

    def event(self, id: str) -> "Event":
        """The event with this id, or the one into which it was merged."""
        from newsloom.analytics.events.listing import find_event

        return find_event(self.graph, id)

    def bursts(self, *, limit: int | None = None, **scope: Unpack[Scope]) -> "Results[Burst]":
        """The stored bursts that overlap the period."""
        from newsloom.analytics.bursts.listing import list_bursts

        period, within = scoped(self, scope)
        return list_bursts(self.graph, period, limit, within)

    def degree_series(
        self, entity: str, *, since: Day | None = None, until: Day | None = None, block: str | None = None
    ) -> "Results[Degree]":
        """An entity's weighted degree in the co-occurrence network of each calendar block."""
        from newsloom.analytics.bursts.series import degree_series

        self.catch_up()
        return degree_series(self.graph, entity, self.period(since, until), block, self.settings)

    def stories(self, *, limit: int | None = None, **scope: Unpack[Scope]) -> "Results[Story]":
        """The stored stories that overlap the period, the most important first."""
        from newsloom.analytics.stories.listing import list_stories

        period, within = scoped(self, scope)
        return list_stories(self.graph, period, limit, within)

    def timeline(
        self,
        subject: str | None = None,
        *,
        dates: int | None = None,
        sentences: int | None = None,
        **scope: Unpack[Scope],
    ) -> "Timeline":
        """The turning points of a story (by its id), of a search, or of everything in the period."""
        from newsloom.analytics.stories.timeline import make_timeline

        self.catch_up()
        period, within = scoped(self, scope)
        return make_timeline(self.graph, subject, period, dates=dates, sentences=sentences, within=within)

    def report(
        self, out: Location | None = None, *, query: str | None = None, **scope: Unpack[Scope]
    ) -> Path:
        """Write the HTML report, by default into the workspace, and return the path of its front page."""
        from newsloom.reports.site import write_report

        folder = Path(out).resolve() if out else self.path / "report"
        period, within = scoped(self, scope, query)
        heading = ", ".join(filter(None, [scope.get("topic"), query])) or None
        self.keywords.prepare(period, within)
        return write_report(self.graph, folder, period, self.settings, self.progress, within, heading)

    def search(
        self,
        query: str | None = None,
        *,
        order: "Order" = "best",
        limit: int | None = None,
        **filters: Unpack[Filters],
    ) -> "Hits":
        """The articles that match, each with a snippet and its event."""
        from newsloom.analytics.search.listing import search

        return search(self.graph, searchable(self, query, filters), order, limit, self.settings.zone)

    def article(self, id: str) -> "StoredArticle":
        """The whole of the article with this id, key or URL."""
        from newsloom.analytics.search.listing import read_article
        from newsloom.lookup import article_key

        return read_article(self.graph, article_key(self.graph, id), self.settings.zone)

    def matching(self, query: str | None = None, **filters: Unpack[Filters]) -> list[str]:
        """The keys of the articles that `search` would find."""
        from newsloom.analytics.search.selection import scored_keys

        return list(scored_keys(self.graph, *searchable(self, query, filters)))

    def counts(
        self,
        query: str | None = None,
        *,
        by: str | Sequence[str] = "week",
        reprints: bool = True,
        **filters: Unpack[Filters],
    ) -> Table:
        """The matching articles and their shares, by such things as "week,source", with no row missing."""
        from newsloom.analytics.counts import count

        self.catch_up()
        names = [name.strip() for name in by.split(",")] if isinstance(by, str) else by
        chosen = selections(self.settings, query, filters)
        return count(self.graph, chosen, names, self.settings.groups, reprints=reprints)

    def query(
        self,
        query: str,
        parameters: Mapping[str, Any] | None = None,
        /,
        *,
        topic: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        timeout: float = QUERY_SECONDS,
        write: bool = False,
        **more: Any,
    ) -> Table:
        """Run a query of the catalogue by its name, or Cypher, which may only read unless `write` is set.

        The keys of the articles that match `topic` and `search` become the parameter `articles`.
        """
        from newsloom.queries import run_query

        _, articles = scoped(self, {"topic": topic}, search)
        return run_query(self, query, {**(parameters or {}), **more}, articles, limit, timeout, write=write)

    def cypher_of(
        self,
        name: str,
        parameters: Mapping[str, Any] | None = None,
        /,
        *,
        topic: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        **more: Any,
    ) -> str:
        """A query of the catalogue with its values filled in, for Neo4j Browser or to adapt."""
        from newsloom.queries import written_out

        _, articles = scoped(self, {"topic": topic}, search)
        return written_out(self, name, {**(parameters or {}), **more}, articles, limit)

    def period(self, since: Day | None, until: Day | None) -> Period:
        return Period.of(since, until, self.settings.zone)


def _is_workspace(folder: Path) -> bool:
    """It has settings or a database, or is an empty folder that someone has made for them."""
    return folder.is_dir() and (
        (folder / FILE_NAME).exists() or (folder / "neo4j" / "data").is_dir() or not any(folder.iterdir())
    )
