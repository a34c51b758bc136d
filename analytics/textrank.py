"""TextRank (Mihalcea and Tarau, 2004) over sentence embeddings."""

import numpy as np

from newsloom.analytics.vectors import Floats

DAMPING = 0.7


def text_rank(vectors: Floats, preference: Floats) -> Floats:
    """PageRank on the cosines of a few unit vectors, restarting in proportion to a positive `preference`."""
    similarity = np.maximum(vectors @ vectors.T, 0).astype(np.float64)
    np.fill_diagonal(similarity, 0)
    steps = similarity / np.maximum(similarity.sum(axis=0), 1e-9)
    restart = (1 - DAMPING) * preference / preference.sum()
    return np.linalg.solve(np.eye(len(vectors)) - DAMPING * steps, restart)
