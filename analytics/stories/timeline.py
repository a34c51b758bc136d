"""Collect the articles of a story, a search or a period, and make their timeline."""

import re

import numpy as np

from newsloom.analytics.search.selection import scored_keys
from newsloom.analytics.stories.curation import curate
from newsloom.analytics.stories.noise import without_noise
from newsloom.core.batches import batched
from newsloom.core.errors import InputError
from newsloom.core.results import Period
from newsloom.core.selection import Selection
from newsloom.core.stories import Timeline
from newsloom.cypher.graph import Graph, Row

MOST_ARTICLES, MOST_SENTENCES = 100_000, 100
_ARTICLES_AT_ONCE = 2_000
_STORY_ID = re.compile("s[0-9a-f]{12}")


def make_timeline(
    graph: Graph,
    subject: str | None,
    period: Period,
    *,
    dates: int | None = None,
    sentences: int | None = None,
    within: list[str] | None = None,
) -> Timeline:
    """The timeline of a story's id, of a query or, with None, of everything. `within` holds article keys."""
    if any(count is not None and count < 1 for count in (dates, sentences)):
        raise InputError("A timeline needs at least one date and one sentence. Give a count of 1 or more.")
    if sentences and sentences > MOST_SENTENCES:
        raise InputError(f"An entry has at most {MOST_SENTENCES} sentences. Ask for fewer.")
    if subject is None:
        title, articles = "All articles", read_articles(graph, within, period)
    elif _STORY_ID.fullmatch(subject):
        title, keys = _story(graph, subject)
        articles = read_articles(graph, _among(keys, within), period)
    else:
        title, articles = subject, _search(graph, Selection(subject, period), within)
    return curate(articles, title, period, dates, sentences).timeline


def read_articles(graph: Graph, keys: list[str] | None, period: Period) -> list[Row]:
    """The period's articles among `keys` (None for all) in order of date, with copies left out."""
    (found,) = graph.read("stories/originals", keys=keys, since=period.since, until=period.until)
    originals = found["keys"]
    if len(originals) > MOST_ARTICLES:
        raise InputError(
            f"A timeline reads at most {MOST_ARTICLES:,} articles, and this one has {len(originals):,}. "
            "Narrow it with a search, --since or --until."
        )
    batches = batched(originals, _ARTICLES_AT_ONCE)
    return [row for batch in batches for row in graph.read("stories/read_articles", keys=batch)]


def _search(graph: Graph, selection: Selection, within: list[str] | None) -> list[Row]:
    """What is found, less the noise. One that has the words only in passing gets a `match` below 1."""
    scores = scored_keys(graph, selection)
    articles = without_noise(read_articles(graph, _among(list(scores), within), selection.period))
    good = max(np.quantile([scores[article["key"]] for article in articles] or [0], 0.75), 1e-9)
    return [article | {"match": np.clip(scores[article["key"]] / good, 0.1, 1)} for article in articles]


def _story(graph: Graph, id: str) -> tuple[str, list[str]]:
    with graph.lock("findings"):
        found = graph.read("stories/find", id=id)
    if not found:
        raise InputError(f"There is no story {id!r}. `newsloom stories` lists the ids.")
    return found[0]["title"], found[0]["keys"]


def _among(keys: list[str], within: list[str] | None) -> list[str]:
    return keys if within is None else sorted(set(keys).intersection(within))
