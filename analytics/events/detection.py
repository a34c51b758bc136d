"""Group the articles of one window into events. This is the method, without the database."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.events.article_graph import article_graph, candidate_pairs
from newsloom.analytics.events.graphs import Louvain
from newsloom.analytics.events.method import Method
from newsloom.analytics.events.phrase_graph import phrase_profiles
from newsloom.analytics.events.selection import fits, select_documents
from newsloom.analytics.events.space import LASTING, Space, faded
from newsloom.analytics.phrases import Phrases, mine_phrases
from newsloom.analytics.terms import Terms, tf_idf
from newsloom.analytics.vectors import Floats, Indices, row_numbers, top_per_row
from newsloom.language.document import Document
from newsloom.language.embeddings import embed

TOKENS_READ = 600
TOKENS_EMBEDDED = 120
LEAD_TOKENS = 40
LEAD_BOOST = 1.5


@dataclass(frozen=True, slots=True)
class Report:
    """An original article, as detection sees it."""

    key: str
    day: int
    """Its calendar day, as `date.toordinal`."""
    time: float
    """When it was published, in days."""
    document: Document


@dataclass(frozen=True, slots=True)
class Grouping:
    groups: Indices
    """Each article's group. An article may be alone in one."""
    fits: Floats
    """How near each article is to the rest of its group."""
    phrases: Phrases
    phrase_weights: csr_array
    """Articles x phrases."""


def embed_leads(reports: Sequence[Report]) -> Floats:
    documents = [report.document for report in reports]
    leads = [d.written(0, min(TOKENS_EMBEDDED, len(d.terms))) if d.terms else "" for d in documents]
    return embed([" ".join(lead.split()) for lead in leads])


def detect(reports: Sequence[Report], embeddings: Floats, louvain: Louvain, method: Method) -> Grouping:
    """Group one or more articles, given in order of publication with their `embed_leads`."""
    terms = Terms.of([report.document.terms[:TOKENS_READ] for report in reports])
    prominence = 1 + LEAD_BOOST * np.exp(-terms.positions / LEAD_TOKENS)
    days = np.array([report.day for report in reports])
    times = np.array([report.time if method.time else 0.0 for report in reports])
    space = Space.of(tf_idf(terms.counts(prominence)), embeddings, times)

    phrases = mine_phrases(terms)
    weights = tf_idf(phrases.counts(prominence))
    profiles = None
    if method.phrase_graph:
        profiles = phrase_profiles(phrases, weights, days, space.meanings, louvain, method)

    first, second = candidate_pairs(space)
    if profiles is None or method.article_graph:
        groups = louvain(article_graph(space, first, second, profiles))
    else:
        groups = _strongest_communities(profiles)
    groups = np.unique(groups, return_inverse=True)[1]
    if method.selection:
        groups = select_documents(space, first, second, groups)
    cosines, gaps = fits(space, groups, np.arange(len(reports)), groups)
    return Grouping(groups, faded(cosines, gaps, LASTING), phrases, weights)


def _strongest_communities(profiles: csr_array) -> Indices:
    groups = np.arange(profiles.shape[0]) + profiles.shape[1]
    strongest = top_per_row(profiles, 1)
    groups[row_numbers(strongest)] = strongest.indices
    return groups
