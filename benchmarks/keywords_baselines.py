"""TF-IDF and TextRank on the tokens, parts of speech and document frequencies that newsloom uses."""

from itertools import groupby

import numpy as np

from newsloom.analytics.keywords.press import Press
from newsloom.analytics.keywords.weights import Background, Words


def baselines(press: Press, background: Background) -> dict[str, list[str]]:
    words = Words(press, background)
    if not len(words):
        return {}
    is_noun = np.bincount(words.of_tokens, press.of_class("NP")[words.tokens]) > words.counts / 2
    ranks = text_rank(words)
    return {
        "TF-IDF": best_words(words, words.tf_idf),
        "TF-IDF, nouns only": best_words(words, words.tf_idf * is_noun),
        "TextRank": best_words(words, ranks),
        "TextRank, neighbours joined": best_phrases(words, ranks),
    }


def text_rank(words: Words) -> np.ndarray:
    """PageRank over nouns and adjectives that follow each other (Mihalcea and Tarau, 2004)."""
    sequence = words.at[words.press.of_class("NPA")]
    links = np.zeros((len(words), len(words)))
    links[sequence[:-1], sequence[1:]] = links[sequence[1:], sequence[:-1]] = 1
    np.fill_diagonal(links, 0)
    steps = links / np.maximum(links.sum(axis=0), 1)
    ranks = np.ones(len(words))
    for _ in range(30):
        ranks = 0.15 + 0.85 * steps @ ranks
    return ranks * links.any(axis=0)


def best_words(words: Words, scores: np.ndarray) -> list[str]:
    return [
        words.press.wordings((token, token + 1) for token in np.flatnonzero(words.at == word))[0]
        for word in np.argsort(-scores, kind="stable")[:20]
    ]


def best_phrases(words: Words, scores: np.ndarray) -> list[str]:
    """Adjacent words of the best third make a phrase, which scores their sum."""
    best = set(np.argsort(-scores, kind="stable")[: np.count_nonzero(scores) // 3 + 1].tolist())
    found: dict[str, float] = {}
    for is_phrase, run in groupby(range(len(words.at)), lambda token: words.at[token] in best):
        if is_phrase and (tokens := list(run)):
            found[words.press.wordings([(tokens[0], tokens[-1] + 1)])[0]] = scores[words.at[tokens]].sum()
    return sorted(found, key=lambda phrase: -found[phrase])[:20]
