"""Link events into stories: average-link clustering on their words and names."""

from collections.abc import Sequence, Set

import numpy as np
from scipy.sparse import csr_array, hstack

from newsloom.analytics.terms import Terms, document_frequencies, idf, tf_idf
from newsloom.analytics.vectors import (
    Floats,
    Indices,
    distinct_pairs,
    membership,
    overlaps,
    paired_dots_sparse,
    ranks,
    row_numbers,
    top_per_row,
    unit_sparse,
    with_data,
)
from newsloom.cypher.graph import Row

ARTICLES_READ, CHARACTERS_READ = 5, 900
NAME_SHARE = 0.15
UNSHARED = 0.5
"""The weight of a term that one event alone uses. In a small workspace, such terms would drown the rest."""
WORDS_KEPT = 60
THRESHOLD = 0.12
"""Two groups of events are one story while the mean cosine between their events is above this."""
CORE = 0.3
"""A story needs two events this alike. Without them it is only a town or a beat."""
LONGEST_PAUSE = 180
"""Days. A longer silence ends a story."""
NEIGHBOURS = 10
RUN_LENGTH = 500
"""One word brings no more events than this together."""


def event_vectors(events: Sequence[Row]) -> csr_array:
    """Take rows of cypher/stories/read_events.cypher."""
    words = _weighted([" ".join(event["leads"]).split() for event in events])
    names = _weighted([event["entities"] for event in events])
    return csr_array(hstack([np.sqrt(1 - NAME_SHARE) * words, np.sqrt(NAME_SHARE) * names], format="csr"))


def link_events(vectors: csr_array, days: Indices, names: Sequence[Set[str]]) -> Indices:
    """Each event's group, named by its first event. The events are in order of their first day."""
    pairs = _neighbours(top_per_row(vectors, WORDS_KEPT), days)
    # Two fires read alike, but are one story only if some person, place or body is in both.
    pairs = pairs[:, [bool(names[i] & names[j]) or not (names[i] and names[j]) for i, j in pairs.T.tolist()]]
    likeness = paired_dots_sparse(vectors, pairs[0], vectors, pairs[1])
    labels = average_link(vectors, pairs, likeness)
    cores = pairs[:, (likeness >= CORE) & (labels[pairs[0]] == labels[pairs[1]])]
    return np.where(np.isin(labels, labels[cores[0]]), labels, np.arange(len(labels)))


def average_link(vectors: csr_array, pairs: Indices, likeness: Floats) -> Indices:
    """Merge groups along these pairs of vectors, whose cosines are `likeness`.

    A mean over all members keeps one busy name from chaining everything together. Groups that are each
    other's best match merge, many in a round, which gives the groups that merging the best pair would.
    """
    labels = np.arange(vectors.shape[0])
    while len(merging := _mutual_best(pairs, likeness, len(labels)).T):
        renamed = np.arange(len(labels))
        renamed[merging[:, 1]] = merging[:, 0]
        labels = renamed[labels]
        changed = np.isin(pairs, merging).any(axis=0)
        fresh = np.stack(distinct_pairs(*renamed[pairs[:, changed]]))
        sums, sizes = membership(labels) @ vectors, np.bincount(labels)
        means = paired_dots_sparse(sums, fresh[0], sums, fresh[1]) / sizes[fresh].prod(axis=0)
        pairs, likeness = np.hstack([pairs[:, ~changed], fresh]), np.concatenate([likeness[~changed], means])
    return labels


def _weighted(documents: Sequence[Sequence[str]]) -> csr_array:
    """TF-IDF, leaning further towards rare terms: "Senate" and "vote" make a beat, not a story."""
    counts = Terms.of(documents).counts()
    weights = tf_idf(counts)
    leaning = np.sqrt(idf(counts)) * np.where(document_frequencies(counts) > 1, 1, UNSHARED)
    return unit_sparse(with_data(weights, weights.data * leaning[weights.indices]))


def _neighbours(vectors: csr_array, days: Indices) -> Indices:
    """Each event with its nearest few in the months around it, as two rows."""
    found = []
    for first, cosines in overlaps(vectors, RUN_LENGTH):
        rows, columns = row_numbers(cosines) + first, cosines.indices
        near = (cosines.data > THRESHOLD / 2) & (np.abs(days[rows] - days[columns]) <= LONGEST_PAUSE)
        pairs = np.stack([rows[near], columns[near]])
        found.append(pairs[:, ranks(pairs[0], cosines.data[near]) <= NEIGHBOURS])
    return np.stack(distinct_pairs(*np.hstack(found)))


def _mutual_best(pairs: Indices, likeness: Floats, size: int) -> Indices:
    """The pairs above the threshold that are the best of both their groups."""
    order = np.argsort(-likeness, kind="stable")[: np.count_nonzero(likeness > THRESHOLD)]
    strong, places = pairs[:, order], np.arange(len(order))
    best = np.full(size, len(order))
    np.minimum.at(best, strong.ravel(), np.tile(places, 2))
    return strong[:, (best[strong] == places).all(axis=0)]
