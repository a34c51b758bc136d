"""Read articles from the graph, and keep of them what may hold a keyword."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from newsloom.analytics.conventions import GLOSS
from newsloom.analytics.keywords.press import CLASSES, OTHER, Name, Press, Span, Text
from newsloom.analytics.sentences import is_boilerplate, without_dateline
from newsloom.cypher.graph import Graph, Row
from newsloom.language.document import Document
from newsloom.language.spelling import fold
from newsloom.language.tagging import tag

_HOUSE_TEXT = 3
"""A sentence that one source prints in so many of the articles is its own furniture."""
_DATELINE_WITHIN = 3
_PICTURE_CREDIT = re.compile(
    r"/ ?(?:Reuters|REUTERS|AP|AFP|EPA|Getty)\b|\b(?:REUTERS|AFP)/|Twitter Pinterest"
)


def read_alone(graph: Graph, keys: Sequence[str], channel: str) -> list[Press]:
    """Whole articles, each as it would be read without the others."""
    rows = graph.read("keywords/texts", keys=keys, sentences=None, merged=False)
    return [Press(_tidied([_text(row, Document.unpack(row), channel)])) for row in rows]


def read_together(graph: Graph, keys: Sequence[str], sentences: int, channel: str) -> list[Press]:
    """The first `sentences` of each article, by language, with one name for each entity."""
    rows = graph.read("keywords/texts", keys=keys, sentences=sentences, merged=True)
    return presses_of(rows, sentences, channel)


def presses_of(rows: Sequence[Row], sentences: int, channel: str) -> list[Press]:
    documents = [_opening(Document.unpack(row), sentences) for row in rows]
    printed = Counter(
        (row["source"], sentence)
        for row, document in zip(rows, documents, strict=True)
        for sentence in set(map(document.sentence, range(_DATELINE_WITHIN, len(document))))
    )
    house: defaultdict[str, set[str]] = defaultdict(set)
    for (source, sentence), count in printed.items():
        if source and count >= _HOUSE_TEXT:
            house[source].add(sentence)
    return _by_language(
        _text(row, document, channel, house[row["source"]])
        for row, document in zip(rows, documents, strict=True)
    )


def _by_language(texts: Iterable[Text]) -> list[Press]:
    """The language with the most articles first."""
    groups: defaultdict[str, list[Text]] = defaultdict(list)
    for text in texts:
        groups[text.lang].append(text)
    return [
        Press(_tidied(groups[lang])) for lang in sorted(groups, key=lambda lang: (-len(groups[lang]), lang))
    ]


def _text(row: Row, document: Document, channel: str, house: Collection[str] = ()) -> Text:
    (tags,) = tag([document], row["lang"], channel)
    classes = [CLASSES.get(tag, OTHER) for tag in tags]
    names = list(_names(row["mentions"], document))
    for name in names:  # whatever the tagger took them for
        classes[name.first : name.stop] = CLASSES["PROPN"] * (name.stop - name.first)
    own = [(name.first, name.stop) for name in names if _is_source(name, row["source"])]
    for first, stop in [*own, *_furniture(document, house)]:
        classes[first:stop] = OTHER * (stop - first)
    names = [name for name in names if classes[name.first] != OTHER]
    return Text(row["key"], row["id"], row["lang"], document, "".join(classes), names)


def _opening(document: Document, sentences: int) -> Document:
    bounds = document.sentence_bounds[: sentences + 1]
    end = int(bounds[-1])
    return replace(document, tokens=document.tokens[:end], terms=document.terms[:end], sentence_bounds=bounds)


def _names(mentions: list[tuple[int, str, str, str]], document: Document) -> Iterator[Name]:
    starts = document.tokens[:, 0].copy()
    firsts = starts.searchsorted([start for start, *_ in mentions]).tolist()
    stops = starts.searchsorted([start + len(written) for start, written, *_ in mentions]).tolist()
    for first, stop, (_, _, entity, kind) in sorted(zip(firsts, stops, mentions, strict=True)):
        yield Name(first, stop, entity, kind)


def _is_source(name: Name, source: str | None) -> bool:
    """An outlet mentions itself wherever it has asked someone."""
    if source is None or name.type != "organisation":
        return False
    has_its_words = set(name.entity.lower().split()) <= set(source.lower().split())
    return has_its_words or fold(name.entity) == fold(source)


def _tidied(texts: list[Text]) -> list[Text]:
    if texts[0].lang == "zh":
        from newsloom.analytics.keywords.glosses import glossed_names, with_names

        names = glossed_names(texts)
        texts = [with_names(text, names) for text in texts]
    return list(map(_without_glosses, texts))


def _without_glosses(text: Text) -> Text:
    """A name in brackets repeats the one before it: World Health Organization (WHO)."""
    classes = list(text.classes)
    starts, ends = text.document.tokens.T
    for name in text.names:
        if gloss := GLOSS.match(text.document.text, ends[name.stop - 1]):
            stop = int(starts.searchsorted(gloss.end()))
            classes[name.stop : stop] = OTHER * (stop - name.stop)
    return replace(text, classes="".join(classes), names=[n for n in text.names if classes[n.first] != OTHER])


def _is_credit(sentence: str) -> bool:
    return is_boilerplate(sentence) or _PICTURE_CREDIT.search(sentence) is not None


def _furniture(document: Document, house: Collection[str]) -> Iterator[Span]:
    """Datelines, credits and the like. A headline is news, and so is a post that ends in a link."""
    title_end, bounds = document.text.index("\n"), document.sentence_bounds.tolist()
    for index in range(len(document)):
        start, sentence = document.tokens[bounds[index], 0], document.sentence(index)
        if start < title_end:
            continue
        if sentence in house or (len(document) > _DATELINE_WITHIN and _is_credit(sentence)):
            yield bounds[index], bounds[index + 1]
        elif index < _DATELINE_WITHIN and (cut := len(sentence) - len(without_dateline(sentence))):
            yield bounds[index], int(np.searchsorted(document.tokens[:, 0], start + cut))
