"""Drop the articles that a search found but that are about something else."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import median

from newsloom.cypher.graph import Row
from newsloom.language.document import PUNCTUATION, STOP

KEYWORDS = 10
"""N: the number of the story's keywords, and of those extracted from an article."""
TAG_SHARE, EXTRACTED_SHARE = 0.5, 0.1
"""Alpha: how many of an article's keywords must be the story's. Extracted ones agree less often than tags."""
_TOKENS_READ, _LEAD_TOKENS = 400, 40


def without_noise(articles: Sequence[Row]) -> list[Row]:
    """Judge an article by its tags or, without them, by its extracted keywords.

    Outlets tag differently, so one whose text is as typical as the median article's is kept in any case.
    """
    by_tags = _shares([{tag.casefold() for tag in article["tags"]} for article in articles])
    by_text = _shares([_extracted(article["terms"]) for article in articles])
    typical = median(by_text or [0])
    return [
        article
        for article, tags, text in zip(articles, by_tags, by_text, strict=True)
        if text >= typical or (tags >= TAG_SHARE if article["tags"] else text >= EXTRACTED_SHARE)
    ]


def _shares(keywords: Sequence[Collection[str]]) -> list[float]:
    """|keyword_i & Event_kword| / |keyword_i|. A word of one article alone is not the story's."""
    frequencies = Counter(word for words in keywords for word in sorted(words))
    story = {word for word, frequency in frequencies.most_common(KEYWORDS) if frequency > 1}
    return [len(story.intersection(words)) / max(1, len(words)) for words in keywords]


def _extracted(terms: str) -> list[str]:
    """The most frequent terms of an article's opening, in which the lead counts twice."""
    opening = terms.split(maxsplit=_TOKENS_READ)[:_TOKENS_READ]
    frequencies = Counter(opening + opening[:_LEAD_TOKENS])
    del frequencies[STOP], frequencies[PUNCTUATION]
    return [term for term, _ in frequencies.most_common(KEYWORDS)]
