"""Group the articles of one window into events. This is the method, without the database."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.events.article_graph import article_graph, candidate_pairs, communities
from newsloom.analytics.events.features import (
    Report,
    embed_leads,
    prominence,
    source_numbers,
    story_terms,
    word_vectors,
)
from newsloom.analytics.events.graphs import Louvain
from newsloom.analytics.events.method import Method
from newsloom.analytics.events.phrase_graph import phrase_profiles
from newsloom.analytics.events.selection import fits, join_parts, select_documents
from newsloom.analytics.events.space import LASTING, Space, faded
from newsloom.analytics.phrases import Phrases, mine_phrases
from newsloom.analytics.terms import tf_idf
from newsloom.analytics.vectors import Floats, Indices, row_numbers, top_per_row


@dataclass(frozen=True, slots=True)
class Grouping:
    groups: Indices
    """Each article's group. An article may be alone in one."""
    fits: Floats
    """How near each article is to the rest of its group."""
    phrases: Phrases
    phrase_weights: csr_array
    """Articles x phrases."""


def detect(reports: Sequence[Report], louvain: Louvain, method: Method) -> Grouping:
    """Group one or more articles of one language, given in order of publication."""
    terms = story_terms(reports)
    days = np.array([report.day for report in reports])
    times = np.array([report.time if method.time else 0.0 for report in reports])
    space = Space.of(word_vectors(reports, terms), embed_leads(reports), times, reports[0].lang)

    phrases = mine_phrases(terms)
    weights = tf_idf(phrases.counts(prominence(terms)))
    profiles = None
    if method.phrase_graph:
        profiles = phrase_profiles(phrases, weights, days, space.meanings, louvain, method)

    first, second = candidate_pairs(space)
    if profiles is None or method.article_graph:
        edges = article_graph(space, first, second, source_numbers(reports), profiles)
        groups = join_parts(space, edges, communities(edges, louvain))
    else:
        groups = _strongest_communities(profiles)
    if method.selection:
        groups = select_documents(space, first, second, groups)

    cosines, gaps = fits(space, groups, np.arange(len(reports)), groups)
    return Grouping(groups, faded(cosines, gaps, LASTING), phrases, weights)


def _strongest_communities(profiles: csr_array) -> Indices:
    groups = np.arange(profiles.shape[0]) + profiles.shape[1]
    strongest = top_per_row(profiles, 1)
    groups[row_numbers(strongest)] = strongest.indices
    return np.unique(groups, return_inverse=True)[1]
