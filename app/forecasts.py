"""What tends to come next: `workspace.forecasts`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Unpack, get_args

from newsloom.analytics.forecasts.listing import NO_ARTICLES, closed_forecasts, last_day, live_outlook
from newsloom.core.errors import InputError
from newsloom.core.forecasts import Backtest, Neighbour, Outlook, Representation, TrackRecord
from newsloom.core.results import Day, Results, to_day
from newsloom.selecting import scoped

if TYPE_CHECKING:
    from newsloom.analytics.forecasts.representations import Embedder
    from newsloom.core.selection import Scope
    from newsloom.workspace import Workspace


class Forecasts:
    """Every method works straight after an ingest. With `as_of`, no later article plays any part."""

    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    def list(self, as_of: Day | None = None, limit: int | None = None, **scope: "Unpack[Scope]") -> Outlook:
        """The forecasts from the last day with articles, or from the end of `as_of`.

        Only the former are kept for the track record. A period lists all that were kept and overlap it.
        """
        workspace = self._workspace
        period, within = scoped(workspace, scope)
        if as_of is None:
            workspace.catch_up(["forecasts"])
            outlook = live_outlook(workspace.graph, period, within)
        else:
            from newsloom.analytics.forecasts.forecasting import outlook_as_of

            with self._analysing(as_of) as origin:
                outlook = outlook_as_of(workspace.graph, origin, workspace.progress, within)
        since, until = period.since or date.min, period.until or date.max
        overlapping = [forecast for forecast in outlook if forecast.end >= since and forecast.start <= until]
        outlook[:] = overlapping[:limit]
        return outlook

    def backtest(self, as_of: Day | None = None, representation: Representation = "one-hot") -> Backtest:
        """Forecast every pattern from every day of the history, and score that."""
        from newsloom.analytics.forecasts.forecasting import NoHistoryError, backtest, history_as_of

        embedder, progress = self._embedder(representation), self._workspace.progress
        try:
            with self._analysing(as_of) as origin:
                history = history_as_of(self._workspace.graph, origin, progress)
        except NoHistoryError as reason:
            return Backtest(None, None, str(reason))
        return backtest(history, embedder, progress)

    def similar(
        self,
        pattern: str,
        limit: int | None = 10,
        as_of: Day | None = None,
        representation: Representation = "node2vec",
    ) -> Results[Neighbour]:
        """A pattern, named by its id or by some of its words, and then its nearest neighbours."""
        from newsloom.analytics.forecasts.forecasting import history_as_of, neighbours

        embedder = self._embedder(representation)
        with self._analysing(as_of) as origin:
            history = history_as_of(self._workspace.graph, origin, self._workspace.progress)
        return neighbours(history, pattern, embedder, limit)

    def track_record(self) -> TrackRecord:
        """How the live forecasts have turned out."""
        from newsloom.analytics.forecasts.scores import live_score

        self._workspace.catch_up(["forecasts"])
        graph = self._workspace.graph
        with graph.lock("findings"):
            return TrackRecord(live_score(graph.read("forecasts/outcomes")), closed_forecasts(graph))

    @contextmanager
    def _analysing(self, as_of: Day | None) -> Iterator[date]:
        """Keep other analyses out while patterns are mined and read, and yield the origin."""
        from newsloom.analytics.forecasts.forecasting import NoHistoryError

        workspace, zone = self._workspace, self._workspace.settings.zone
        origin = last_day(workspace.graph, zone) if as_of is None else to_day(as_of, zone)
        if origin is None:
            raise NoHistoryError(NO_ARTICLES)
        with workspace.graph.lock("analysis"):
            workspace.catch_up()
            yield origin

    def _embedder(self, representation: Representation) -> "Embedder":
        from newsloom.analytics.forecasts.representations import Embedder

        if representation not in (known := get_args(Representation)):
            raise InputError(
                f"There is no representation called {representation!r}. Choose from {', '.join(known)}."
            )
        return Embedder(representation, self._workspace.graph)
