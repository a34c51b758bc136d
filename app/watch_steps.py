"""The steps of one run of `watch`, and the record of what they did."""

import logging
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from apscheduler.triggers.base import BaseTrigger

from newsloom import alerts
from newsloom.core.errors import NewsloomError
from newsloom.schedule import is_due, trigger_of
from newsloom.stopping import stop_if_asked

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

ERRORS_KEPT = 200
REPORTED_ARTICLES = 20_000
"""The report of a larger archive keeps to its newest, or each run would take longer than the last."""

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Run:
    """What one run did, as its (:Run) node records it. A `partial` one missed a feed, alert or edition."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    finished: datetime | None = None
    status: Literal["running", "ok", "partial", "failed", "interrupted"] = "running"
    feeds: int = 0
    feeds_failed: int = 0
    stored: int = 0
    replaced: int = 0
    already_there: int = 0
    rejected: int = 0
    removed: int = 0
    analysed: bool = False
    alerts_failed: bool = False
    editions: list[str] = field(default_factory=list)
    """The paths of the briefings that this run made."""
    briefings_failed: bool = False
    report: str | None = None
    """The report's path, where this run wrote it."""
    revision: int | None = None
    """The state of the articles that the report shows."""
    errors: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        report = f"; report: {self.report}" if self.report else ""
        editions = "".join(f"; briefing: {path}" for path in self.editions)
        return (
            f"{self.started:%Y-%m-%d %H:%M:%S} UTC {self.status}: "
            f"{self.feeds - self.feeds_failed} of {self.feeds} feeds, "
            f"{self.stored} new, {self.replaced} replaced, {self.removed} removed{report}{editions}"
        )

    @property
    def offline(self) -> bool:
        return self.feeds_failed == self.feeds > 0


def _poll(workspace: "Workspace", run: Run) -> None:
    summary = workspace.feeds.poll(since=workspace.settings.oldest_kept)
    articles = summary.articles
    if not summary.feeds:
        _log.warning("There are no feeds to poll. Add one with `newsloom feeds add ADDRESS`.")
    run.feeds, run.feeds_failed = summary.feeds, summary.failed
    run.stored, run.replaced = articles.stored, articles.replaced
    run.already_there, run.rejected = articles.already_there, articles.rejected
    # Whole feeds first, so that a long list of bad entries does not hide them.
    for rejection in sorted(articles.rejections, key=lambda r: r.position is not None)[:ERRORS_KEPT]:
        _log.warning("%s", rejection)
        run.errors.append(str(rejection))


def _expire(workspace: "Workspace", run: Run) -> None:
    """Friday's articles must last until Monday's edition, however short the retention."""
    if day := workspace.settings.oldest_kept:
        run.removed = workspace.remove(before=min(day, workspace.briefings.oldest_pending() or day))
        run.analysed = run.removed > 0  # Removing also renews the findings.


def _analyse(workspace: "Workspace", run: Run) -> None:
    if workspace.awaiting_analysis():
        run.analysed |= workspace.analyze().changed


def _alert(workspace: "Workspace", run: Run) -> None:
    """Whatever goes wrong here is recorded, and the report is still written."""

    def keep(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            run.alerts_failed = True
            run.errors.append(record.getMessage())
        return True

    # A webhook's refusal is a warning there, since the alert waits for the next run.
    log = logging.getLogger(alerts.__name__)
    log.addFilter(keep)
    try:
        alerts.send_alerts(workspace)
    except Exception as error:
        stop_if_asked()
        log.warning("The alerts were not sent. %s", _message(error))
    finally:
        log.removeFilter(keep)


def _brief(workspace: "Workspace", run: Run) -> None:
    """One briefing's failure stops neither the others nor the report. It stays due."""
    for name in workspace.briefings.due():
        try:
            run.editions.append(str(workspace.briefings.make(name).html))
        except Exception as error:
            stop_if_asked()
            run.briefings_failed = True
            run.errors.append(f"The briefing {name} was not made. {_message(error)}")
            _log.warning("%s", run.errors[-1])


def _report(workspace: "Workspace", run: Run) -> None:
    """Each report resets the marks of new and updated events, so none is written without a reason."""
    (graph,) = workspace.graph.read("changes/revision")
    last = next(iter(workspace.graph.read("runs/last_report", now=run.started)), None)
    if last is None or not Path(last["report"]).exists():
        due = True
    elif schedule := report_schedule(workspace):
        due = is_due(schedule, last["started"], run.started)
    else:
        due = run.analysed or last["revision"] != graph["revision"]
    if due:
        starts = workspace.graph.read("runs/report_start", articles=REPORTED_ARTICLES)
        since = starts[0]["day"] if starts else None
        run.report, run.revision = str(workspace.report(since=since)), graph["revision"]


STEPS = (_poll, _expire, _analyse, _alert, _brief, _report)


def take_steps(workspace: "Workspace", run: Run, patient: bool) -> None:
    """A laptop wakes before its network does, so a `patient` run that reads no feed makes no briefing."""
    try:
        for step in STEPS:
            if not (step is _brief and patient and run.offline):
                step(workspace, run)
            stop_if_asked()
        if run.offline:
            run.status = "failed"
        else:
            run.status = "partial" if run.feeds_failed or run.alerts_failed or run.briefings_failed else "ok"
    except Exception as error:  # The next run may well succeed, so no failure ends the watch.
        fail(run, error)


def fail(run: Run, error: Exception) -> None:
    stop_if_asked()
    message = _message(error)
    _log.error("The run failed. %s", message)
    _log.debug("Where it failed:", exc_info=error)
    run.status = "failed"
    run.errors.append(message)


def _message(error: Exception) -> str:
    return str(error) if isinstance(error, NewsloomError) else f"{type(error).__name__}: {error}"


def report_schedule(workspace: "Workspace") -> BaseTrigger | None:
    schedule = workspace.settings.watch.report
    return trigger_of("watch.report", schedule, workspace.settings.zone) if schedule else None
