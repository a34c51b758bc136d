"""The graph's shape of an article: the parameters of cypher/ingest/store.cypher."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

import numpy as np

from newsloom.core.articles import Article
from newsloom.core.settings import Settings
from newsloom.ingest.matching import Decision, Outcome
from newsloom.language.analyse import VERSION, Analysis, analyse
from newsloom.language.document import PUNCTUATION, STOP, Document
from newsloom.language.searchable import search_text
from newsloom.language.sentences import paragraph_numbers
from newsloom.language.spelling import is_acronym

LINKED_TERMS = 32
"""Linking an article to all of its terms more than doubles the cost of writing. `terms` has them all."""

Content = dict[str, Any]
"""What the language pass found in one article, as plain lists that are quick to send between processes."""


def contents(articles: Sequence[Article], settings: Settings) -> list[Content]:
    return [_content(analysis) for analysis in analyse(articles, settings)]


def _content(analysis: Analysis) -> Content:
    document = analysis.document
    positions = leading_terms(document)
    entities = Counter((mention.name, mention.type) for mention in analysis.mentions)
    return {
        "properties": {
            **document.packed(),
            "lang": analysis.lang,
            "search_text": search_text(document.text, analysis.lang, (name for name, _ in entities)),
            "fingerprint": analysis.fingerprint.packed(),
            "analyser": VERSION,
            "entity_count": len(entities),
            "mention_count": len(analysis.mentions),
        },
        "terms": list(positions),
        "positions": list(positions.values()),
        "entities": [(name, kind, count) for (name, kind), count in entities.items()],
        "sentences": _sentences(analysis, {name: index for index, (name, _) in enumerate(entities)}),
    }


def leading_terms(document: Document) -> dict[str, list[int]]:
    """Where each is written: the first sentence's terms, then the most repeated, then the earliest."""
    positions: defaultdict[str, list[int]] = defaultdict(list)
    for position, term in enumerate(document.terms):
        positions[term].append(position)
    positions.pop(STOP, None)
    positions.pop(PUNCTUATION, None)
    opening = min(int(document.sentence_bounds[:2][-1]), LINKED_TERMS)
    ranked = sorted(positions.items(), key=lambda item: (item[1][0] >= opening, -len(item[1])))
    return dict(ranked[:LINKED_TERMS])


def _sentences(analysis: Analysis, entity_index: dict[str, int]) -> list[list[Any]]:
    """Each as [index, paragraph, start, text, mentions]; a mention as [entity, start, text]."""
    document, bounds = analysis.document, analysis.document.sentence_bounds
    starts = document.tokens[bounds[:-1], 0]
    paragraphs = paragraph_numbers(document.text, starts).tolist()
    sentences: list[list[Any]] = [
        [index, paragraphs[index], int(starts[index]), document.written(first, stop), []]
        for index, (first, stop) in enumerate(pairwise(bounds.tolist()))
    ]
    owners = np.searchsorted(bounds, [mention.first for mention in analysis.mentions], side="right") - 1
    for mention, owner in zip(analysis.mentions, owners.tolist(), strict=True):
        start = int(document.tokens[mention.first, 0] - starts[owner])
        sentences[owner][4].append(
            [entity_index[mention.name], start, document.written(mention.first, mention.stop)]
        )
    return sentences


def batch_parameters(batch: Sequence[tuple[Decision, Content]]) -> dict[str, Any]:
    """Each distinct term and entity is merged once for the batch; articles refer to it by position."""
    terms = sorted({term for _, content in batch for term in content["terms"]})
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for _, content in batch:
        for name, kind, _count in content["entities"]:
            votes[name][kind] += 1
    names = sorted(votes)
    term_index = {term: index for index, term in enumerate(terms)}
    name_index = {name: index for index, name in enumerate(names)}
    abbreviations = {pair for _, content in batch for pair in _abbreviations(content)}
    return {
        "terms": terms,
        "abbreviations": sorted([name_index[name], short] for short, name in abbreviations),
        "votes": [[n, votes[n]["person"], votes[n]["place"], votes[n]["organisation"]] for n in names],
        "articles": [
            {
                "properties": {**_properties(decision), **content["properties"]},
                "supplement": decision.outcome is Outcome.SUPPLEMENT,
                "source": decision.record.article.source,
                "terms": [term_index[term] for term in content["terms"]],
                "positions": content["positions"],
                "entities": [[name_index[name], kind, count] for name, kind, count in content["entities"]],
                "sentences": content["sentences"],
            }
            for decision, content in batch
        ],
    }


def _abbreviations(content: Content) -> Iterator[tuple[str, str]]:
    """Each mention that is written as an acronym, with the name that it was taken for."""
    for *_, mentions in content["sentences"]:
        for entity, _, text in mentions:
            if is_acronym(text) and text != (name := content["entities"][entity][0]):
                yield text, name


def _properties(decision: Decision) -> dict[str, Any]:
    record, article = decision.record, decision.record.article
    properties: dict[str, Any] = {
        "key": decision.key,
        "id": article.id,
        "digest": record.digest,
        "address": record.address,
        "title": article.title,
        "text": article.text,
        "url": article.url,
        "tags": list(article.tags) or (None if decision.outcome is Outcome.SUPPLEMENT else []),
        **{f"column.{name}": value for name, value in article.columns.items()},
    }
    if record.published:
        properties |= {
            "published": record.published.astimezone(UTC),
            "day": record.day,
            "precision": "time" if isinstance(article.published, datetime) else "day",
            "date_origin": article.date_origin,
        }
    return {name: value for name, value in properties.items() if value is not None}
