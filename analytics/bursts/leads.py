"""The opening of an article, which says what happened, and the nouns and phrases of some openings."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Self

from newsloom.analytics.bursts.topmine import Run, segment
from newsloom.analytics.nouns import BEFORE_A_NOUN
from newsloom.analytics.sentences import bare_headline, sentence_quality, without_dateline
from newsloom.cypher.graph import Graph, Row
from newsloom.language.document import PUNCTUATION, STOP, Document
from newsloom.language.spelling import fold

TOKENS = 120
_CHARACTERS = 900
_LONGEST_POST = 160
_LONGEST_HEADLINE = 280
_REPOST = re.compile(r"^(?:\W*RT:? @\w+:?\s*)+")
_EMPTY = re.compile(
    r"(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)?day|tomorrow|morning|afternoon|evening|night|week|month|"
    r"year|january|february|april|june|july|august|september|october|november|december|[ap]\.m\.|"
    r"one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|last|rt|https?|[a-z]|[\d@].*"
)
"""Dates, numbers and the marks of a post say nothing of what happened."""


@dataclass(frozen=True, slots=True)
class Lead:
    headline: str
    runs: list[Run]
    written: list[list[str]]
    """For each run, its words as the article wrote them, each with the space that follows it."""
    nominal: list[bool]
    """For each run, whether it can be a noun phrase."""

    @classmethod
    def of(cls, article: Row) -> Self:
        document = Document.unpack(article)
        # The last term and token may have been cut short.
        whole = int(document.tokens[:, 1].searchsorted(len(document.text), side="right"))
        count = min(TOKENS, whole, len(document.terms) - (len(document.terms) < len(document.tokens)))
        tokens, text = document.tokens[:count].tolist(), document.text
        bounds = [*(bound for bound in document.sentence_bounds.tolist() if bound < count), count]
        sentences = [(first, stop, document.written(first, stop)) for first, stop in pairwise(bounds)]
        prose = [sentence for sentence in sentences if _is_prose(sentence[2])] or sentences
        lead = cls(_headline(article, prose[0][2] if prose else ""), [], [], [])
        for first, stop, _ in prose:
            for is_content, group in groupby(range(first, stop), lambda i: _is_content(document.terms[i])):
                if is_content:
                    run = list(group)
                    starts = [*(tokens[i][0] for i in run), tokens[run[-1]][1]]
                    before = text[slice(*tokens[run[0] - 1])].lower() if run[0] else ""
                    lead.runs.append(tuple(document.terms[run[0] : run[-1] + 1]))
                    lead.written.append([text[start:end] for start, end in pairwise(starts)])
                    lead.nominal.append(article["lang"] != "en" or before in BEFORE_A_NOUN)
        return lead


def read_leads(graph: Graph, keys: Collection[str]) -> dict[str, Lead]:
    """An article that has been removed meanwhile has an empty lead; its day awaits the next analysis."""
    rows = graph.read("bursts/leads", keys=list(keys), characters=_CHARACTERS)
    return dict.fromkeys(keys, Lead("", [], [], [])) | {row["key"]: Lead.of(row) for row in rows}


def noun_phrases(leads: Sequence[Lead], names: Collection[str]) -> list[Counter[str]]:
    """For each lead, the nouns and phrases that it shares with another, and how many words they take up.

    In English a noun or a noun phrase is what some lead writes after an article or a preposition, and some
    lead writes last in a run.
    """
    name_words = {fold(word) for name in names for word in (name, *name.split())}
    cuts = iter(segment([run for lead in leads for run in lead.runs]))
    found: list[Counter[Run]] = []
    spellings: defaultdict[Run, list[list[str]]] = defaultdict(list)
    opening: set[Run] = set()
    closing: set[Run] = set()
    for lead in leads:
        phrases: list[Run] = []
        for run, words, nominal in zip(lead.runs, lead.written, lead.nominal, strict=True):
            for start, stop in next(cuts):
                phrases.append(run[start:stop])
                spellings[phrases[-1]].append(words[start:stop])
                if nominal and start == 0:
                    opening.add(phrases[-1])
            closing.add(phrases[-1])
        found.append(Counter(phrases))
    spread = Counter(phrase for phrases in found for phrase in phrases)
    labels = {}
    for phrase in opening:
        if spread[phrase] > 1 and (phrase in closing or len(phrase) > 1):
            written = Counter("".join(words).strip() for words in spellings[phrase])
            label = max(written, key=lambda text: (written[text], text))
            if not any(fold(word) in name_words for word in (label, *label.split()) if not word.islower()):
                labels[phrase] = label
    return [
        Counter({labels[p]: count * len(p) for p, count in phrases.items() if p in labels})
        for phrases in found
    ]


def _is_prose(sentence: str) -> bool:
    """Not a credit, a caption, or a label such as OPINION."""
    return sentence_quality(sentence) > 0 and not (sentence.isascii() and sentence.isupper())


@lru_cache(maxsize=100_000)
def _is_content(term: str) -> bool:
    return term not in (STOP, PUNCTUATION) and not _EMPTY.fullmatch(term)


def _headline(article: Row, first_sentence: str) -> str:
    """The title; without one, all of a short post, or else the first sentence."""
    opening = article["text"] if len(article["text"]) <= _LONGEST_POST else first_sentence
    headline = bare_headline(article["title"], article["source"]) or without_dateline(
        _REPOST.sub("", opening)
    )
    headline = " ".join(headline.split())
    return headline if len(headline) <= _LONGEST_HEADLINE else headline[: _LONGEST_HEADLINE - 1] + "…"
