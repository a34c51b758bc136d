"""Helpers for the tests."""

import json
import subprocess
import sys
from importlib.resources import files

from newsloom.cypher.queries import rows


def cypher(workspace, text, **parameters):
    """Run any Cypher, and return its rows as dictionaries."""
    with workspace.graph.driver.session() as session:
        return rows(session.run(text, parameters))


def values(workspace, text, **parameters):
    """The rows of a query as a set: of tuples, or of plain values where there is one column."""
    found = [tuple(row.values()) for row in cypher(workspace, text, **parameters)]
    return {row[0] if len(row) == 1 else row for row in found}


def write_jsonl(path, records):
    path.write_text(
        "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), encoding="utf-8"
    )
    return path


def sample_records():
    """The demo's fictional articles."""
    lines = (files("newsloom") / "sample" / "articles.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def command(*arguments):
    return [sys.executable, "-m", "newsloom", *map(str, arguments)]


def cli(*arguments, **options):
    """Run the real command line in a process of its own."""
    return subprocess.run(command(*arguments), capture_output=True, encoding="utf-8", check=False, **options)
