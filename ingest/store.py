"""Writing articles to the graph, a batch a transaction, while the workers analyse the next batches."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from newsloom.core.articles import Input, Rejection
from newsloom.core.progress import Advance, Progress
from newsloom.core.settings import Settings
from newsloom.core.summaries import IngestSummary
from newsloom.cypher.changes import begin_change, touch_days
from newsloom.cypher.graph import Graph, Transaction
from newsloom.ingest.exclusion import keeping_excluded
from newsloom.ingest.identity import Record
from newsloom.ingest.ignoring import without_ignored
from newsloom.ingest.matching import CROWDED, Decision, Matcher, Outcome, Sighting, Stored
from newsloom.ingest.read_ahead import read_ahead
from newsloom.ingest.removal import strip, sweep
from newsloom.ingest.rows import Content, batch_parameters
from newsloom.ingest.workers import Workers, explaining_dead_workers

_BATCH_RECORDS = 500
_BATCH_CHARACTERS = 500_000

Query = Callable[..., list[dict[str, Any]]]


def store(graph: Graph, inputs: Iterable[Input], settings: Settings, progress: Progress) -> IngestSummary:
    """Store every record of the inputs. Safe to repeat, to interrupt, and to run beside other ingests."""
    with progress.task("Storing articles") as advance, explaining_dead_workers():
        ingest = _Ingest(graph, settings, advance)
        ingest.write(ingest.records(inputs), revise=False)
        # Revisions wait until everything is read: a file that holds two versions of an article would
        # otherwise store first one and then the other, every time.
        while ingest.held:
            held, ingest.held = ingest.held, []
            ingest.write(sorted(held, key=lambda record: record.recency, reverse=True), revise=True)
    if ingest.files:
        graph.write("ingest/describe_inputs", files=ingest.files)
    return ingest.summary


class _Ingest:
    def __init__(self, graph: Graph, settings: Settings, advance: Advance) -> None:
        self._graph = graph
        self._settings = settings
        self._advance = advance
        self._workers = Workers(settings)
        self._sightings: dict[str, Sighting] = {}
        self.held: list[Record] = []
        self.files: list[dict[str, str | None]] = []
        self.summary = IngestSummary()

    def records(self, inputs: Iterable[Input]) -> Iterator[Record]:
        sequence, zone = count(), self._settings.zone
        for source in inputs:
            if source.sha256:
                self.files.append({"name": source.name, "sha256": source.sha256, "options": source.options})
            for row in source.rows:
                if isinstance(row, Rejection):
                    self.summary.rejections.append(row)
                else:
                    yield Record.of(row.article, source.name, row.position, next(sequence), zone)

    def write(self, records: Iterable[Record], *, revise: bool) -> None:
        batches = (self._with_stored_texts(batch) for batch in _batches(records))
        planned = ((batch, self._to_store(batch, revise)) for batch in batches)
        for (batch, wanted), found in read_ahead(self._workers, planned, lambda p: [r.article for r in p[1]]):
            self._finish(batch, {r.digest: content for r, content in zip(wanted, found, strict=True)}, revise)

    def _with_stored_texts(self, records: list[Record]) -> list[Record]:
        """A sheet that was exported without its texts still updates its articles."""
        keys = [r.article.key for r in records if r.article.key and not r.article.text]
        rows = self._graph.read("ingest/find_keys", keys=keys) if keys else []
        texts, zone = {row["article"]["key"]: row["article"]["text"] for row in rows}, self._settings.zone
        return [
            Record.of(replace(r.article, text=texts[r.article.key]), r.input, r.position, r.sequence, zone)
            if r.article.key in texts and not r.article.text
            else r
            for r in records
        ]

    def _to_store(self, records: list[Record], revise: bool) -> list[Record]:
        """Those that seem to need storing, which are the only ones analysed."""
        matcher = self._matcher(self._graph.read, records)
        return [record for record in records if matcher.decide(record, revise=revise).written]

    def _finish(self, records: list[Record], contents: Mapping[str, Content], revise: bool) -> None:
        done, held, sightings = self._graph.transaction(partial(self._commit, records, contents, revise))
        self._sightings |= sightings
        self.held += held
        for decision in done:
            if decision.outcome is Outcome.NEW:
                self.summary.stored += 1
            elif decision.outcome.replaces:
                self.summary.replaced += 1
            else:
                self.summary.already_there += 1
                continue
            self.summary.undated += decision.record.day is None
        self._advance(len(done))

    def _commit(
        self, records: list[Record], contents: Mapping[str, Content], revise: bool, transaction: Transaction
    ) -> tuple[list[Decision], list[Record], dict[str, Sighting]]:
        """Decide again under the write lock, since other batches and ingests have written meanwhile."""
        begin_change(transaction)
        matcher = self._matcher(transaction.run, records)
        decisions = [matcher.decide(r, revise=revise, can_store=r.digest in contents) for r in records]
        done = [decision for decision in decisions if not decision.held_back]
        with keeping_excluded(transaction, done):
            write_articles(transaction, [(d, contents[d.record.digest]) for d in done if d.written])
            transaction.run("ingest/link_inputs", links=_links(done))
        return done, [d.record for d in decisions if d.held_back], matcher.sightings

    def _matcher(self, query: Query, records: Sequence[Record]) -> Matcher:
        (found,) = query("ingest/find_digests", digests=[record.digest for record in records])
        keys = dict(found["keys"])
        addresses = sorted({r.address for r in records if r.address and r.digest not in keys})
        rows = query("ingest/find_addresses", addresses=addresses, most=CROWDED) if addresses else []
        by_address = {row["address"]: [_stored(**stored) for stored in row["articles"]] for row in rows}
        claimed = {key for r in records if r.digest not in keys for key in (r.digest, r.article.key) if key}
        rows = query("ingest/find_keys", keys=sorted(claimed)) if claimed else []
        return Matcher(keys, by_address, self._sightings, [_stored(**row["article"]) for row in rows])


def _stored(inputs: list[tuple[str, str]], **properties: Any) -> Stored:
    return Stored(inputs=dict(inputs), **properties)


def write_articles(transaction: Transaction, batch: Sequence[tuple[Decision, Content]]) -> None:
    if not batch:
        return
    batch = without_ignored(transaction, batch)
    revised = [decision.key for decision, _ in batch if decision.outcome.replaces]
    remains = strip(transaction, revised) if revised else None
    parameters = batch_parameters(batch)
    transaction.run("ingest/count_votes", votes=parameters["votes"])
    transaction.run("ingest/store", **parameters)
    touch_days(transaction, {decision.record.day for decision, _ in batch})
    if remains:
        sweep(transaction, remains)


def _links(decisions: Iterable[Decision]) -> list[dict[str, Any]]:
    """One for each article and input: its last row that is the stored version, else its last row."""
    links: dict[tuple[str, str], dict[str, Any]] = {}
    for decision in sorted(decisions, key=lambda decision: decision.outcome is not Outcome.SUPERSEDED):
        key, record, current = decision.key, decision.record, decision.outcome is not Outcome.SUPERSEDED
        links[key, record.input] = {
            "key": key,
            "input": record.input,
            "position": record.position,
            "digest": record.digest,
            "current": current,
        }
    return list(links.values())


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch: list[Record] = []
    characters = 0
    for record in records:
        batch.append(record)
        characters += len(record.article.title) + len(record.article.text)
        if len(batch) == _BATCH_RECORDS or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
