"""Bring a database to the current format.

cypher/schema/vN.cypher leads from format N - 1 to N. To change the format, add the next file. Its
statements end with a semicolon at the end of a line. Each must be safe to repeat, because a command
that is killed half way leaves the old number, and the next one starts the file again.
"""

import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import count, takewhile

from newsloom.core.errors import DatabaseError
from newsloom.cypher.graph import Graph

SCHEMA = files(__package__) / "schema"

LABELS = [
    *("Article", "Sentence", "Source", "Input", "Term", "Entity", "Hyperedge", "Feed", "Entry", "Pause"),
    *("Event", "Story", "Theme", "Breakpoint", "TimelineEntry"),
    *("Burst", "Alert", "Pattern", "Rule", "Forecast", "Month", "Outlook", "Scorecard"),
    *("Keyword", "Correction", "Excluded", "Edition"),
    *("Newsloom", "Day", "Analysis", "Lock", "Run"),
]


def migrate(graph: Graph, schema: Traversable = SCHEMA) -> None:
    steps = list(takewhile(lambda file: file.is_file(), (schema / f"v{n}.cypher" for n in count(1))))
    found = _format(graph, len(steps))
    if found == 0:
        _refuse_foreign_data(graph)
        # No lock can be taken before its constraint exists. Two commands may both run this step.
        _apply(graph, steps[0], 1)
    if found < len(steps) > 1:
        with graph.lock("format"):
            for number in range(_format(graph, len(steps)), len(steps)):
                _apply(graph, steps[number], number + 1)


def _format(graph: Graph, newest: int) -> int:
    found = int(graph.read("database/format")[0]["format"])
    if found > newest:
        raise DatabaseError(
            f"The graph has format {found}, and this newsloom knows formats up to {newest}. Upgrade newsloom."
        )
    return found


def _refuse_foreign_data(graph: Graph) -> None:
    if labels := [row["label"] for row in graph.read("database/foreign_labels", labels=LABELS)]:
        raise DatabaseError(
            f"The database holds {', '.join(labels)} nodes that newsloom did not make, so nothing was "
            "written. Point NEO4J_URI or NEO4J_DATABASE at an empty database."
        )


def _apply(graph: Graph, step: Traversable, number: int) -> None:
    script = re.sub(r"^\s*//.*$", "", step.read_text(encoding="utf-8"), flags=re.MULTILINE)
    for statement in re.split(r";\s*$", script, flags=re.MULTILINE):
        if statement.strip():
            _run(graph, statement)
    graph.write("database/set_format", format=number)


def _run(graph: Graph, statement: str) -> None:
    try:
        graph.transaction(lambda transaction: transaction.run_text(statement))
    except DatabaseError as error:
        # IF NOT EXISTS does not cover an index that another command is creating at the same moment.
        if (
            getattr(error.__cause__, "code", None)
            != "Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists"
        ):
            raise
