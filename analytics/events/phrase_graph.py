"""The paper's graph of (phrase, day) nodes, and its communities."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.events.graphs import Edges, Louvain
from newsloom.analytics.events.method import Method
from newsloom.analytics.phrases import Phrases
from newsloom.analytics.terms import document_frequencies
from newsloom.analytics.vectors import (
    Floats,
    Indices,
    distinct_pairs,
    membership,
    paired_dots,
    row_numbers,
    sparse,
    top_per_row,
    unit,
    unit_sparse,
    with_data,
)
from newsloom.language.embeddings import embed

PHRASES_PER_ARTICLE = 6
SAME_DAY_NEIGHBOURS = 6
"""The paper joins all the nodes of a day, which grows with the square of their number."""
SEMANTIC_DIMENSIONS = 64
TIME_DIMENSIONS = 16


@dataclass(frozen=True, slots=True)
class Nodes:
    """The (phrase, day) pairs, in that order."""

    phrases: Indices
    days: Indices
    usage: csr_array
    """Articles x nodes: the weight of the phrase in each article of that day."""


def phrase_profiles(
    phrases: Phrases, weights: csr_array, days: Indices, contexts: Floats, louvain: Louvain, method: Method
) -> csr_array:
    """Articles x phrase communities, in unit rows: how much of each article's key phrases is in each."""
    nodes = peak_nodes(weights, days)
    source, target = link_nodes(nodes)
    if len(source) == 0:
        return unit_sparse(nodes.usage)
    vectors = semantic_embeddings(nodes, phrases, contexts)
    if method.gcn:
        from newsloom.analytics.events.gcn import convolve  # torch takes seconds to import

        vectors, _ = convolve(vectors, source, target)
    weight = np.maximum(paired_dots(vectors, source, vectors, target), 0)  # equation 10
    if method.time:
        times = time_embeddings(nodes.days)
        weight *= np.exp(1 + paired_dots(times, source, times, target))  # equation 9
    kept = weight > 0
    communities = louvain(Edges(len(vectors), source[kept], target[kept], weight[kept]))[:, -1]
    return unit_sparse(nodes.usage @ membership(communities).T)


def peak_nodes(weights: csr_array, days: Indices) -> Nodes:
    """Each article's key phrases: weighty in it, and used by other articles mostly around its day."""
    rows, phrases = row_numbers(weights), weights.indices.astype(np.int64)
    offsets = days - days.min() + 1
    span = int(offsets.max()) + 2
    codes = phrases * span + offsets[rows]
    in_order = np.sort(codes)
    others_nearby = np.searchsorted(in_order, codes + 1, "right") - np.searchsorted(in_order, codes - 1) - 1
    peak = others_nearby / document_frequencies(weights)[phrases]
    chosen = top_per_row(with_data(weights, weights.data * peak), PHRASES_PER_ARTICLE)
    rows = row_numbers(chosen)
    codes, nodes = np.unique(chosen.indices.astype(np.int64) * span + offsets[rows], return_inverse=True)
    return Nodes(codes // span, codes % span, sparse(chosen.data, rows, nodes, (len(days), len(codes))))


def link_nodes(nodes: Nodes) -> tuple[Indices, Indices]:
    """Join a node to those of its day that share most of its articles, and to its phrase on the next day."""
    articles = unit_sparse(nodes.usage.T.tocsr())
    together = top_per_row(articles @ articles.T, SAME_DAY_NEIGHBOURS + 1)
    continued = np.flatnonzero((np.diff(nodes.phrases) == 0) & (np.diff(nodes.days) == 1))
    return distinct_pairs(
        np.concatenate([row_numbers(together), continued]), np.concatenate([together.indices, continued + 1])
    )


def semantic_embeddings(nodes: Nodes, phrases: Phrases, contexts: Floats) -> Floats:
    """Equation 3: the phrase's own embedding beside the mean embedding of the articles that use it."""
    distinct, numbers = np.unique(nodes.phrases, return_inverse=True)
    own = embed([" ".join(phrases.words(example)) for example in phrases.examples()[distinct]])[numbers]
    context = nodes.usage.T @ contexts[:, :SEMANTIC_DIMENSIONS]
    return unit(np.hstack([unit(own[:, :SEMANTIC_DIMENSIONS]), unit(context)]))


def time_embeddings(days: Indices) -> Floats:
    """Equation 5: sinusoidal position vectors, scaled to length 1."""
    angles = days[:, None] / 10_000 ** (np.arange(0, TIME_DIMENSIONS, 2) / TIME_DIMENSIONS)
    return unit(np.hstack([np.sin(angles), np.cos(angles)]))
