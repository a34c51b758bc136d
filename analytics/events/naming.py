"""The phrases that tell one group of articles from the others of its window."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from newsloom.analytics.events.detection import Grouping
from newsloom.analytics.events.features import LEAD_TOKENS, Report
from newsloom.analytics.nouns import BEFORE_A_NOUN, VERBAL
from newsloom.analytics.phrases import Phrases
from newsloom.analytics.terms import document_frequencies
from newsloom.analytics.vectors import Indices, sparse, top_per_row, with_data
from newsloom.language.document import PUNCTUATION, STOP, Document

PHRASES_KEPT = 10
CANDIDATES = 30
OCCURRENCES_READ = 5
LEAD_EMPHASIS = 5
SINGLE_WORD = 0.25
"""What a single word is worth beside a longer phrase."""

_LINK = re.compile(r"of|for|on|&|de|del|al|van|von")
_NEVER = re.compile(
    r"\b(?:sa(?:y|ys|id|ying)|told|tells?|according|reported(?:ly)?|including|ago|later|earlier|[ap]\.?m|"
    r"published|mrs?|(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|getty|reuters|ap|afp|photos?|rt|amp|"
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d+)\b",
    re.IGNORECASE,
)


def name_groups(
    groups: Sequence[Sequence[int]], reports: Sequence[Report], grouping: Grouping
) -> list[list[str]]:
    """For each group of article numbers, its phrases as written, the most telling first."""
    phrases, weights = grouping.phrases, grouping.phrase_weights
    numbers = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    articles = np.array([article for group in groups for article in group], dtype=np.int64)
    members = sparse(1, numbers, articles, (len(groups), len(reports)))
    users = members @ with_data(weights, np.ones(weights.nnz))
    exclusive = users.data / document_frequencies(weights)[users.indices]
    worth = np.where(phrases.lengths[phrases.examples()] > 1, 1, SINGLE_WORD)[users.indices]
    in_lead = phrases.counts(phrases.terms.positions < LEAD_TOKENS) > 0
    emphasis = weights + LEAD_EMPHASIS * weights.multiply(in_lead)
    scores = (members @ emphasis).multiply(with_data(users, worth * np.sqrt(exclusive * users.data)))
    candidates = top_per_row(scores.tocsr(), CANDIDATES)

    group_of = np.full(len(reports), -1)
    group_of[articles] = numbers
    codes = group_of[phrases.rows] * weights.shape[1] + phrases.ids
    order = np.argsort(codes, kind="stable")
    in_order = codes[order]
    names = []
    for number in range(len(groups)):
        row = slice(*candidates.indptr[number : number + 2])
        wanted = number * weights.shape[1] + candidates.indices[row].astype(np.int64)
        firsts, stops = np.searchsorted(in_order, wanted), np.searchsorted(in_order, wanted, "right")
        ranked = []
        for score, first, stop in zip(
            candidates.data[row].tolist(), firsts.tolist(), stops.tolist(), strict=True
        ):
            spans = _spans(order[first : stop : -((first - stop) // OCCURRENCES_READ)], phrases, reports)
            written, quality = _written(spans)
            document, start, end = spans[0]
            if quality:
                ranked.append((score * quality, written, set(document.terms[start:end]) - {STOP}))
        names.append(_without_overlap(sorted(ranked, key=lambda entry: -entry[0])))
    return names


def _spans(
    occurrences: Indices, phrases: Phrases, reports: Sequence[Report]
) -> list[tuple[Document, int, int]]:
    starts = phrases.starts[occurrences]
    places = phrases.terms.rows[starts], phrases.terms.positions[starts], phrases.lengths[occurrences]
    return [
        (reports[row].document, first, first + length)
        for row, first, length in zip(*(place.tolist() for place in places), strict=True)
    ]


def _written(spans: Sequence[tuple[Document, int, int]]) -> tuple[str, float]:
    """A phrase's usual spelling, and how much it looks like a whole noun phrase, from 0 to 1."""
    # Headlines add capitals, so the text has the last word on spelling.
    in_text = [span for span in spans if span[0].tokens[span[1], 0] > span[0].text.index("\n")]
    spellings = Counter(document.written(first, stop) for document, first, stop in in_text or spans)
    written = max(spellings, key=lambda text: (spellings[text], text.islower()))
    document, first, stop = spans[0]
    inner = [document.written(i, i + 1).lower() for i in range(first, stop) if document.terms[i] == STOP]
    is_junk = "\n" in written or _NEVER.search(written) or VERBAL.search(written)
    is_short = sum(map(str.isalpha, written)) < (3 if written.isascii() else 2)
    start, end = document.tokens[first, 0], document.tokens[stop - 1, 1]
    is_part = "-" in (document.text[start - 1 : start], document.text[end : end + 1])
    if is_junk or is_short or is_part or not all(map(_LINK.fullmatch, inner)):
        return written, 0
    opened = any(at and d.written(at - 1, at).lower() in BEFORE_A_NOUN for d, at, _ in spans)
    closed = any(at == len(d.terms) or d.terms[at] in (STOP, PUNCTUATION) for d, _, at in spans)
    return written, (1 if opened else 0.3) * (1 if closed else 0.25)


def _without_overlap(ranked: Sequence[tuple[float, str, set[str]]]) -> list[str]:
    chosen: list[str] = []
    used: set[str] = set()
    for _, written, words in ranked:
        if used.isdisjoint(words):
            chosen.append(written)
            used |= words
    return chosen[:PHRASES_KEPT]
