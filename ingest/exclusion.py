"""Excluded articles. Each keeps its record, but loses its label and its links, so no query meets it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from newsloom.core.corrections import Anchor
from newsloom.cypher.corrections import read_rulings
from newsloom.cypher.graph import Transaction
from newsloom.cypher.migrations import LABELS
from newsloom.ingest.matching import Decision, Outcome
from newsloom.ingest.removal import strip, sweep

_DERIVED = [label for label in LABELS if label not in ("Article", "Excluded", "Input", "Edition")]
"""An excluded article still says where it was read, and which briefings have told of it."""


def exclude(transaction: Transaction, corrections: Mapping[str, str]) -> None:
    """Take each article's key, with the id of the correction that excludes it."""
    if not corrections:
        return
    transaction.run("corrections/note_exclusions", exclusions=[list(pair) for pair in corrections.items()])
    remains = strip(transaction, list(corrections))
    transaction.run("corrections/set_aside", keys=list(corrections), derived=_DERIVED)
    sweep(transaction, remains)


@contextmanager
def keeping_excluded(transaction: Transaction, decisions: Iterable[Decision]) -> Iterator[None]:
    """Let a batch be stored as usual, and then exclude the new versions of what was excluded."""
    written = [decision for decision in decisions if decision.written]
    rulings = read_rulings(transaction.run, "exclude", states=("applying", "applied", "undoing"))
    if not (written and rulings):
        yield
        return
    revised = transaction.run("corrections/readmit", keys=[decision.key for decision in written])
    yield
    in_force = read_rulings(transaction.run, "exclude")
    ids = {ruling.id for ruling in in_force}
    marked = {trait: r.id for r in in_force for anchor in r.anchors for trait in (anchor.key, *anchor.marks)}
    returning = {
        anchor.key: marked[trait]
        for anchor in _new_anchors(written)
        for trait in (*anchor.marks, anchor.key)
        if trait in marked
    }
    exclude(transaction, returning | {r["key"]: r["correction"] for r in revised if r["correction"] in ids})


def _new_anchors(decisions: Sequence[Decision]) -> Iterator[Anchor]:
    for decision in decisions:
        if decision.outcome is Outcome.NEW:
            record, article = decision.record, decision.record.article
            place = {"address": record.address, "source": article.source, "day": record.day}
            yield Anchor.of(
                {"key": decision.key, "id": article.id, "title": article.title, "text": article.text, **place}
            )
