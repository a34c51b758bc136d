"""Reads every sample in DATA_FOLDER/formats, and scores the titles and dates of the saved pages.

Run as `python benchmarks/formats.py DATA_FOLDER`. It exits with 1 if a sample is unread or a target is missed.
"""

import json
import re
import sys
import unicodedata
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from newsloom.core.settings import Settings
from newsloom.ingest.feeds.opml import read_opml
from newsloom.ingest.files import Preview, ReadOptions, preview_inputs

TARGET = 0.9
ANSWER_KEYS = ("gold.json", "expected.json")


def read_samples(folder: Path) -> tuple[list[Preview], int]:
    """Prints a folder's row of the table. Returns its previews, and how many of its files gave nothing."""
    paths = [path for path in sorted(folder.iterdir()) if path.name not in ANSWER_KEYS]
    if folder.name == "opml":
        feeds = [len(read_opml(path.read_bytes())) for path in paths]
        print(f"| opml | {sum(map(bool, feeds))} of {len(paths)} | {sum(feeds)} feeds | | |")
        return [], feeds.count(0)
    previews = list(preview_inputs(paths, ReadOptions(), Settings()))
    read = sum(preview.readable > 0 for preview in previews)
    counts = [sum(getattr(each, name) for each in previews) for name in ("readable", "undated", "rejected")]
    print(f"| {folder.name} | {read} of {len(paths)} | {' | '.join(map(str, counts))} |")
    for preview in previews:
        for rejection in preview.rejections:
            print(rejection, file=sys.stderr)
    return previews, len(paths) - read


def letters(title: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", title).casefold())


def same_day(found: datetime | date | None, gold: datetime) -> bool:
    """In the zone that the answer is written in."""
    if isinstance(found, datetime):
        found = found.astimezone(gold.tzinfo or UTC).date()
    return found == gold.date()


def same_minute(found: datetime | date | None, gold: datetime) -> bool:
    instant = gold.replace(tzinfo=gold.tzinfo or UTC)
    return isinstance(found, datetime) and abs(found - instant) <= timedelta(minutes=1)


def score_pages(previews: list[Preview], answers: Path) -> bool:
    articles = {Path(each.name).name: each.articles[0] for each in previews if each.articles}
    pages = json.loads(answers.read_text(encoding="utf-8"))
    titles = days = minutes = 0
    for page in pages:
        if article := articles.get(page["file"]):
            published = datetime.fromisoformat(page["published"])
            title, day = (
                letters(article.title) == letters(page["title"]),
                same_day(article.published, published),
            )
            titles, days, minutes = (
                titles + title,
                days + day,
                minutes + same_minute(article.published, published),
            )
            if not (title and day):
                print(f"{page['file']}: {article.title!r}, {article.published}", file=sys.stderr)
                print(f"    expected {page['title']!r}, {published}", file=sys.stderr)
    for name, right in (("title", titles), ("day", days), ("time to the minute", minutes)):
        print(f"{name}: {right} of {len(pages)} ({right / len(pages):.0%})")
    return min(titles, days) >= TARGET * len(pages)


def main(data: Path) -> int:
    print("| samples | files read | articles | undated | rejected |\n|---|---|---|---|---|")
    results = {
        path.name: read_samples(path) for path in sorted((data / "formats").iterdir()) if path.is_dir()
    }
    accurate = score_pages(results["html_fundus"][0], data / "formats" / "html_fundus" / "gold.json")
    return int(not accurate or any(unread for _, unread in results.values()))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
