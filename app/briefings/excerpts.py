"""The sentence that tells a reader why an article is in a topic's section."""

from collections.abc import Iterator, Sequence

from newsloom.analytics.search.snippets import finder
from newsloom.analytics.sentences import sentence_quality, without_dateline
from newsloom.cypher.graph import Graph
from newsloom.language.document import Document
from newsloom.language.searchable import standard_spelling
from newsloom.reports.articles import Article, Quote
from newsloom.reports.wording import columns, shorten

ARTICLES_READ = 4
SENTENCES_READ = 200
PRESENTABLE = 0.4
LONGEST, SHORTEST = 320, 60
"""In columns. An excerpt is also at most half of its article."""


class Subject:
    """A topic's words and names. One that has none, being a choice of sources, is in every text."""

    def __init__(self, words: Sequence[str]) -> None:
        self._pattern = finder(words) if words else None

    def __contains__(self, text: str) -> bool:
        return self._pattern is None or bool(self._pattern.search(standard_spelling(text)))


class Excerpts:
    """Quotes no article twice, so that two sections cannot add up to its whole text."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._quoted: set[str] = set()

    def choose(self, articles: Sequence[Article], subject: Subject) -> Quote | None:
        """From the first few of the articles, the earlier being preferred."""
        read = [article for article in articles if article.key not in self._quoted][:ARTICLES_READ]
        rows = {row["key"]: row for row in self._graph.read("briefings/texts", keys=[a.key for a in read])}
        choices = [
            (merit * 0.8**place, Quote(text, article))
            for place, article in enumerate(read)
            if article.key in rows
            for merit, text in candidates(Document.unpack(rows[article.key]), subject)
        ]
        if not choices:
            return None
        _, quote = max(choices, key=lambda choice: choice[0])
        self._quoted.add(quote.article.key)
        return quote


def candidates(document: Document, subject: Subject) -> Iterator[tuple[float, str]]:
    """Sentences on the subject, with their merits. The lead counts as one if the headline is."""
    title, _, body = document.text.partition("\n")
    # An article without a headline is already named by its opening.
    room = min(LONGEST, columns(body[:2000]) // 2 - (0 if title else 140))
    if room < SHORTEST:
        return
    # An article that never uses the words was matched through another name for them.
    about_it = title in subject or document.text not in subject
    place = 0
    for index in range(1, min(len(document), SENTENCES_READ)):
        sentence = without_dateline(document.sentence(index))
        if (quality := sentence_quality(sentence)) < PRESENTABLE or sentence.rstrip(".") == title:
            continue
        shown = shorten(sentence, room)
        fit = 1.0 if shown in subject else 0.7 if about_it and place == 0 else 0
        if fit:
            yield quality * fit * (0.5 if shown.endswith("…") else 1) / (1 + 0.5 * place) ** 0.5, shown
        place += 1
