"""Ignored entities. An article is stored as if their names were punctuation, so no analysis can meet them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from newsloom.core.articles import Article
from newsloom.core.corrections import Ruling
from newsloom.cypher.corrections import read_rulings
from newsloom.cypher.graph import Transaction
from newsloom.ingest.matching import Decision
from newsloom.ingest.rows import Content, leading_terms
from newsloom.language.document import PUNCTUATION, Document
from newsloom.language.spelling import fold

Batch = Sequence[tuple[Decision, Content]]
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class _Ignored:
    corrections: dict[str, str]
    """For each folded name, the id of the correction that ignores it."""
    written: re.Pattern[str]

    @classmethod
    def of(cls, rulings: Sequence[Ruling]) -> Self:
        names = {name: ruling.id for ruling in rulings for name in spellings(ruling.names)}
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return cls({fold(name): id for name, id in names.items()}, re.compile(pattern))


def spellings(names: Iterable[str]) -> list[str]:
    """How these names may stand in a text where the language pass did not see a name."""
    return sorted({spelling for name in names for spelling in (name, name.upper())})


def without_ignored(transaction: Transaction, batch: Batch) -> Batch:
    rulings = read_rulings(transaction.run, "ignore-entity")
    ignored = _Ignored.of(rulings) if rulings else None
    cleared = []
    for decision, content in batch:
        # A supplement keeps the properties that it does not set.
        plain = content | {"properties": content["properties"] | {"ignored": None}}
        cleared.append((decision, _hide(ignored, decision.record.article, plain) if ignored else plain))
    return cleared


def _hide(ignored: _Ignored, article: Article, content: Content) -> Content:
    document = Document.unpack({**content["properties"], "title": article.title, "text": article.text})
    causes = [ignored.corrections.get(fold(name)) for name, _, _ in content["entities"]]
    mentions = [
        (causes[entity], (offset + start, offset + start + len(text)))
        for _, _, offset, _, found in content["sentences"]
        for entity, start, text in found
    ]
    hidden = [(cause, span) for cause, span in mentions if cause]
    hidden += _unrecognised(ignored, document, [span for _, span in mentions])
    if not hidden:
        return content
    for _, span in hidden:
        first, stop = document.tokens[:, 0].searchsorted(span).tolist()
        document.terms[first:stop] = [PUNCTUATION] * (stop - first)
    kept = {old: new for new, old in enumerate(index for index, cause in enumerate(causes) if not cause)}
    positions = leading_terms(document)
    properties = {
        "terms": document.packed()["terms"],
        "entity_count": len(kept),
        "mention_count": sum(cause is None for cause, _ in mentions),
        "ignored": sorted({cause for cause, _ in hidden}),
    }
    return content | {
        "properties": content["properties"] | properties,
        "terms": list(positions),
        "positions": list(positions.values()),
        "entities": [content["entities"][index] for index in kept],
        "sentences": [
            [*sentence, [[kept[entity], *rest] for entity, *rest in found if entity in kept]]
            for *sentence, found in content["sentences"]
        ],
    }


def _unrecognised(ignored: _Ignored, document: Document, mentions: list[Span]) -> Iterator[tuple[str, Span]]:
    """Where a name is written as whole words, and is not part of a mention of anyone."""
    for match in ignored.written.finditer(document.text):
        start, end = match.span()
        is_whole = np.any(document.tokens[:, 0] == start) and np.any(document.tokens[:, 1] == end)
        if is_whole and not any(first < end and start < stop for first, stop in mentions):
            yield ignored.corrections[fold(match[0])], (start, end)
