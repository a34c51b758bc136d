"""The words that name a theme."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csc_array

from newsloom.analytics.nouns import BEFORE_A_NOUN, VERBAL
from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.themes import Themes
from newsloom.analytics.vectors import Floats, Indices
from newsloom.language.document import PUNCTUATION, STOP, Document

CANDIDATES = 24
ARTICLES_READ = 5
_LONGEST_NAME = 3

# No numbers, English dates, titles or agencies, nor the brackets of tokenised text.
_WORD = re.compile(
    r"(?!(?:[lr][rs]b|[a-z]{2,6}day|(?:jan|febr)uary|march|apr(?:il)?|ju[nl][ey]?|aug(?:ust)?|[a-z]{3,6}ember|"
    r"october|mr?s?|[ap]m|gmt|reuters|cnn)$)[^\d\s]{2,}"
)


def telling_words(corpus: Corpus, themes: Themes, limit: int) -> list[list[str]]:
    """For each theme, as written, the words both likely in it and likelier than in the background."""
    mixture = themes.mixture
    # One long article must not name a theme, so a word is weighed by how many of its articles use it.
    spread = (themes.counts.sign().T @ mixture.shares).T
    scores = spread * np.sqrt(mixture.themes) * np.log(mixture.themes / mixture.background).clip(1e-6)
    users = themes.counts.tocsc()
    chosen = []
    for row, shares in zip(scores, mixture.shares.T, strict=True):
        candidates = [
            w for w in np.argsort(-row, kind="stable")[:CANDIDATES] if _WORD.fullmatch(corpus.vocabulary[w])
        ]
        forms = [
            _usual_form(corpus, _articles(users, word, shares), corpus.vocabulary[word])
            for word in candidates
        ]
        order = np.argsort([-row[word] * worth for word, (_, worth) in zip(candidates, forms, strict=True)])
        chosen.append(list(_distinct([forms[place][0] for place in order]))[:limit])
    return chosen


def _articles(users: csc_array, word: int, shares: Floats) -> Indices:
    articles = users.indices[users.indptr[word] : users.indptr[word + 1]]
    return np.take(articles, np.argsort(-shares[articles], kind="stable")[:ARTICLES_READ])


def _usual_form(corpus: Corpus, articles: Indices, term: str) -> tuple[str, float]:
    """How these articles first write a term below their headline, and how much it looks like a noun."""
    forms: Counter[str] = Counter()
    is_noun = corpus.articles[articles[0]]["lang"] != "en"
    for article in articles:
        document = Document.unpack(corpus.articles[article])
        body = document.sentence_bounds[1] if document.tokens[0, 0] == 0 else 0
        place = document.terms.index(term, body if term in document.terms[body:] else 0)
        forms[_whole_name(document, place) if place >= body else document.written(place, place + 1)] += 1
        is_noun |= place > 0 and document.written(place - 1, place).lower() in BEFORE_A_NOUN
    form = forms.most_common(1)[0][0]
    return form, 0.1 if VERBAL.fullmatch(form) else 1 if is_noun or form[0].isupper() else 0.4


def _whole_name(document: Document, place: int) -> str:
    """The word, with the capitalised words next to it if they make a short name."""

    def is_name(token: int) -> bool:
        is_word = 0 <= token < len(document.terms) and document.terms[token] not in (STOP, PUNCTUATION)
        return (
            is_word
            and document.written(token, token + 1).istitle()
            and bool(_WORD.fullmatch(document.terms[token]))
        )

    first, stop = place, place + 1
    while is_name(place) and is_name(first - 1) and first not in document.sentence_bounds:
        first -= 1
    while is_name(place) and is_name(stop) and stop not in document.sentence_bounds:
        stop += 1
    return (
        document.written(first, stop) if stop - first <= _LONGEST_NAME else document.written(place, place + 1)
    )


def _distinct(forms: list[str]) -> Iterator[str]:
    used: set[str] = set()
    for form in forms:
        if used.isdisjoint(words := form.casefold().split()):
            used.update(words)
            yield form
