"""Bring the stored links between the names of different languages up to date."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple

import numpy as np

from newsloom.analytics.crosslingual.names import Link, Pair, Pool, link_names
from newsloom.analytics.crosslingual.scope import compared_languages
from newsloom.analytics.crosslingual.translator import Translator, Wording
from newsloom.analytics.vectors import STORED_VECTOR, Floats
from newsloom.core.batches import batched
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import Changes, begin_change, mark_done
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.glossary import glossary_digest, read_glossary

IN_EVENT = 30
LEADING, LEAST_ARTICLES = 300, 3
"""The model sees so many names of each language: in each event, and in the whole workspace."""
_EMBEDDED_AT_ONCE = 1000


def update_translations(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    digest = glossary_digest(settings.keywords.dictionaries)
    languages = compared_languages(graph)
    found = _find(graph, languages, settings, progress) if languages else {}
    (row,) = graph.read("crosslingual/translations")
    stored = {(one, other): Link(score, evidence) for one, other, score, evidence in row["links"]}
    new = [[*pair, *astuple(link)] for pair, link in found.items() if link != stored.get(pair)]
    gone = [list(pair) for pair in stored if pair not in found]

    def store(transaction: Transaction) -> None:
        begin_change(transaction)
        transaction.run("crosslingual/store_translations", new=new, gone=gone, glossary=digest)
        mark_done(transaction, "translations", changes.revision)

    with graph.lock("findings"):
        graph.transaction(store)


def _find(graph: Graph, languages: list[str], settings: Settings, progress: Progress) -> dict[Pair, Link]:
    glossary, channel = read_glossary(settings.keywords.dictionaries), settings.ingest.conda_channel
    translator = Translator(glossary, channel, {}, use_model=settings.join_languages)
    rows = graph.read("crosslingual/names", languages=languages)[0]["names"]
    names = {(lang, name): Wording(name, lang, name, kind) for name, kind, lang, *_ in rows}
    everyone = _pool(
        Wording(text, lang, name, kind)
        for name, kind, lang, _, variants in rows
        for text in sorted({name, *variants})
    )
    leading = _pool(
        (names[lang, name] for name, _, lang, count, _ in rows if count >= LEAST_ARTICLES), LEADING
    )
    events = [
        # An ingest may have changed the names since they were read.
        _pool((names[lang, name] for lang, name in event["names"] if (lang, name) in names), IN_EVENT)
        for event in graph.read("crosslingual/event_names", languages=languages)
    ]
    if translator.use_model:
        translator.vectors.update(name_vectors(graph, None))
        wanted = {name.key for pool in (leading, *events) for side in pool.values() for name in side}
        _embed(graph, sorted(wanted - translator.vectors.keys()), translator, progress)
    known = set(translator.vectors)
    with progress.task("Linking names"):
        links = link_names(everyone, leading, events, translator)
    # The model has also been asked about doubtful spellings.
    _keep_vectors(graph, sorted(translator.vectors.keys() - known), translator)
    return links


def name_vectors(graph: Graph, names: Sequence[str] | None) -> dict[str, Floats]:
    """The model reads each name once: its vector is kept on the entity. None asks for all that are kept."""
    (row,) = graph.read("crosslingual/name_vectors", names=names)
    return {name: np.frombuffer(vector, STORED_VECTOR) for name, vector in row["vectors"]}


def _pool(names: Iterable[Wording], most: int | None = None) -> Pool:
    sides: defaultdict[str, list[Wording]] = defaultdict(list)
    for name in names:
        sides[name.lang].append(name)
    return {lang: sides[lang][:most] for lang in sorted(sides)}


def _embed(graph: Graph, names: list[str], translator: Translator, progress: Progress) -> None:
    with progress.task("Reading names", len(names)) as advance:
        for batch in batched(names, _EMBEDDED_AT_ONCE):
            _keep_vectors(graph, batch, translator)
            advance(len(batch))


def _keep_vectors(graph: Graph, names: list[str], translator: Translator) -> None:
    vectors = translator.embedded(names).astype(STORED_VECTOR)
    if packed := [[name, vector.tobytes()] for name, vector in zip(names, vectors, strict=True)]:
        graph.write("crosslingual/store_name_vectors", vectors=packed)
