"""What a reviewer needs to make an export again. Each part is chosen by name, so no secret slips in."""

import hashlib
import json
import platform
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from urllib.parse import urlsplit

from newsloom.core.settings import Settings
from newsloom.cypher.corrections import read_rulings
from newsloom.cypher.graph import Graph, Row

_SETTINGS = (
    "timezone",
    "source_timezones",
    "join_languages",
    "aliases",
    "topics",
    "groups",
    "bursts",
    "keywords",
)
_PACKAGES = (
    "newsloom",
    "spacy",
    "underthesea",
    "rjieba",
    "wordllama",
    "torch",
    "dgl",
    "gensim",
    "numpy",
    "scipy",
)


def describe(graph: Graph, settings: Settings, request: Mapping[str, object]) -> Row:
    (corpus,) = graph.read("export/corpus")
    versions = {"python": platform.python_version(), "neo4j": corpus["neo4j"], "gds": corpus["gds"]}
    return {
        "created": datetime.now(UTC).replace(microsecond=0),
        **request,
        "corpus": {
            "articles": len(corpus["digests"]),
            "sha256": hashlib.sha256(" ".join(corpus["digests"]).encode()).hexdigest(),
        },
        "inputs": list(map(_input, graph.read("export/inputs"))),
        "settings": {name: getattr(settings, name) for name in _SETTINGS},
        "versions": _packages() | versions | {"language_pass": corpus["analysers"]},
        "corrections": read_rulings(graph.read),
    }


def input_name(name: str) -> str:
    """A file's path, or a feed's site and a short hash: any other part of an address may be its token."""
    if not name.lower().startswith(("http://", "https://")):
        return name
    return f"{urlsplit(name).hostname} (feed {hashlib.sha256(name.encode()).hexdigest()[:4]})"


def _input(row: Row) -> Row:
    *earlier, latest = row["hashes"] or [None]
    return {
        "name": input_name(row["name"]),
        "sha256": latest,
        "earlier_sha256": earlier,
        "options": json.loads(row["options"] or "{}"),
        "articles": row["articles"],
        "excluded": row["excluded"],
    }


def _packages() -> Row:
    found = {}
    for name in _PACKAGES:
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found
