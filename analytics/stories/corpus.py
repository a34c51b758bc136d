"""The articles of a timeline as arrays of words, sentences and the dates that they name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.terms import Terms
from newsloom.analytics.vectors import Indices, sparse
from newsloom.cypher.graph import Row
from newsloom.language.document import Document, full_text

_ARTICLES_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class Sentences:
    """Each array has one entry a sentence, article by article."""

    articles: Indices
    indices: Indices
    """Its number in its article."""
    starts: Indices
    ends: Indices
    """Offsets into its article's full text. Only a headline starts at 0."""

    def __len__(self) -> int:
        return len(self.articles)


@dataclass(frozen=True, slots=True)
class Corpus:
    articles: Sequence[Row]
    """Rows of cypher/stories/read_articles.cypher, in order of date."""
    days: Indices
    """Each article's day of publication, as an ordinal."""
    vocabulary: list[str]
    words: Indices
    """The content words of all articles, end to end."""
    word_sentences: Indices
    sentences: Sentences

    @classmethod
    def of(cls, articles: Sequence[Row]) -> Self:
        """Unpacked tokens take ten times the memory of their text, so a few articles are read at a time."""
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        words, lengths, sentences = [], [], []
        for first in range(0, len(articles), _ARTICLES_AT_ONCE):
            documents = list(map(Document.unpack, articles[first : first + _ARTICLES_AT_ONCE]))
            terms = Terms.of([document.terms for document in documents])
            renumbered = np.fromiter(map(numbers.__getitem__, terms.vocabulary), dtype=np.int32)
            words.append(renumbered[terms.ids[terms.is_content]])
            lengths.append(_content_lengths(terms, documents))
            sentences += [_sentences(number, document) for number, document in enumerate(documents, first)]
        sizes = np.concatenate(lengths)
        return cls(
            articles,
            np.array([article["day"].toordinal() for article in articles]),
            list(numbers),
            np.concatenate(words),
            np.repeat(np.arange(len(sizes), dtype=np.int32), sizes),
            Sentences(*np.concatenate(sentences, axis=1)),
        )

    @property
    def word_articles(self) -> Indices:
        return self.sentences.articles[self.word_sentences]

    def article_counts(self) -> csr_array:
        return sparse(1, self.word_articles, self.words, (len(self.articles), len(self.vocabulary)))

    def sentence_counts(self) -> csr_array:
        return sparse(1, self.word_sentences, self.words, (len(self.sentences), len(self.vocabulary)))

    def article_of(self, sentence: int) -> Row:
        return self.articles[int(self.sentences.articles[sentence])]

    def text(self, sentence: int) -> str:
        article = self.article_of(sentence)
        text = full_text(article["title"], article["text"])
        return text[self.sentences.starts[sentence] : self.sentences.ends[sentence]]


def _content_lengths(terms: Terms, documents: Sequence[Document]) -> Indices:
    tokens = np.concatenate([np.diff(document.sentence_bounds) for document in documents])
    return np.bincount(np.repeat(np.arange(len(tokens)), tokens)[terms.is_content], minlength=len(tokens))


def _sentences(article: int, document: Document) -> Indices:
    bounds, size = document.sentence_bounds, len(document)
    starts, ends = document.tokens[bounds[:-1], 0], document.tokens[bounds[1:] - 1, 1]
    return np.stack([np.full(size, article), np.arange(size), starts, ends])
