"""Taking articles out of the graph, with everything that only they supported."""

import os
from collections.abc import Collection
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from newsloom.core.articles import STANDARD_INPUT
from newsloom.core.batches import batched
from newsloom.core.errors import InputError
from newsloom.core.progress import Progress
from newsloom.cypher.changes import begin_change, touch_days
from newsloom.cypher.graph import Graph, Row, Transaction
from newsloom.ingest.identity import address_of

_BATCH = 250

Remains = dict[str, Any]
"""The terms, entities and sources that stripped articles were linked to."""


def remove_article(graph: Graph, name: str, progress: Progress) -> int:
    return _remove(graph, [find_article(graph, name)["key"]], progress)


def find_article(graph: Graph, name: str, among: Collection[str] = ()) -> Row:
    """The one article that has this id, key or URL, preferably with a key `among` these.

    The row of an excluded one names its `correction`.
    """
    asked = {"name": name, "address": address_of(name)}
    found = graph.read("ingest/find_named", **asked) + graph.read("corrections/find_excluded", **asked)
    found = [row for row in found if row["key"] == name] or [r for r in found if r["key"] in among] or found
    if not found:
        raise InputError(f"No article has the id, key or URL {name!r}.")
    if len(found) > 1:
        choices = "; ".join(f"{row['key']} ({row['title'][:40]!r})" for row in found[:5])
        raise InputError(f"{len(found)} articles are called {name!r}. Name one by its key: {choices}.")
    return found[0]


def remove_source(graph: Graph, name: str, progress: Progress) -> int:
    (found,) = graph.read("removal/from_source", name=name)
    if not found["keys"]:
        raise InputError(f"No article is from the source {name!r}. Give its name as the report spells it.")
    return _remove(graph, found["keys"], progress)


def remove_input(graph: Graph, name: str, progress: Progress) -> int:
    """Remove what came from a file, folder or feed alone. Articles that another input also gave stay."""
    if not name:  # As a path it would be the current folder, and everything in it.
        raise InputError("The name of the file to remove is empty.")
    path = STANDARD_INPUT if name == "-" else str(Path(name).expanduser().resolve())
    (found,) = graph.read("removal/only_from_inputs", names=[name, path], folder=path.rstrip(os.sep) + os.sep)
    if not found["inputs"]:
        raise InputError(f"Nothing was read from {name}. Give the path or address as it was when ingested.")
    removed = _remove(graph, found["keys"], progress)
    graph.write("removal/forget_inputs", names=found["inputs"])
    return removed


def remove_before(graph: Graph, day: date, progress: Progress) -> int:
    return _remove(graph, graph.read("removal/before", day=day)[0]["keys"], progress)


def _remove(graph: Graph, keys: list[str], progress: Progress) -> int:
    with progress.task("Removing articles", len(keys)) as advance:
        for batch in batched(keys, _BATCH):
            graph.transaction(partial(_delete, batch))
            advance(len(batch))
    return len(keys)


def strip(transaction: Transaction, keys: list[str]) -> Remains:
    """Delete what was made from the articles' text, leaving their nodes to be refilled or deleted."""
    (remains,) = transaction.run("removal/strip", keys=keys)
    touch_days(transaction, remains.pop("days"))
    votes = remains.pop("votes")
    transaction.run("ingest/count_votes", votes=votes)
    return {**remains, "entities": [name for name, *_ in votes]}


def sweep(transaction: Transaction, remains: Remains) -> None:
    transaction.run("removal/sweep", **remains)


def _delete(keys: list[str], transaction: Transaction) -> None:
    begin_change(transaction)
    transaction.run("corrections/readmit", keys=keys)
    remains = strip(transaction, keys)
    transaction.run("removal/delete", keys=keys)
    sweep(transaction, remains)
