"""The table of articles: what was ingested, the user's own columns, and what was found about each."""

from collections.abc import Sequence
from typing import Any
from zoneinfo import ZoneInfo

from newsloom.core.articles import Article
from newsloom.core.exports import ADDED, FIELDS, OURS, exported_name, version_of
from newsloom.cypher.graph import Row
from newsloom.reports.export.manifest import input_name
from newsloom.reports.export.selection import Chosen
from newsloom.reports.export.table import StreamedTable


def article_table(chosen: Chosen, zone: ZoneInfo, *, with_text: bool) -> StreamedTable:
    theirs = [row["name"] for row in chosen.graph.read("export/columns", keys=chosen.keys)]
    columns: dict[str, Any] = {
        **{field: list[str] if field == "tags" else str for field in FIELDS if field != "text"},
        **dict.fromkeys(map(exported_name, theirs), str),
        **{OURS + name: kind for name, kind in ADDED.items()},
        **({"text": str} if with_text else {}),
    }
    rows = (
        _values(row, theirs, zone)
        for keys in chosen.batches("Exporting articles")
        for row in chosen.graph.read("export/articles", keys=keys, columns=theirs)
    )
    return StreamedTable(columns, ([row[name] for name in columns] for row in rows))


def _values(row: Row, theirs: Sequence[str], zone: ZoneInfo) -> Row:
    stored = row["article"]
    columns = dict(zip(theirs, row["columns"], strict=True))
    published = stored["published"].astimezone(zone) if stored["precision"] == "time" else stored["day"]
    article = Article(
        **{field: stored[field] for field in ("id", "title", "text", "url", "lang")},
        published=published,
        source=row["source"],
        tags=tuple(stored["tags"] or ()),
        columns={name: value for name, value in columns.items() if value is not None},
    )
    file, position = row["place"] or (None, None)
    story, story_title = row["story"] or (None, None)
    added = {
        **stored,
        **row,
        "story": story,
        "story_title": story_title,
        "file": file and input_name(file),
        "position": position,
        "version": version_of(article, stored["digest"]),
    }
    return {
        **{field: getattr(article, field) for field in FIELDS},
        "published": published and published.isoformat(),
        "tags": list(article.tags),
        **{exported_name(name): value for name, value in columns.items()},
        **{OURS + name: added[name] for name in ADDED},
    }
