"""Storing and undoing corrections. Each has a state, so the next analysis ends what a kill cut short."""

from collections.abc import Sequence
from datetime import date

import msgspec

from newsloom.core.corrections import EVENT_KINDS, Ruling
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import begin_change, touch_days
from newsloom.cypher.corrections import locate, read_rulings
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.spelling import alias_table, fold

_BLIND_TO_EVENTS = ["copies", "entities", "crosslingual", "bursts", "forecasts"]


def add_rulings(graph: Graph, rulings: Sequence[Ruling]) -> None:
    rows = [
        {"id": r.id, "kind": r.kind, "made": r.made, "ruling": msgspec.json.encode(r).decode()}
        for r in rulings
    ]

    def write(transaction: Transaction) -> None:
        begin_change(transaction)
        transaction.run("corrections/add", corrections=rows)
        # Events are assembled wherever a correction holds an article, so their windows need not be redone.
        _outdate(transaction, rulings, _days(transaction, rulings), [*_BLIND_TO_EVENTS, "events"])
        _outdate(transaction, rulings, [], _BLIND_TO_EVENTS)

    graph.transaction(write)


def withdraw(graph: Graph, ruling: Ruling) -> None:
    def write(transaction: Transaction) -> None:
        begin_change(transaction)
        transaction.run("corrections/set_state", id=ruling.id, state="undoing")
        _outdate(transaction, [ruling], _days(transaction, [ruling]), _BLIND_TO_EVENTS)

    graph.transaction(write)


def return_ids(graph: Graph, merge: Ruling) -> None:
    """An event that has come apart from another may have a new id, so its old one must lead there too."""
    keys = locate(graph.read, merge.anchors)
    parts = [
        [id, [key for anchor in part for key in keys[anchor.key]]]
        for id, part in zip(merge.names, merge.parts, strict=False)
    ]
    with graph.lock("findings"):
        graph.write("corrections/return_ids", parts=parts)


def settle(graph: Graph, settings: Settings, progress: Progress) -> Settings:
    """Have the articles follow the corrections, and return the settings with merged entities as aliases.

    The caller holds the "analysis" lock.
    """
    for ruling in read_rulings(graph.read, states=["undoing"]):
        _rewrite_articles(graph, ruling, settings, progress, undo=True)
        graph.write("corrections/delete", id=ruling.id)
    for ruling in read_rulings(graph.read, states=["applying"]):
        _rewrite_articles(graph, ruling, settings, progress, undo=False)
        graph.write("corrections/set_state", id=ruling.id, state="applied")
    merges = read_rulings(graph.read, "merge-entities")
    return msgspec.structs.replace(settings, aliases=_aliases(settings, merges)) if merges else settings


def _days(transaction: Transaction, rulings: Sequence[Ruling]) -> list[date]:
    """Those of the articles of corrected events. Rewriting an article touches its day by itself."""
    anchors = [anchor for ruling in rulings if ruling.kind in EVENT_KINDS for anchor in ruling.anchors]
    keys = [key for found in locate(transaction.run, anchors).values() for key in found]
    return [row["day"] for row in transaction.run("corrections/read_anchors", keys=keys, ids=[], days=[])]


def _outdate(
    transaction: Transaction, rulings: Sequence[Ruling], days: list[date], spared: list[str]
) -> None:
    """Have the analyses run again. Where only events are corrected, some can be `spared`."""
    touch_days(transaction, days)
    if all(ruling.kind in EVENT_KINDS for ruling in rulings):
        transaction.run("corrections/spare_analyses", analyses=spared)


def _rewrite_articles(
    graph: Graph, ruling: Ruling, settings: Settings, progress: Progress, undo: bool
) -> None:
    if ruling.kind not in ("exclude", "ignore-entity"):
        return
    from newsloom.ingest import rereading

    if undo:
        rereading.restore(graph, ruling, settings, progress)
        # A loaded manifest can exclude an article a second time.
        for other in read_rulings(graph.read, "exclude"):
            if {anchor.key for anchor in other.anchors} & {anchor.key for anchor in ruling.anchors}:
                rereading.apply_exclusion(graph, other)
    elif ruling.kind == "exclude":
        rereading.apply_exclusion(graph, ruling)
    else:
        rereading.apply_ignoring(graph, ruling, settings, progress)


def _aliases(settings: Settings, merges: Sequence[Ruling]) -> dict[str, list[str]]:
    """A later merge takes over the groups that have one of its names."""
    groups = {name: list(others) for name, others in settings.aliases.items()}
    for merge in merges:
        table = alias_table(groups)
        taken = dict.fromkeys(table[fold(name)] for name in merge.names if fold(name) in table)
        inherited = [alias for name in taken for alias in (name, *groups.pop(name))]
        groups[merge.names[0]] = [*merge.names[1:], *inherited]
    return groups
