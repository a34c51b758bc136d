"""The Python API: everything that the command line does, with typed results."""

import logging
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from importlib.resources import as_file, files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from newsloom.core.articles import SAMPLE_INPUT, Input
from newsloom.core.errors import InputError, SettingsError
from newsloom.core.progress import SILENT, Progress
from newsloom.core.results import Day, Period, Results, Table, to_day
from newsloom.core.selection import Filters, Scope, Selection
from newsloom.core.settings import create_workspace, load_settings
from newsloom.core.summaries import AnalysisSummary, IngestSummary
from newsloom.cypher.database import Database
from newsloom.ingest.files.options import ReadOptions
from newsloom.selecting import refuse_unknown, selections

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
    from newsloom.ingest.files import Preview
    from newsloom.keywords import Keywords

DEFAULT_FOLDER = "newsloom-data"
QUERY_SECONDS = 60
Location = str | os.PathLike[str]

_log = logging.getLogger(__name__)


class Workspace:
    """A folder with the settings, the managed database and the report.

    Methods import what they need, so that a listing does not wait for spaCy or torch.
    """

    def __init__(
        self, path: Location | None = None, *, progress: Progress = SILENT, managed_only: bool = False
    ) -> None:
        self.path = (
            Path(path or os.environ.get("NEWSLOOM_WORKSPACE") or DEFAULT_FOLDER).expanduser().resolve()
        )
        if self.path.exists() and not self.path.is_dir():
            raise SettingsError(f"The workspace {self.path} is a file. Name a folder.")
        self.progress = progress
        self.settings = load_settings(self.path)
        self.database = Database(self.path, self.settings.database, progress, managed_only=managed_only)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        """Disconnect. The managed server stops by itself once it has been idle for a while."""
        if graph := vars(self).pop("graph", None):
            graph.close()

    @cached_property
    def graph(self) -> "Graph":
        create_workspace(self.path)
        return self.database.connect()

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

    def run(self, inputs: Location | Sequence[Location], options: ReadOptions | None = None) -> Path:
        """Ingest, analyse and write the report, whose path is returned. Bad records are logged."""
        summary = self.ingest(inputs, options)
        for rejection in summary.rejections:
            _log.warning("%s", rejection)
        summary.raise_if_unusable()
        self.analyze()
        return self.report()

    def demo(self) -> Path:
        """The whole job on the bundled sample of fictional articles."""
        from newsloom.ingest.files import read_inputs

        with as_file(files("newsloom") / "sample" / "articles.jsonl") as path:
            read = read_inputs([path], ReadOptions(), self.settings)
            self._store((Input(SAMPLE_INPUT, source.rows) for source in read), sample=True)
        self.analyze()
        return self.report()

    def ingest(
        self, inputs: Location | Sequence[Location], options: ReadOptions | None = None
    ) -> IngestSummary:
        """Store the articles of files, folders, web addresses, or standard input ("-")."""
        from newsloom.ingest.files import read_inputs

        paths, urls = split_locations(inputs)
        summary = IngestSummary()
        if paths:
            summary += self.store(read_inputs(paths, options or ReadOptions(), self.settings))
        if urls:
            summary += self.feeds.fetch(urls)
        return summary

    def preview(
        self, inputs: Location | Sequence[Location], options: ReadOptions | None = None
    ) -> "list[Preview]":
        """How `ingest` would read these files. It needs no database."""
        from newsloom.ingest.files import preview_inputs

        paths, urls = split_locations(inputs)
        if urls:
            raise InputError("A dry run reads files only. Save the page or feed, and name the file.")
        return list(preview_inputs(paths, options or ReadOptions(), self.settings))

    def store(self, inputs: Iterable[Input]) -> IngestSummary:
        """Store articles that a reader, yours or ours, has already made."""
        return self._store(inputs, sample=False)

    def _store(self, inputs: Iterable[Input], *, sample: bool) -> IngestSummary:
        if "graph" not in vars(self) and self.database.launch():
            from newsloom.ingest.workers import Workers

            Workers(self.settings).warm_up()
        from newsloom.ingest.store import store

        (holds,) = self.graph.read("ingest/inputs", sample=SAMPLE_INPUT)
        if holds["other" if sample else "sample"]:
            held = "your own articles" if sample else "the demo's articles"
            raise SettingsError(
                f"The workspace {self.path} holds {held}, and fiction must not mix with real news. "
                "Name another with --workspace."
            )
        return store(self.graph, inputs, self.settings, self.progress)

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
        from newsloom.ingest import removal

        if sum(choice is not None for choice in (file, source, article, before)) != 1:
            raise InputError("Say what to remove with exactly one of file, source, article and before.")
        if file is not None:
            removed = removal.remove_input(self.graph, os.fspath(file), self.progress)
        elif source is not None:
            removed = removal.remove_source(self.graph, source, self.progress)
        elif article is not None:
            removed = removal.remove_article(self.graph, article, self.progress)
        else:
            removed = removal.remove_before(
                self.graph, to_day(before or "", self.settings.zone), self.progress
            )
        # Findings quote their articles, so they must not outlive them.
        if removed and (stored := analysed(self.graph)):
            self.analyze(stored)
        return removed

    def analyze(self, only: Collection[str] | None = None, *, rebuild: bool = False) -> AnalysisSummary:
        """Catch up with what changed or, with `rebuild`, find what a fresh workspace would."""
        from newsloom.analyses import analyze

        return analyze(self.graph, self.settings, self.progress, only, rebuild)

    def awaiting_analysis(self, only: Collection[str] | None = None) -> bool:
        from newsloom.analyses import awaiting

        return bool(awaiting(self.graph, self.settings, only))

    def events(self, *, limit: int | None = None, **scope: Unpack[Scope]) -> "Results[Event]":
        """The stored events that overlap the period, the most important first."""
        from newsloom.analytics.events.listing import list_events

        period, within = self._scope(scope)
        return list_events(self.graph, period, limit, within)

    def event(self, id: str) -> "Event":
        """The event with this id, or the one into which it was merged."""
        from newsloom.analytics.events.listing import find_event

        return find_event(self.graph, id)

    def bursts(self, *, limit: int | None = None, **scope: Unpack[Scope]) -> "Results[Burst]":
        """The stored bursts that overlap the period."""
        from newsloom.analytics.bursts.listing import list_bursts

        period, within = self._scope(scope)
        return list_bursts(self.graph, period, limit, within)

    def degree_series(
        self, entity: str, *, since: Day | None = None, until: Day | None = None, block: str | None = None
    ) -> "Results[Degree]":
        """An entity's weighted degree in the co-occurrence network of each calendar block."""
        from newsloom.analytics.bursts.series import degree_series

        self._lay_groundwork()
        return degree_series(self.graph, entity, self.period(since, until), block, self.settings)

    def stories(self, *, limit: int | None = None, **scope: Unpack[Scope]) -> "Results[Story]":
        """The stored stories that overlap the period, the most important first."""
        from newsloom.analytics.stories.listing import list_stories

        period, within = self._scope(scope)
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

        self._lay_groundwork()
        period, within = self._scope(scope)
        return make_timeline(self.graph, subject, period, dates=dates, sentences=sentences, within=within)

    def report(
        self, out: Location | None = None, *, query: str | None = None, **scope: Unpack[Scope]
    ) -> Path:
        """Write the HTML report, by default into the workspace, and return the path of its front page."""
        from newsloom.reports.site import write_report

        folder = Path(out).resolve() if out else self.path / "report"
        period, within = self._scope(scope, query)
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

        return search(self.graph, self._selections(query, filters), order, limit, self.settings.zone)

    def article(self, id: str) -> "StoredArticle":
        """The whole of the article with this id or key."""
        from newsloom.analytics.search.listing import find_article

        return find_article(self.graph, id, self.settings.zone)

    def matching(self, query: str | None = None, **filters: Unpack[Filters]) -> list[str]:
        """The keys of the articles that `search` would find."""
        from newsloom.analytics.search.selection import scored_keys

        return list(scored_keys(self.graph, *self._selections(query, filters)))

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

        self._lay_groundwork()
        names = [name.strip() for name in by.split(",")] if isinstance(by, str) else by
        return count(
            self.graph,
            selections(self.settings, query, filters),
            names,
            self.settings.groups,
            reprints=reprints,
        )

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
        from newsloom.cypher.named import is_name
        from newsloom.queries import run_named, run_own

        given, (_, articles) = {**(parameters or {}), **more}, self._scope({"topic": topic}, search)
        if not is_name(query):
            return run_own(self.graph, query, given, articles, limit=limit, seconds=timeout, write=write)
        self._lay_groundwork()
        return run_named(self, query, given, articles, limit=limit, seconds=timeout)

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

        return written_out(
            self, name, {**(parameters or {}), **more}, self._scope({"topic": topic}, search)[1], limit
        )

    def _scope(self, scope: Scope, query: str | None = None) -> tuple[Period, list[str] | None]:
        """The period, and the keys of the articles that the topic and query match, if there is either."""
        refuse_unknown(scope, Scope)
        period, topic = self.period(scope.get("since"), scope.get("until")), scope.get("topic")
        return period, None if topic is None and query is None else self.matching(query, topic=topic)

    def _selections(self, query: str | None, filters: Filters) -> list[Selection]:
        chosen = selections(self.settings, query, filters)
        if any(selection.entities for selection in chosen):
            self._lay_groundwork()  # or a name's newest variants would be missed
        return chosen

    def _lay_groundwork(self) -> None:
        from newsloom.analyses import GROUNDWORK

        if self.awaiting_analysis(GROUNDWORK):
            self.analyze(GROUNDWORK)

    def period(self, since: Day | None, until: Day | None) -> Period:
        return Period.of(since, until, self.settings.zone)


def split_locations(inputs: Location | Sequence[Location]) -> tuple[list[str], list[str]]:
    """The paths and the web addresses among the inputs."""
    names = [os.fspath(item) for item in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]
    urls = [name for name in names if name.lower().startswith(("http://", "https://"))]
    return [name for name in names if name not in urls], urls
