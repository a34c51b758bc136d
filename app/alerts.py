"""Announcing new bursts. An alert is stored before it is sent, so a failure or a restart loses none."""

import logging
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import msgspec
from yarl import URL

from newsloom.alert_formats import Alert, Citation, atom_feed, webhook_body
from newsloom.core.errors import InputError, SettingsError
from newsloom.core.settings import Settings
from newsloom.core.writing import write_whole
from newsloom.cypher.graph import Graph, Row
from newsloom.ingest.feeds.addresses import web_url
from newsloom.ingest.feeds.background import Background
from newsloom.ingest.feeds.client import Client, FetchError, Unavailable
from newsloom.language.searchable import loosely
from newsloom.language.spelling import alias_table, fold

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

FEED_NAME = "alerts.atom"
_FEED_ENTRIES = 200
_CITED = 5
_MATCHING_SHARE = 1 / 3
"""Of a burst's articles, for it to be about a search. One passing mention is not enough."""

_log = logging.getLogger(__name__)


def send_alerts(workspace: "Workspace") -> int:
    """Raise the alerts that new bursts deserve, deliver all that wait, and return how many are new."""
    address = os.environ.get("NEWSLOOM_WEBHOOK") or workspace.settings.alerts.webhook
    with workspace.graph.lock("alerts"):
        raised = _raise_alerts(workspace, pending=bool(address))
        _write_feed(workspace)
        if address:
            _deliver(workspace.graph, address, workspace.settings)
    return raised


def _raise_alerts(workspace: "Workspace", *, pending: bool) -> int:
    graph, settings, now = workspace.graph, workspace.settings, datetime.now(UTC)
    with graph.lock("findings"):
        due = graph.read("alerts/due", now=now, hours=settings.alerts.max_age_hours, cited=_CITED)
    searches = _searches(workspace, due)
    rows = [
        {"id": burst["id"], "articles": burst["keys"], "content": _content(burst, reason, now)}
        for burst in due
        if (reason := _reason(burst, searches, settings))
    ]
    graph.write("alerts/raise", alerts=rows, now=now, pending=pending)
    return len(rows)


def _searches(workspace: "Workspace", due: Sequence[Row]) -> dict[str, set[str]]:
    """Each watched term and topic, with the keys of the recent articles that match it."""
    if not due:
        return {}
    watched, since = workspace.settings.alerts, min(burst["first_day"] for burst in due)
    found = {}
    for query, topic in [(term, None) for term in watched.terms] + [(None, name) for name in watched.topics]:
        try:
            found[query or topic or ""] = set(workspace.matching(query=query, topic=topic, since=since))
        except (InputError, SettingsError) as error:  # One bad entry must not silence all the alerts.
            _log.warning("%r under [alerts] cannot be watched. %s", query or topic, error)
    return found


def _reason(burst: Row, searches: dict[str, set[str]], settings: Settings) -> str | None:
    aliases = alias_table(settings.aliases)

    def identity(name: str) -> str:
        return loosely(aliases.get(fold(name), name))

    involved = set(map(identity, burst["names"]))
    watched = [name for name in settings.alerts.entities if identity(name) in involved]
    enough = _MATCHING_SHARE * len(burst["keys"])
    watched += [name for name, keys in searches.items() if len(keys.intersection(burst["keys"])) >= enough]
    if watched:
        return f"on the watch list ({', '.join(watched)})"
    return "over the threshold" if burst["score"] >= settings.alerts.threshold else None


def _content(burst: Row, reason: str, now: datetime) -> str:
    alert = Alert(
        **{
            field: burst[field]
            for field in ("id", "headline", "score", "entities", "phrases", "source_count")
        },
        reason=reason,
        raised=now,
        detected=burst["detected"].astimezone(UTC),
        article_count=len(burst["keys"]),
        articles=[Citation(**article) for article in burst["articles"]],
    )
    return msgspec.json.encode(alert).decode()


def _alerts(rows: Sequence[Row]) -> list[Alert]:
    return [msgspec.json.decode(row["content"], type=Alert) for row in rows]


def _write_feed(workspace: "Workspace") -> None:
    path = workspace.path / FEED_NAME
    feed = atom_feed(_alerts(workspace.graph.read("alerts/latest", limit=_FEED_ENTRIES)), path.as_uri())
    if not path.is_file() or path.read_bytes() != feed:
        write_whole(path, feed)


def _deliver(graph: Graph, address: str, settings: Settings) -> None:
    """No message names the address: whoever knows it can post to the user's channel."""
    url = web_url(address)
    if url is None:
        raise SettingsError("The alerts' webhook is not a web address. Give one that starts with https://.")
    for alert in _alerts(graph.read("alerts/pending")):
        try:
            with Background(_post(url, alert, settings)) as posting:
                posting.result()
        except FetchError as error:
            _log.warning("The webhook did not take alert %s: %s. The next run tries again.", alert.id, error)
            if isinstance(error, Unavailable):
                return
        else:
            graph.write("alerts/delivered", id=alert.id)


async def _post(url: URL, alert: Alert, settings: Settings) -> None:
    # The user wrote this address, not a stranger, so it may be on their own network.
    async with Client(msgspec.structs.replace(settings.feeds, allow_private=True)) as client:
        headers = {"Content-Type": "application/json", "Idempotency-Key": alert.id}
        (await client.request("POST", url, headers=headers, body=webhook_body(alert))).check()
