"""Replay a week of news, with an edition a day: python benchmarks/briefings.py DATA_FOLDER

It fails unless every matching article is in exactly one edition, in both of its files.
"""

import re
import sys
import time
from collections import Counter
from datetime import date, timedelta
from html import unescape

import msgspec
from harness import Record, argument_parser, event_corpus, own_workspace, read_corpus, write_jsonl

from newsloom.core.briefings import Briefing, Edition
from newsloom.core.settings import Settings
from newsloom.reports.links import public_url
from newsloom.workspace import Workspace

TOPICS = {"Congress": "Congress OR Senate", "Courts": "court OR judge", "China": "China OR Chinese"}


def busiest_week(records: list[Record]) -> list[list[Record]]:
    by_day: dict[date, list[Record]] = {}
    for record in records:
        by_day.setdefault(date.fromisoformat(record["published"][:10]), []).append(record)
    weeks = [[by_day.get(first + timedelta(days), []) for days in range(7)] for first in sorted(by_day)]
    return max(weeks, key=lambda week: (all(week), sum(map(len, week))))


def edition_of(workspace: Workspace, records: list[Record]) -> Edition:
    day = records[0]["published"][:10]
    workspace.ingest(write_jsonl(workspace.path / f"{day}.jsonl", records))
    workspace.analyze(["events"])
    started = time.perf_counter()
    edition = workspace.briefings.make()
    seconds, text = time.perf_counter() - started, edition.markdown.read_text("utf-8")
    cells = [day, len(records), len(edition.articles), text.count("**New**"), text.count("**Continuing**")]
    print(*cells, f"{edition.html.stat().st_size / 1e3:.0f}", f"{seconds:.1f}", sep=" | ")
    return edition


def links(edition: Edition) -> set[str]:
    """The addresses that both files link to."""
    in_html = map(unescape, re.findall(r'href="(.+?)"', edition.html.read_text("utf-8")))
    return set(in_html) & set(re.findall(r"\]\(<(.+?)>\)", edition.markdown.read_text("utf-8")))


def main() -> None:
    week = busiest_week(read_corpus(event_corpus(argument_parser(__doc__).parse_args().data, "allsides")))
    with own_workspace() as workspace:
        briefings = {"morning": Briefing(tuple(TOPICS))}
        workspace.settings = msgspec.structs.replace(Settings(), topics=TOPICS, briefings=briefings)
        print("day | read | in the edition | new events | continuing | kB | seconds")
        editions = [edition_of(workspace, records) for records in week if records]
        matching = {hit.id: public_url(hit.url) for topic in TOPICS for hit in workspace.search(topic=topic)}
        recorded = Counter(id for edition in editions for id in edition.articles)
        linked = Counter(url for edition in editions for url in links(edition))
    once = sum(recorded[id] == 1 and linked[url or ""] == 1 for id, url in matching.items())
    others = len(recorded.keys() - matching.keys()) + len(linked.keys() - matching.values())
    print(
        f"{once} of {len(matching)} matching articles are in exactly one edition; {others} others are in any"
    )
    sys.exit(once < len(matching) or others > 0)


if __name__ == "__main__":
    main()
