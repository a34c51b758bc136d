"""Keywords of what is in the graph: of each article, or of many together."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from newsloom.analytics.crosslingual.scope import compared_languages
from newsloom.analytics.keywords.extraction import Choice, Ranking, extract
from newsloom.analytics.keywords.press import Press
from newsloom.analytics.keywords.texts import read_alone, read_together
from newsloom.analytics.keywords.weights import Background
from newsloom.analytics.vectors import Floats
from newsloom.core.batches import batched
from newsloom.core.keywords import ArticleKeywords
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.graph import Graph, Row
from newsloom.language.glossary import read_glossary

if TYPE_CHECKING:
    from newsloom.analytics.crosslingual.translator import Translator

BACKGROUND_ARTICLES = 1000
SENTENCES = 20
"""So much is read of each article when many are read together. News puts the important first."""
_ARTICLES_AT_ONCE = 200


class Finder:
    """It reads what it needs of the workspace once, so it serves one command."""

    def __init__(
        self, graph: Graph, settings: Settings, progress: Progress, vectors: dict[str, Floats]
    ) -> None:
        self.graph, self.settings, self.progress = graph, settings, progress
        self._vectors = vectors
        self._backgrounds: dict[str, Background] = {}

    @cached_property
    def languages(self) -> list[str]:
        """Those that are translated between: none in a workspace of one language."""
        return compared_languages(self.graph)

    @cached_property
    def translator(self) -> "Translator":
        from newsloom.analytics.crosslingual.translator import Translator

        glossary = read_glossary(self.settings.keywords.dictionaries)
        channel = self.settings.ingest.conda_channel
        return Translator(glossary, channel, self._vectors, use_model=self.settings.join_languages)

    def per_article(self, keys: list[str], top: int) -> Iterator[ArticleKeywords]:
        with self.progress.task("Finding keywords", len(keys)) as advance:
            for batch in batched(keys, _ARTICLES_AT_ONCE):
                for press in read_alone(self.graph, batch, self.settings.ingest.conda_channel):
                    choices, _ = self.extract([press], top)
                    yield ArticleKeywords(press.texts[0].id, [choice.keyword.keyword for choice in choices])
                advance(len(batch))

    def sample(self, languages: Sequence[Row], articles: int) -> list[str]:
        """The first `articles` keys of each language. Strays are left out, unless they are the most."""
        return [
            key
            for row in languages
            if row is languages[0] or row["lang"] in self.languages
            for key in row["keys"][:articles]
        ]

    def read(self, keys: Sequence[str]) -> list[Press]:
        return read_together(self.graph, keys, SENTENCES, self.settings.ingest.conda_channel)

    def extract(self, presses: Sequence[Press], top: int) -> tuple[list[Choice], Ranking]:
        backgrounds = {press.lang: self.background(press.lang) for press in presses}
        return extract(presses, backgrounds, top, self.translator_for(presses))

    def translator_for(self, presses: Sequence[Press]) -> "Translator | None":
        """None for one language. It starts with the vectors that `analyze` kept of these articles' names."""
        if len(presses) < 2:
            return None
        from newsloom.analytics.crosslingual.linking import name_vectors

        names = {name.entity for press in presses for name in press.names}
        self._vectors.update(name_vectors(self.graph, sorted(names - self._vectors.keys())))
        return self.translator

    def background(self, lang: str) -> Background:
        if lang not in self._backgrounds:
            (row,) = self.graph.read("keywords/background", lang=lang, limit=BACKGROUND_ARTICLES)
            self._backgrounds[lang] = Background.of(map(str.split, row["terms"]))
        return self._backgrounds[lang]
