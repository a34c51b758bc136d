"""The language pass: everything that is learnt from one article's text alone."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from newsloom.core.articles import Article
from newsloom.core.settings import Settings
from newsloom.language.document import PUNCTUATION, STOP, Document, full_text
from newsloom.language.fingerprint import Fingerprint
from newsloom.language.general import Language
from newsloom.language.languages import detect, language_for
from newsloom.language.mentions import Mention, Passage, Span
from newsloom.language.names import resolve
from newsloom.language.spelling import alias_table

VERSION = 1
"""Stored on each article. Raise it when a change here gives other tokens, terms or names."""
_SELF_SUFFICIENT = 40  # words


@dataclass(frozen=True, slots=True)
class Analysis:
    lang: str
    document: Document
    mentions: list[Mention]
    fingerprint: Fingerprint


def analyse(articles: Sequence[Article], settings: Settings | None = None) -> list[Analysis]:
    """Analyse a batch. No article's result depends on the others."""
    settings = settings or Settings()
    aliases = alias_table(settings.aliases)
    texts = [full_text(article.title, article.text) for article in articles]
    by_language: defaultdict[str, list[int]] = defaultdict(list)
    for index, article in enumerate(articles):
        by_language[detect(texts[index], article.lang)].append(index)
    results: dict[int, Analysis] = {}
    for code, indices in by_language.items():
        language = language_for(code, settings.ingest.conda_channel)
        passages = [read(texts[index], language) for index in indices]
        for index, passage, spans in zip(indices, passages, language.find_names(passages), strict=True):
            results[index] = _finish(passage, spans, language, aliases)
    return [results[index] for index in range(len(articles))]


def read(text: str, language: Language) -> Passage:
    """Tokens, terms and sentences: the part of the pass that needs no trained model."""
    tokens = language.tokenize(text)
    words = [text[start:end] for start, end in tokens.tolist()]
    bounds = language.sentences(text, tokens, words)
    return Passage(Document(text, tokens, list(map(language.term, words)), bounds), words)


def _finish(passage: Passage, spans: list[Span], language: Language, aliases: Mapping[str, str]) -> Analysis:
    mentions = resolve(passage, spans, language, aliases)
    terms = passage.document.terms
    for mention in mentions:
        # As names, "US", "WHO" and "May" are no stop words.
        if mention.stop - mention.first == 1 and terms[mention.first] == STOP:
            terms[mention.first] = "_".join(language.lower(passage.words[mention.first]).split())
    return Analysis(language.code, passage.document, mentions, _fingerprint(passage, language))


def _fingerprint(passage: Passage, language: Language) -> Fingerprint:
    """A reprint often gets a new headline, so that counts only where the text is too short to stand alone."""
    document = passage.document
    kept = [index for index, term in enumerate(document.terms) if term != PUNCTUATION]
    title_tokens = int(document.tokens[:, 0].searchsorted(document.text.index("\n")))
    body = kept[bisect_left(kept, title_tokens) :]
    chosen = body if len(body) >= _SELF_SUFFICIENT else kept or range(len(passage.words))
    return Fingerprint.of([language.lower(passage.words[index]) for index in chosen])
