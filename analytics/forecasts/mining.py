"""Keeping the graph's patterns, and their matches in articles, up with the articles.

A month's patterns depend on that month's articles alone, and a match on its article alone. What is stored
can therefore be read up to any day, and is then what a workspace without the later articles would hold.
"""

import logging
from datetime import date
from functools import partial
from typing import Any

from newsloom.analytics.forecasts.days import DAYS_AT_ONCE, tally_days
from newsloom.analytics.forecasts.patterns import GAP, Pattern
from newsloom.analytics.forecasts.skeletons import LeadingTerms, Skeletons, mine_skeletons
from newsloom.analytics.forecasts.wording import wording
from newsloom.core.batches import batched
from newsloom.core.progress import Progress
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.document import Document

ARTICLES_A_MONTH = 3000
"""A fuller month is mined from a sample. Its patterns are still matched in every article."""
_EXAMPLES = 3
_PATTERNS_AT_ONCE = 100

_log = logging.getLogger(__name__)


def catch_up(graph: Graph, since: date, until: date, progress: Progress, rebuild: bool = False) -> None:
    """Mine the changed months that end within these days, and match what is new. Hold the analysis lock."""
    stale = graph.read("forecasts/stale_months", since=since, until=until, everything=rebuild)
    months = [row["start"] for row in stale]
    with progress.task("Mining patterns", len(months)) as advance:
        for month in months:
            _mine_month(graph, month)
            advance(1)
    match_patterns(graph, progress, rebuild)
    tally_days(graph, since, until, _revision(graph))


def _revision(graph: Graph) -> int:
    """That of the copies, so that a day which changed after they were linked is still stale the next time."""
    return int(graph.read("forecasts/revision")[0]["revision"])


def _mine_month(graph: Graph, month: date) -> None:
    rows = graph.read("forecasts/month_terms", start=month, limit=ARTICLES_A_MONTH)
    articles = [LeadingTerms(r["source"], dict(zip(r["terms"], r["positions"], strict=True))) for r in rows]
    skeletons = mine_skeletons(articles)
    if skeletons.raised:
        _log.warning(
            "The articles of %s are so alike that patterns were mined with a support of %d articles.",
            f"{month:%Y-%m}",
            skeletons.support,
        )
    patterns = [
        {
            "id": pattern.id,
            "terms": list(pattern.terms),
            "sources": [source for source, _ in pattern.edges],
            "targets": [target for _, target in pattern.edges],
            "wording": words,
            "support": len(skeletons.holders[pattern]),
        }
        for pattern, words in _wordings(graph, skeletons, articles, rows).items()
    ]
    graph.write(
        "forecasts/store_month",
        start=month,
        articles=len(articles),
        support=skeletons.support,
        revision=_revision(graph),
        patterns=patterns,
    )


def _wordings(
    graph: Graph, skeletons: Skeletons, articles: list[LeadingTerms], rows: list[dict[str, Any]]
) -> dict[Pattern, str]:
    examples = {pattern: sorted(numbers)[:_EXAMPLES] for pattern, numbers in skeletons.holders.items()}
    wanted = [[n, rows[n]["key"], rows[n]["digest"]] for n in set().union(*examples.values())]
    documents = {row["number"]: Document.unpack(row) for row in graph.read("forecasts/texts", wanted=wanted)}
    worded = {
        pattern: wording(pattern, [(documents[n], articles[n].positions) for n in numbers if n in documents])
        for pattern, numbers in examples.items()
    }
    return {pattern: words for pattern, words in worded.items() if words}


def match_patterns(graph: Graph, progress: Progress, rebuild: bool = False) -> None:
    """Look for new patterns in every article, and for the others on the days that have changed."""
    revision = _revision(graph)

    def match_new(transaction: Transaction, ids: list[str]) -> None:
        transaction.run("forecasts/match", ids=ids, days=None, gap=GAP)
        transaction.run("forecasts/matched", ids=ids, revision=revision)

    def match_again(transaction: Transaction, ids: list[str], days: list[date]) -> None:
        transaction.run("forecasts/unmatch", ids=ids, days=days)
        transaction.run("forecasts/match", ids=ids, days=days, gap=GAP)

    groups = graph.read("forecasts/stale_patterns", revision=revision, everything=rebuild)
    with progress.task("Matching patterns", sum(len(group["ids"]) for group in groups)) as advance:
        for group in groups:
            ids, days = group["ids"], group["days"]
            if days is None:
                for batch in batched(ids, _PATTERNS_AT_ONCE):
                    graph.transaction(partial(match_new, ids=batch))
                    advance(len(batch))
            else:
                for some_days in batched(days, DAYS_AT_ONCE):
                    graph.transaction(partial(match_again, ids=ids, days=some_days))
                graph.write("forecasts/matched", ids=ids, revision=revision)
                advance(len(ids))
