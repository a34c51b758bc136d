"""An event's summary and title, chosen from the words of its most representative articles."""

from collections.abc import Sequence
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
    """Return the title, and the summary in order of time."""
    headlines = _distinct([_headline(text) for text in texts if text.title and len(text.document)])
    sentences = _distinct([line for text in texts for line in _sentences(text)])
    lines = [line for line in sentences if line.quality >= PRESENTABLE] or headlines or sentences
    if not lines:
        return "", []
    vectors, headline_vectors = np.split(embed([line.text for line in lines + headlines]), [len(lines)])
    preference = np.array([(line.quality + 0.01) / (1 + line.place) for line in lines])
    scores = text_rank(vectors, preference) * np.sqrt(preference)
    days = {text.key: text.day for text in texts}
    summary = sorted(
        _without_repeats(lines, vectors, scores), key=lambda line: (days[line.article], line.place)
    )
    if headlines:
        gist = scores @ vectors / scores.sum() + headline_vectors.mean(axis=0)
        merits = headline_vectors @ gist * [line.quality for line in headlines]
        return headlines[int(merits.argmax())].text, summary
    brevity = [min(1, TITLE_WORDS / max(word_count(line.text), 1)) ** 2 for line in lines]
    return lines[int((scores * brevity).argmax())].text, summary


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


def _without_repeats(lines: Sequence[Line], vectors: Floats, scores: Floats) -> list[Line]:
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
    return [lines[index] for index in chosen]
