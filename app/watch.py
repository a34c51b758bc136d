"""Keeping a workspace up to date: one run, or runs on a schedule."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.combining import OrTrigger

from newsloom.core.errors import DatabaseError, NewsloomError
from newsloom.cypher.graph import LockBusyError
from newsloom.schedule import trigger_of
from newsloom.stopping import stop_if_asked, until_stopped
from newsloom.watch_steps import Run, fail, report_schedule, take_steps

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

RETRY_SECONDS = 60
_TICK_SECONDS = 0.5

_log = logging.getLogger(__name__)


def run_once(workspace: "Workspace") -> Run:
    """Do the steps once and record the run. A step's failure ends it with the status `failed`.

    Raises LockBusyError while another run is under way, and DatabaseError if it cannot be recorded.
    """
    run = Run()
    _perform(workspace, run)
    return run


def watch(workspace: "Workspace", on_run: Callable[[Run], object] | None = None) -> None:
    """Run now, and then on the settings' schedule, until SIGTERM or Ctrl-C."""
    settings = workspace.settings
    triggers = [trigger_of("watch.poll", settings.watch.poll, settings.zone), *_other_schedules(workspace)]
    unrecorded: list[Run] = []
    was_online = False
    with until_stopped(), _alarm(OrTrigger(triggers), workspace) as wait:
        while True:
            run = _attempt(workspace, unrecorded, patient=was_online)
            if run and on_run:
                on_run(run)
            dropped = bool(run and run.offline and was_online and settings.briefings)
            was_online = not run.offline if run else was_online
            wait(RETRY_SECONDS if unrecorded or run is None or dropped else None)


def _attempt(workspace: "Workspace", unrecorded: list[Run], patient: bool) -> Run | None:
    """A run that the database was not there to record is kept until it is."""
    run = Run()
    try:
        while unrecorded:
            _record(workspace, unrecorded[0])
            del unrecorded[0]
        _perform(workspace, run, patient)
    except LockBusyError:
        _log.warning("Another run is still under way, so this one is left out.")
        return None
    except (NewsloomError, OSError) as error:
        if run.finished is None:
            fail(run, error)
        run.finished = datetime.now(UTC)
        unrecorded.append(run)
    return run


def _perform(workspace: "Workspace", run: Run, patient: bool = False) -> None:
    _other_schedules(workspace)  # A bad setting is refused before any work is done.
    with workspace.graph.lock("watch", wait=False):
        _record(workspace, run)
        workspace.graph.write("runs/interrupted", id=run.id)
        workspace.graph.write("runs/forget", now=run.started)
        try:
            take_steps(workspace, run, patient)
        except BaseException:
            run.status, run.finished = "interrupted", datetime.now(UTC)
            _record_in_parting(workspace, run)
            raise
        run.finished = datetime.now(UTC)
        _record(workspace, run)


def _record(workspace: "Workspace", run: Run) -> None:
    workspace.graph.write("runs/record", run=asdict(run))


def _record_in_parting(workspace: "Workspace", run: Run) -> None:
    """Do not wait for a database that is going down too. The next run marks this one if need be."""

    def record() -> None:
        with suppress(DatabaseError):
            _record(workspace, run)

    thread = threading.Thread(target=record, daemon=True)
    thread.start()
    thread.join(2)


def _other_schedules(workspace: "Workspace") -> list[BaseTrigger]:
    return [*filter(None, [report_schedule(workspace)]), *workspace.briefings.schedules().values()]


@contextmanager
def _alarm(trigger: BaseTrigger, workspace: "Workspace") -> Iterator[Callable[[float | None], None]]:
    """Yield a function that waits until the trigger fires, or for so many seconds at most.

    The scheduler only rings. Runs happen in the caller's thread, where a signal can interrupt them, and all
    the times that pass during a long run or a laptop's sleep come to one.
    """
    due = threading.Event()
    scheduler = BackgroundScheduler(timezone=workspace.settings.zone)
    scheduler.add_job(due.set, trigger, coalesce=True, misfire_grace_time=None)
    scheduler.start()

    def wait(at_most: float | None) -> None:
        began = time.monotonic()
        while not due.wait(_TICK_SECONDS) and (at_most is None or time.monotonic() - began < at_most):
            stop_if_asked()
            scheduler.wakeup()  # Its own timer stands still while the computer sleeps.
        due.clear()

    try:
        yield wait
    finally:
        scheduler.shutdown(wait=False)
