"""Describe events: a title, a summary, phrases and entities."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from newsloom.analytics.events.assembly import Coverage
from newsloom.analytics.events.summary import Text, summarise
from newsloom.analytics.sentences import bare_headline, outlet_key
from newsloom.core.batches import batched
from newsloom.core.progress import Progress
from newsloom.cypher.graph import Graph, Row
from newsloom.language.document import Document

ARTICLES_READ = 8
PHRASES_SHOWN = 6
ENTITIES_SHOWN = 8
_EVENTS_AT_ONCE = 300

_OUTLET = re.compile(
    r"(?:AP|AFP|UPI|CNN|BBC|NPR|ABC|CBS|NBC|MSNBC|CNBC|Fox|Reuters|Bloomberg|Politico|Xinhua|"
    r"Associated Press|Getty(?: Images)?|.* (?:News|Times|Post|Tribune|Herald|Gazette|Journal))"
)


@dataclass(frozen=True, slots=True)
class Description:
    title: str
    summary: list[str]
    summary_articles: list[str]
    phrases: list[str]
    entities: list[str]


def describe_events(graph: Graph, events: list[Coverage], progress: Progress) -> list[Description]:
    descriptions: list[Description] = []
    with progress.task("Describing events", len(events)) as advance:
        for batch in batched(events, _EVENTS_AT_ONCE):
            keys = [member.key for event in batch for member in event.leading[:ARTICLES_READ]]
            rows = {row["key"]: row for row in graph.read("events/read_texts", keys=keys)}
            descriptions += [_describe(event, rows) for event in batch]
            advance(len(batch))
    return descriptions


def _describe(event: Coverage, rows: Mapping[str, Row]) -> Description:
    # An article that was removed a moment ago has no row. The next run repairs its event.
    read = [(member, rows[member.key]) for member in event.leading[:ARTICLES_READ] if member.key in rows]
    texts = [
        Text(member.key, member.day, member.source, row["title"], Document.unpack(row))
        for member, row in read
    ]
    title, summary = summarise(texts)
    headlines = [bare_headline(text.title, text.source) for text in texts if text.title] or [title]
    outlets = {outlet_key(source) for source in event.sources}

    def is_credit(name: str) -> bool:
        """An outlet is named as a source of the news, unless the headlines are about it."""
        is_outlet = outlet_key(name) in outlets or bool(_OUTLET.fullmatch(name))
        return is_outlet and 2 * sum(name in headline for headline in headlines) <= len(headlines)

    entities = [name for name in _main_entities([row["entities"] for _, row in read]) if not is_credit(name)]
    entities = entities[:ENTITIES_SHOWN]
    phrases = _names_last([phrase for phrase in event.phrases if not is_credit(phrase)], entities)
    return Description(
        event.title or title,
        [line.text for line in summary],
        [line.article for line in summary],
        phrases[:PHRASES_SHOWN],
        entities,
    )


def _main_entities(articles: Sequence[Sequence[tuple[str, int, str]]]) -> list[str]:
    """By how many articles name each, and how often. One passing mention is not enough, unless all are."""
    scores: defaultdict[str, float] = defaultdict(float)
    mentions: Counter[str] = Counter()
    people = {name for entities in articles for name, _, kind in entities if kind == "person"}
    for entities in articles:
        for written, count, _ in sorted(entities):
            # Across the corpus a surname may be ambiguous; within one event it seldom is.
            fuller = [person for person in people if person.endswith(f" {written}")]
            name = fuller[0] if len(fuller) == 1 else written
            scores[name] += 1 + math.log(count)
            mentions[name] += count
    names = [name for name in scores if mentions[name] > 1] or list(scores)
    return sorted(names, key=lambda name: (-scores[name], name))


def _names_last(phrases: Sequence[str], entities: Sequence[str]) -> list[str]:
    """A phrase that only repeats one of the entities tells the reader least."""
    return sorted(phrases, key=lambda phrase: any(phrase in name or name in phrase for name in entities))
