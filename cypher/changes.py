"""Which days' articles have changed since an analysis last caught up.

Each change raises the graph's revision and stamps it on the days that it touched. An analysis records the
revision that it has seen in the transaction that stores its findings, so an interrupted one is simply redone.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from newsloom.cypher.graph import Graph, Transaction


@dataclass(frozen=True, slots=True)
class Changes:
    revision: int
    """The graph's revision when the analysis began."""
    days: list[date]
    """In order. A day may have lost all of its articles."""
    rebuild: bool = False
    """The user asked for what a fresh workspace would give."""
    outdated: bool = True
    """Whether anything has changed, even if only among undated articles."""


def begin_change(transaction: Transaction) -> None:
    """Wait for other writers of articles, and keep them out until this transaction ends."""
    transaction.run("changes/lock")


def touch_days(transaction: Transaction, days: Iterable[date | None]) -> None:
    transaction.run("changes/touch", days=sorted({day for day in days if day}))


def current_revision(graph: Graph) -> int:
    # Under the write lock, or it could be the revision of a transaction that is only half visible.
    def read(transaction: Transaction) -> int:
        begin_change(transaction)
        return int(transaction.run("changes/revision")[0]["revision"])

    return graph.transaction(read)


def pending(graph: Graph, analysis: str, *, everything: bool = False, revision: int | None = None) -> Changes:
    """What `analysis` has yet to see. The analyses of one run all give the same `revision`."""
    revision = current_revision(graph) if revision is None else revision
    (row,) = graph.read("changes/pending", analysis=analysis, everything=everything)
    return Changes(revision, row["days"], everything, everything or row["seen"] < revision)


def is_behind(graph: Graph, analysis: str, settings_digest: str) -> bool:
    return bool(graph.read("changes/behind", analysis=analysis, settings=settings_digest)[0]["behind"])


def mark_done(transaction: Transaction, analysis: str, revision: int) -> None:
    transaction.run("changes/done", analysis=analysis, revision=revision)


def note_settings(graph: Graph, digest: str) -> None:
    """Have every analysis start over if the settings that they depend on are not those of the last run."""

    def write(transaction: Transaction) -> None:
        begin_change(transaction)
        transaction.run("changes/settings", settings=digest)

    graph.transaction(write)
