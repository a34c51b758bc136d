"""Reads every sample in DATA_FOLDER/formats, and scores the titles and dates of the saved pages.

Run as `python benchmarks/formats.py DATA_FOLDER`. It fails if a sample is unread or a target is missed.
"""

import json
import re
import sys
import unicodedata
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from newsloom.core.articles import Article
from newsloom.core.settings import Settings
from newsloom.ingest.feeds.opml import read_opml
from newsloom.ingest.files.options import ReadOptions
from newsloom.ingest.files.preview import Preview, preview_inputs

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


def verdicts(article: Article, page: dict[str, str]) -> dict[str, bool]:
    title, answer = letters(article.title), letters(page["title"])
    shorter, longer = sorted((title, answer), key=len)
    published = datetime.fromisoformat(page["published"])
    return {
        "title": longer.startswith(shorter) and len(shorter) > len(longer) / 2,
        "title, letter for letter": title == answer,
        "day": same_day(article.published, published),
        "time, to the minute": same_minute(article.published, published),
    }


def score_pages(previews: list[Preview], answers: Path) -> bool:
    """A title and its answer may differ in their ends, since some answers close with the site's name."""
    articles = {Path(each.name).name: each.articles[0] for each in previews if each.articles}
    pages = json.loads(answers.read_text(encoding="utf-8"))
    right: Counter[str] = Counter()
    for page in pages:
        for name, verdict in verdicts(articles.get(page["file"], Article("", "")), page).items():
            right[name] += verdict
            if not verdict:
                print(f"{page['file']}: wrong {name}", file=sys.stderr)
    for name, count in right.items():
        print(f"{name}: {count} of {len(pages)} ({count / len(pages):.0%})")
    return min(right["title"], right["day"]) >= TARGET * len(pages)


def main(data: Path) -> int:
    print("| samples | files read | articles | undated | rejected |\n|---|---|---|---|---|")
    results = {
        path.name: read_samples(path) for path in sorted((data / "formats").iterdir()) if path.is_dir()
    }
    accurate = score_pages(results["html_fundus"][0], data / "formats" / "html_fundus" / "gold.json")
    return int(not accurate or any(unread for _, unread in results.values()))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
