"""What read mode lets through: LOAD CSV, ending transactions, and procedures and functions with side effects.

Such a query is planned as a read, so we search its plan, and what is not known to be harmless is refused.
"""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from neo4j import ResultSummary

from newsloom.core.errors import InputError

_HARMLESS = """
    date.* datetime.* localdatetime.* time.* localtime.* duration.* point.* vector.*
    db.labels db.relationshiptypes db.propertykeys db.schema.* db.info db.ping dbms.components
    db.index.fulltext.query* db.index.fulltext.list* db.index.vector.query*
    gds.*.stream gds.*.stats gds.*.estimate gds.util.* gds.similarity.* gds.graph.list gds.graph.exists
    gds.list gds.version
""".split()
_OPERATORS = {"LoadCSV": "LOAD CSV", "TerminateTransactions": "TERMINATE TRANSACTIONS"}
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`([^`]*)`""")
_CALL = re.compile(r"\b(\w+(?:\.\w+)+)\(|CALL (\w+)\(|(LOAD CSV)")


def refuse_side_effects(explained: ResultSummary) -> None:
    if explained.query_type != "r" or explained.plan is None:
        raise InputError("That query may change the database. If you mean it to, add --write.")
    for name in _doubtful(explained.plan):
        if not any(fnmatchcase(name.lower(), pattern) for pattern in _HARMLESS):
            raise InputError(f"{name} may do more than read the graph. If you mean it to, add --write.")


def _doubtful(plan: Mapping[str, Any]) -> Iterator[str]:
    """A subquery within an expression has no operators of its own, only text in the details."""
    operator = plan["operatorType"].split("@")[0]
    details = _QUOTED.sub(lambda quoted: quoted[1] or "", plan.get("args", {}).get("Details", ""))
    if operator in _OPERATORS:
        yield _OPERATORS[operator]
    if operator == "ProcedureCall":
        yield details.partition("(")[0]
    yield from ("".join(groups) for groups in _CALL.findall(details))
    for child in plan.get("children", []):
        yield from _doubtful(child)
