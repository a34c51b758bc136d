"""An event's keywords, which are stored with the hypergraph that explains them."""

from newsloom.analytics.keywords.finder import Finder
from newsloom.analytics.keywords.rows import event_rows
from newsloom.analytics.keywords.sweeping import sweep
from newsloom.core.keywords import TOP, Keyword
from newsloom.core.results import Period
from newsloom.cypher.changes import begin_change
from newsloom.cypher.graph import Transaction
from newsloom.language.glossary import glossary_digest

ARTICLES = 10
"""So many of an event's most representative articles are read, in each language."""
LEADING_EVENTS = 10


def event_keywords(finder: Finder, id: str, top: int) -> list[Keyword]:
    return _find_and_store(finder, id, top, _basis(finder), hyperedges=True)


def prepare_report(finder: Finder, period: Period, within: list[str] | None) -> None:
    """Give keywords to each event in several languages, and hyperedges as well to the leading events."""
    basis = _basis(finder)
    sweep(finder.graph, basis)
    (row,) = finder.graph.read(
        "keywords/reported", since=period.since, until=period.until, within=within, languages=finder.languages
    )
    wanted = [
        (id, place < LEADING_EVENTS)
        for place, (id, is_mixed, has_keywords, has_hyperedges) in enumerate(row["events"])
        if (not has_hyperedges if place < LEADING_EVENTS else is_mixed and not has_keywords)
    ]
    with finder.progress.task("Finding keywords", len(wanted)) as advance:
        for id, is_leading in wanted:
            _find_and_store(finder, id, TOP, basis, hyperedges=is_leading)
            advance(1)


def _find_and_store(finder: Finder, id: str, top: int, basis: str, *, hyperedges: bool) -> list[Keyword]:
    graph = finder.graph
    with graph.lock("findings"):
        members = graph.read("keywords/members", id=id)
    if not (presses := finder.read(finder.sample(members, ARTICLES))):
        return []
    choices, ranking = finder.extract(presses, max(top, TOP))
    rows = event_rows([choice for choice in choices if choice.rank < TOP], ranking, hyperedges=hyperedges)
    state = {"digest": members[0]["digest"], "revision": members[0]["revision"], "basis": basis}

    def write(transaction: Transaction) -> None:
        begin_change(transaction)  # an ingest merges the same terms
        transaction.run("keywords/forget", ids=[id], orphans=False)
        transaction.run("keywords/store", id=id, **state, **rows)

    with graph.lock("findings"):
        graph.transaction(write)
    return [choice.keyword for choice in choices if choice.rank < top]


def _basis(finder: Finder) -> str:
    """What an event's keywords depend on besides its articles."""
    digest = glossary_digest(finder.settings.keywords.dictionaries) if finder.languages else ""
    return " ".join([*finder.languages, digest])
