"""The morning briefing: `workspace.briefings`."""

import logging
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING

from newsloom.briefings.arrivals import topic_digest
from newsloom.briefings.editions import Latest, Shelf, list_editions
from newsloom.briefings.plans import SAMPLE, SAMPLE_SINCE, Plan, plan_of
from newsloom.core.briefings import Edition
from newsloom.core.results import Day, Results

if TYPE_CHECKING:
    from apscheduler.triggers.base import BaseTrigger

    from newsloom.briefings.draft import Draft
    from newsloom.workspace import Workspace


_log = logging.getLogger(__name__)


class Briefings:
    """The name can be left out where the settings have one briefing."""

    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    def make(self, name: str | None = None, *, since: Day | None = None, forecasts: bool = False) -> Edition:
        """Make and keep the next edition. Articles published before `since` are passed over for good."""
        plan = self._plan(name, forecasts)
        shelf = self._shelf(plan)
        with self._workspace.graph.lock("briefing"):
            previous = shelf.latest()
            if previous and not previous.written:
                _log.warning(
                    "Edition %d was interrupted. It is written now, instead of a new one.", previous.number
                )
                return shelf.publish(previous)
            number = previous.number + 1 if previous else 1
            draft = self._draft(plan, previous, number, since)
            digests = [topic_digest(topic) for topic in plan.topics.values()]
            file = shelf.free_name(draft.made.astimezone(self._workspace.settings.zone), number)
            edition = Latest(number, draft.made, digests, file, draft.html, draft.markdown)
            arrivals = draft.arrivals
            shelf.record(edition, arrivals.by_topic, arrivals.too_old, arrivals.before_topic)
            return shelf.publish(edition)

    def preview(
        self, name: str | None = None, *, since: Day | None = None, forecasts: bool = False
    ) -> Edition:
        """What the next edition would be now. Its articles stay for the real one."""
        return self._preview(self._plan(name, forecasts), since)

    def sample(self) -> Edition:
        """A preview on three topics of the demo's last weeks, which needs no settings."""
        return self._preview(SAMPLE, SAMPLE_SINCE)

    def editions(self, name: str | None = None) -> Results[Edition]:
        """The newest first, and of every briefing unless one is named."""
        found = list_editions(self._workspace.graph, self._workspace.path, name)
        if name is not None and not found:
            self._plan(name)  # This refuses a mistyped name.
        return found

    def schedules(self) -> "dict[str, BaseTrigger]":
        """The trigger of each briefing that has a schedule. One that could not be made is refused."""
        from newsloom.schedule import trigger_of

        settings = self._workspace.settings
        return {
            self._plan(name).name: trigger_of(f"briefings.{name}.schedule", briefing.schedule, settings.zone)
            for name, briefing in settings.briefings.items()
            if briefing.schedule is not None
        }

    def due(self) -> list[str]:
        """The scheduled briefings that have no edition yet, or none since their last scheduled time."""
        from newsloom.schedule import is_due

        now = datetime.now(UTC)
        return [
            name
            for name, trigger in self.schedules().items()
            if (latest := self._shelf(self._plan(name)).latest()) is None
            or not latest.written
            or is_due(trigger, latest.made, now)
        ]

    def oldest_pending(self) -> date | None:
        """The day of the oldest article that awaits the next edition of a scheduled briefing."""
        from newsloom.briefings.draft import select

        return min(
            (
                arrival.day or arrival.first_seen.astimezone(UTC).date()
                for plan in map(self._plan, self.schedules())
                if (previous := self._shelf(plan).latest())
                for arrival in select(self._workspace, plan, previous, None).arrivals.covered
            ),
            default=None,
        )

    def _preview(self, plan: Plan, since: Day | None) -> Edition:
        shelf = self._shelf(plan)
        with self._workspace.graph.lock("briefing"):
            draft = self._draft(plan, shelf.latest(), None, since)
            shelf.write("preview", draft.html, draft.markdown)
        ids = [arrival.id for arrival in draft.arrivals.covered]
        return Edition(plan.name, None, draft.made, *shelf.paths("preview"), ids, len(draft.arrivals.too_old))

    def _draft(self, plan: Plan, previous: Latest | None, number: int | None, since: Day | None) -> "Draft":
        from newsloom.briefings.draft import make_draft

        workspace = self._workspace
        first_day = workspace.period(since, None).since
        workspace.catch_up(["events"])
        return make_draft(workspace, plan, previous, number, first_day)

    def _plan(self, name: str | None, forecasts: bool = False) -> Plan:
        return plan_of(self._workspace.settings, name, forecasts)

    def _shelf(self, plan: Plan) -> Shelf:
        return Shelf(self._workspace.graph, self._workspace.path, plan.name)
