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


def snapshot(workspace, ignore=()):
    """The nodes and relationships, without the bookkeeping and clock times that differ from run to run."""
    volatile = {"first_seen", "key", "created", "updated", "revision", "event_anchor", "sha256", *ignore}

    def describe(label, properties):
        kept = {name: value for name, value in properties.items() if name not in volatile or label == "Term"}
        return f"{label} {sorted(kept.items())}"

    found = cypher(
        workspace,
        "MATCH (n) WHERE NOT n:Newsloom|Lock|Day|Analysis "
        "RETURN elementId(n) AS id, labels(n)[0] AS label, properties(n) AS properties",
    )
    nodes = {row["id"]: describe(row["label"], row["properties"]) for row in found}
    links = cypher(
        workspace,
        "MATCH (a)-[r]->(b) "
        "RETURN elementId(a) AS a, elementId(b) AS b, type(r) AS type, properties(r) AS properties",
    )
    return sorted(nodes.values()), sorted(
        (nodes[r["a"]], describe(r["type"], r["properties"]), nodes[r["b"]]) for r in links
    )
