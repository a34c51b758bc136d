"""From a story's articles to its timeline."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from newsloom.analytics.ordinals import date_of
from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.days import rank_days
from newsloom.analytics.stories.entries import write_entries
from newsloom.analytics.stories.evidence import Evidence
from newsloom.analytics.stories.labels import telling_words
from newsloom.analytics.stories.lines import Line
from newsloom.analytics.stories.method import FULL_METHOD, Method
from newsloom.analytics.stories.themes import Themes, find_themes
from newsloom.core.results import Period
from newsloom.core.stories import Breakpoint, Quote, Theme, Timeline, TimelineEntry
from newsloom.cypher.graph import Row

THEME_WORDS, LABEL_WORDS = 8, 3


@dataclass(frozen=True, slots=True)
class Curation:
    timeline: Timeline
    lines: list[list[Line]]
    """For each entry, where its sentences are in the graph."""


def curate(
    articles: Sequence[Row],
    title: str,
    period: Period,
    dates: int | None = None,
    sentences: int | None = None,
    method: Method = FULL_METHOD,
) -> Curation:
    """Take rows of cypher/stories/read_articles.cypher in order of date. Without counts, fit the story."""
    articles = [article for article in articles if article["terms"].strip("._ ")]
    if not articles:
        return Curation(Timeline(title=title), [])
    corpus = Corpus.of(articles)
    themes = find_themes(corpus, method.background)
    evidence = Evidence.of(corpus, period)
    ranking = rank_days(corpus, evidence, themes.days[themes.breakpoints], method)
    entries = write_entries(corpus, evidence, themes, ranking, dates, sentences, method)
    timeline = Timeline(
        (TimelineEntry(date_of(day), list(map(_quote, lines))) for day, lines in entries.items()),
        title=title,
        days=list(map(date_of, themes.days)),
        volumes=np.unique(corpus.days, return_counts=True)[1].tolist(),
        themes=_described(corpus, themes),
        breakpoints=[
            Breakpoint(date_of(themes.days[place]), round(float(themes.variations[place]), 4))
            for place in themes.breakpoints
        ],
    )
    return Curation(timeline, list(entries.values()))


def _quote(line: Line) -> Quote:
    article = line.article
    return Quote(line.text, article["id"], article["url"], article["source"], article["day"])


def _described(corpus: Corpus, themes: Themes) -> list[Theme]:
    """The themes in the order in which they rise. One that no word was assigned to is left out."""
    strengths = themes.strengths[:, :-1].T.round(4)
    words = telling_words(corpus, themes, THEME_WORDS)
    present = [number for number, row in enumerate(strengths) if row.any()]
    present.sort(key=lambda number: np.average(themes.days, weights=strengths[number]))
    return [Theme(", ".join(words[k][:LABEL_WORDS]), words[k], strengths[k].tolist()) for k in present]
