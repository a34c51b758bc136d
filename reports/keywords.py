"""An event's keywords, and how the presses of several languages word it."""

from collections.abc import Sequence
from dataclasses import dataclass

from newsloom.cypher.graph import Row
from newsloom.reports.articles import Article


@dataclass(frozen=True, slots=True)
class Side:
    """One language's coverage of an event."""

    lang: str
    articles: list[Article]
    """The most representative first."""
    keywords: list[str]
    """All of them, the best first."""
    alone: list[str]
    """Those that no other language has anything like."""
    unmatched: list[str]
    """Those for which neither a translation nor its absence is known."""


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    is_keyword: bool
    """Otherwise the language uses it, but it is only a translation of another's keyword."""


@dataclass(frozen=True, slots=True)
class Comparison:
    sides: list[Side]
    """The language with the most articles first."""
    shared: list[dict[str, Wording]]
    """Each is one thing in two languages or more. Those that most of them stress come first."""


def compare(keywords: Sequence[Row], articles: Sequence[Article]) -> Comparison:
    """`keywords` are in order of rank. A language none of whose articles is in the report is left out."""
    by_language: dict[str, list[Article]] = {}
    for article in articles:
        by_language.setdefault(article.lang, []).append(article)
    keywords = [keyword for keyword in keywords if keyword["lang"] in by_language]
    shared = _shared(keywords, set(by_language))
    matched = {(lang, wording.text) for row in shared for lang, wording in row.items()}
    sides = []
    for lang, own_articles in sorted(by_language.items(), key=lambda item: (-len(item[1]), item[0])):
        if own := [keyword for keyword in keywords if keyword["lang"] == lang]:
            rest = [keyword for keyword in own if (lang, keyword["text"]) not in matched]
            alone = [keyword["text"] for keyword in rest if keyword["one_sided"]]
            unmatched = [keyword["text"] for keyword in rest if not keyword["one_sided"]]
            sides.append(Side(lang, own_articles, [keyword["text"] for keyword in own], alone, unmatched))
    return Comparison(sides, shared)


def _shared(keywords: Sequence[Row], languages: set[str]) -> list[dict[str, Wording]]:
    groups: dict[object, list[Row]] = {}
    for keyword in keywords:
        key = (keyword["lang"], keyword["text"]) if keyword["pair"] is None else keyword["pair"]
        groups.setdefault(key, []).append(keyword)
    rows = []
    for group in sorted(groups.values(), key=lambda group: -sum(keyword["score"] for keyword in group)):
        row = {keyword["lang"]: Wording(keyword["text"], is_keyword=True) for keyword in group}
        for keyword in group:
            for lang, text in zip(keyword["translation_langs"], keyword["translations"], strict=True):
                if lang in languages:
                    row.setdefault(lang, Wording(text, is_keyword=False))
        if len(row) > 1:
            rows.append(row)
    return rows
