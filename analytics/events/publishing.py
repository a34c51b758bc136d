"""Write events in transactions of bounded size, each of which leaves every event whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from scipy.cluster.hierarchy import DisjointSet

from newsloom.analytics.events.windows import Window
from newsloom.analytics.identity import Stored
from newsloom.cypher.changes import mark_done
from newsloom.cypher.graph import Graph, Row, Transaction

ARTICLES_AT_ONCE = 20_000
"""Neo4j holds a transaction in its heap."""


@dataclass(slots=True)
class Portion:
    events: list[Row] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)


def publish(
    graph: Graph, events: Sequence[Row], stored: Sequence[Stored], windows: Sequence[Window], revision: int
) -> None:
    """Put `events` in the place of `stored`. The analysis counts as done only with the last portion."""
    cut = portions(events, stored)

    def write(portion: Portion, transaction: Transaction) -> None:
        transaction.run("events/store", events=portion.events, revision=revision)
        transaction.run("events/delete", ids=portion.gone)
        if portion is cut[-1]:
            cores = [[*window.core_dates, window.length] for window in windows]
            transaction.run("events/store_windows", cores=cores)
            transaction.run("bursts/link_events")
            mark_done(transaction, "events", revision)

    with graph.lock("findings"):
        for portion in cut:
            graph.transaction(partial(write, portion))


def portions(events: Sequence[Row], stored: Sequence[Stored]) -> list[Portion]:
    """One or more. Events that pass articles between them are in the same one."""
    by_id = {event["properties"]["id"]: event for event in events}
    holders = {key: id for id, event in by_id.items() for key in event["keys"]}
    related = DisjointSet([*by_id, *(old.id for old in stored)])
    sizes = {id: len(event["keys"]) for id, event in by_id.items()}
    for old in stored:
        sizes[old.id] = max(sizes.get(old.id, 0), len(old.members))
        for id in {holders[key] for key in old.members if key in holders}:
            related.merge(old.id, id)
    cut, room = [Portion()], ARTICLES_AT_ONCE
    for ids in map(sorted, related.subsets()):
        if room <= 0:
            cut.append(Portion())
            room = ARTICLES_AT_ONCE
        cut[-1].events += [by_id[id] for id in ids if id in by_id]
        cut[-1].gone += [id for id in ids if id not in by_id]
        room -= sum(sizes[id] for id in ids)
    return cut
