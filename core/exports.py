"""What the writer of an export and its reader agree on."""

import hashlib
import json
import re
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from newsloom.core.articles import Article

TABLES = ("articles", "events", "bursts", "stories", "timelines", "forecasts", "entities", "keywords")
GRAPHS = ("network", "graph")
RANKED = (*GRAPHS, "keywords")
TOP = 200
"""The entities that a graph holds, and the events whose keywords are found."""
TABLE_FORMATS = ("csv", "jsonl", "parquet")
GRAPH_FORMAT = "graphml"
MANIFEST_SUFFIX = ".manifest.json"
REPORT_MANIFEST = ".newsloom-report.json"
"""Marks a folder as a report, whose pages ingest must not take for news."""

KEY = re.compile(r"[0-9a-f]{24}(?:-[0-9]{1,12})?")
FIELDS = ("id", "published", "source", "title", "url", "lang", "tags", "text")
OURS = "newsloom_"
"""Starts the name of each column that newsloom adds to an article, so that the user's keep their names."""
ADDED: dict[str, type] = {
    "event": str,
    "event_title": str,
    "story": str,
    "story_title": str,
    "original": str,
    "original_key": str,
    "file": str,
    "position": int,
    "day": date,
    "date_origin": str,
    "key": str,
    "version": str,
}
THEIRS = "column."
"""Starts the name of a user's column that could be taken for one of ours."""
OVERFLOW = f"{OURS}more"
"""With a number and a column's name: where a CSV cell goes on that is too long for a spreadsheet."""


@dataclass(frozen=True, slots=True)
class Exported:
    path: Path
    manifest: Path
    rows: int
    """Of a graph, its nodes."""


def exported_name(column: str) -> str:
    return THEIRS + column if column in FIELDS or column.startswith((OURS, THEIRS)) else column


def version_of(article: Article, digest: str) -> str:
    """The stored digest, and a check by which the reader knows whether the row has been edited since."""
    published = article.published
    content = [
        digest,
        article.id,
        article.title,
        article.text,
        published.timestamp() if isinstance(published, datetime) else str(published),
        article.url,
        article.source,
        None if article.lang == "und" else article.lang,
        article.tags,
        sorted(article.columns.items()),
    ]
    return f"{digest}-{hashlib.blake2b(json.dumps(content).encode(), digest_size=6).hexdigest()}"


def exported_digest(article: Article) -> str | None:
    """The digest that an exported row was stored with, unless the row has been edited."""
    digest = (article.version or "").partition("-")[0]
    return digest if KEY.fullmatch(digest) and version_of(article, digest) == article.version else None


def is_manifest(name: str) -> bool:
    return name.lower().endswith(tuple(f".{f}{MANIFEST_SUFFIX}" for f in (*TABLE_FORMATS, GRAPH_FORMAT)))


def sha256_of(path: Path) -> str | None:
    """None if it is no file that can be read."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
