"""Making the stored articles follow a correction that excludes articles or ignores a name, or its undoing."""

from collections.abc import Sequence
from functools import partial

from newsloom.core.articles import Article
from newsloom.core.batches import batched
from newsloom.core.corrections import Ruling
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import begin_change
from newsloom.cypher.corrections import locate
from newsloom.cypher.graph import Graph, Row, Transaction
from newsloom.ingest.exclusion import exclude
from newsloom.ingest.identity import Record
from newsloom.ingest.ignoring import spellings
from newsloom.ingest.matching import Decision, Outcome
from newsloom.ingest.read_ahead import read_ahead
from newsloom.ingest.rows import Content
from newsloom.ingest.store import write_articles
from newsloom.ingest.workers import Workers, explaining_dead_workers
from newsloom.language.spelling import fold

_BATCH = 100


def apply_exclusion(graph: Graph, ruling: Ruling) -> None:
    def write(keys: list[str], transaction: Transaction) -> None:
        begin_change(transaction)
        exclude(transaction, dict.fromkeys(keys, ruling.id))

    anchored = [key for found in locate(graph.read, ruling.anchors).values() for key in found]
    for keys in batched(anchored, _BATCH):
        graph.transaction(partial(write, keys))


def apply_ignoring(graph: Graph, ruling: Ruling, settings: Settings, progress: Progress) -> None:
    folded = set(map(fold, ruling.names))
    entities = [name for name, *_ in graph.read("entities/names")[0]["names"] if fold(name) in folded]
    (found,) = graph.read(
        "corrections/naming", id=ruling.id, entities=entities, spellings=spellings(ruling.names)
    )
    _reread(graph, found["keys"], settings, progress)


def restore(graph: Graph, ruling: Ruling, settings: Settings, progress: Progress) -> None:
    """Give back what a correction that is no longer in force took away."""
    _reread(graph, graph.read("corrections/affected", id=ruling.id)[0]["keys"], settings, progress)


def _reread(graph: Graph, keys: list[str], settings: Settings, progress: Progress) -> None:
    """Store articles again from their own records, under the corrections now in force."""
    batches = (
        [_decision(row) for row in graph.read("corrections/read_records", keys=batch)]
        for batch in batched(keys, _BATCH)
    )
    with progress.task("Reading articles again", len(keys)) as advance, explaining_dead_workers():
        for decisions, contents in read_ahead(Workers(settings), batches, _articles):
            graph.transaction(partial(_write, list(zip(decisions, contents, strict=True))))
            advance(len(decisions))


def _articles(decisions: list[Decision]) -> list[Article]:
    return [decision.record.article for decision in decisions]


def _decision(stored: Row) -> Decision:
    """A supplement leaves in place the id, date, address and columns that it lacks."""
    article = Article(stored["title"], stored["text"], source=stored["source"], lang=stored["lang"])
    record = Record(article, "", 0, 0, None, stored["digest"], None, stored["day"])
    return Decision(record, Outcome.SUPPLEMENT, stored["key"], written=True)


def _write(batch: Sequence[tuple[Decision, Content]], transaction: Transaction) -> None:
    """An article that was edited or removed meanwhile has already met the corrections."""
    begin_change(transaction)
    (found,) = transaction.run("corrections/digests", keys=[decision.key for decision, _ in batch])
    digests = dict(found["digests"])
    current = [pair for pair in batch if digests.get(pair[0].key) == pair[0].record.digest]
    keys = [decision.key for decision, _ in current]
    transaction.run("corrections/readmit", keys=keys)
    transaction.run("corrections/forget_readings", keys=keys)
    write_articles(transaction, current)
