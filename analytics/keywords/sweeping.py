"""Drop the stored keywords that no longer hold. New ones are made when they are reported or asked for."""

from newsloom.core.progress import Progress
from newsloom.cypher.changes import Changes, begin_change, mark_done
from newsloom.cypher.graph import Graph, Transaction


def update_keywords(graph: Graph, changes: Changes, progress: Progress) -> None:
    with progress.task("Checking keywords"):
        # No keywords were made on this basis.
        sweep(graph, "rebuild" if changes.rebuild else None)
        graph.transaction(lambda transaction: mark_done(transaction, "keywords", changes.revision))


def sweep(graph: Graph, basis: str | None) -> None:
    """With a `basis`, also drop those made on another: with other dictionaries or languages."""

    def write(transaction: Transaction) -> None:
        begin_change(transaction)  # an ingest may be about to use a term that is deleted here
        (stale,) = transaction.run("keywords/stale", basis=basis)
        transaction.run("keywords/forget", ids=stale["ids"], orphans=True)

    with graph.lock("findings"):
        graph.transaction(write)
