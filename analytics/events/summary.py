"""An event's summary and title, chosen from the words of its most representative articles."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from newsloom.analytics.sentences import (
    bare_headline,
    headline_quality,
    sentence_quality,
    without_dateline,
    word_count,
)
from newsloom.analytics.textrank import text_rank
from newsloom.analytics.vectors import Floats
from newsloom.language.document import PUNCTUATION, STOP, Document
from newsloom.language.embeddings import embed

SUMMARY_SENTENCES = 3
SENTENCES_READ = 15
SENTENCES_PER_ARTICLE = 5
PRESENTABLE = 0.4
MAX_SHARED_TERMS = 0.5
MAX_COSINE = 0.85
TITLE_WORDS = 25
OVERTAKEN = 0.4
"""What is left of the merit of a line that looks ahead, once there are later articles."""
_LOOKS_AHEAD = re.compile(
    r"\b(?:will|(?:set|expected|poised|due|scheduled|slated|on course|on track) to|ahead of|to face|"
    r"prepar(?:es?|ing) (?:to|for)|brac(?:es?|ing) for|gets? under ?way)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Text:
    key: str
    day: date
    source: str | None
    title: str
    document: Document


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence or a headline, and the key of its article."""

    text: str
    article: str
    terms: frozenset[str]
    quality: float
    place: int = 0
    """How many usable sentences come before it in its article."""


def summarise(texts: Sequence[Text]) -> tuple[str, list[Line]]:
    """Return the title, and the summary: the sentence nearest the title, then the rest in order of time."""
    headlines = _distinct([_headline(text) for text in texts if text.title and len(text.document)])
    sentences = _distinct([line for text in texts for line in _sentences(text)])
    lines = [line for line in sentences if line.quality >= PRESENTABLE] or headlines or sentences
    if not lines:
        return "", []
    vectors, headline_vectors = np.split(embed([line.text for line in lines + headlines]), [len(lines)])
    days = {text.key: text.day for text in texts}

    def merit(line: Line) -> float:
        overtaken = days[line.article] < max(days.values()) and _LOOKS_AHEAD.search(line.text)
        return line.quality * (OVERTAKEN if overtaken else 1)

    preference = np.array([(merit(line) + 0.01) / (1 + line.place) for line in lines])
    scores = text_rank(vectors, preference) * np.sqrt(preference)
    if headlines:
        gist = scores @ vectors / scores.sum() + headline_vectors.mean(axis=0)
        best = int((headline_vectors @ gist * list(map(merit, headlines))).argmax())
        title, title_vector = headlines[best], headline_vectors[best]
    else:
        brevity = [min(1, TITLE_WORDS / max(word_count(line.text), 1)) ** 2 for line in lines]
        best = int((scores * brevity * _common_ground(lines)).argmax())
        title, title_vector = lines[best], vectors[best]
    chosen = _without_repeats(lines, vectors, scores)
    opening = max(
        chosen, key=lambda i: vectors[i] @ title_vector * merit(lines[i]) * _nearness(lines[i], title, days)
    )
    chosen.sort(key=lambda index: (index != opening, days[lines[index].article], lines[index].place))
    return title.text, [lines[index] for index in chosen]


def _common_ground(lines: Sequence[Line]) -> Floats:
    """How much each line says of what the other articles open with. A short aside says little."""
    articles = Counter(term for _, term in {(line.article, term) for line in lines for term in line.terms})
    return np.array([1 + sum((articles[term] - 1) ** 2 for term in line.terms) for line in lines], float)


def _nearness(line: Line, title: Line, days: Mapping[str, date]) -> float:
    """The lead of the title's own article is nearest, and then the leads of its day."""
    apart = min(abs((days[line.article] - days[title.article]).days), 3)
    return (1.2 if line.article == title.article else 1) / (1 + 0.1 * (line.place + apart))


def _headline(text: Text) -> Line:
    headline = bare_headline(text.title, text.source)
    return Line(headline, text.key, _terms(text.document, 0), headline_quality(headline))


def _sentences(text: Text) -> list[Line]:
    """The first presentable sentences of the body, and the poor ones among them."""
    lines: list[Line] = []
    place = 0
    for index in range(bool(text.title), min(len(text.document), SENTENCES_READ)):
        sentence = without_dateline(text.document.sentence(index))
        lines.append(
            Line(sentence, text.key, _terms(text.document, index), sentence_quality(sentence), place)
        )
        place += lines[-1].quality >= PRESENTABLE
        if place == SENTENCES_PER_ARTICLE:
            break
    return lines


def _terms(document: Document, sentence: int) -> frozenset[str]:
    first, stop = document.sentence_bounds[sentence : sentence + 2]
    return frozenset(document.terms[first:stop]) - {STOP, PUNCTUATION}


def _distinct(lines: Sequence[Line]) -> list[Line]:
    first: dict[str, Line] = {}
    for line in lines:
        first.setdefault(line.text, line)
    return list(first.values())


def _without_repeats(lines: Sequence[Line], vectors: Floats, scores: Floats) -> list[int]:
    chosen: list[int] = []
    for index in np.argsort(-scores, kind="stable").tolist():
        terms = lines[index].terms
        if not any(
            vectors[index] @ vectors[other] > MAX_COSINE
            or len(terms & lines[other].terms) > MAX_SHARED_TERMS * min(len(terms), len(lines[other].terms))
            for other in chosen
        ):
            chosen.append(index)
        if len(chosen) == SUMMARY_SENTENCES:
            break
    return chosen
