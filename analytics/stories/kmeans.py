"""Spherical k-means (Dhillon and Modha, 2001), on the cosines between a few sentences."""

import numpy as np

from newsloom.analytics.vectors import Floats, Indices

MAX_ITERATIONS = 20


def spherical_k_means(cosines: Floats, weights: Floats, count: int) -> Indices:
    """Each vector's cluster. A centroid is a weighted sum of vectors, so their cosines are all it needs."""
    labels: Indices = cosines[:, _seeds(cosines, weights, count)].argmax(axis=1)
    for _ in range(MAX_ITERATIONS):
        members = np.eye(count)[labels] * weights[:, None]
        dots = cosines @ members
        lengths = np.sqrt((members * dots).sum(axis=0))
        labels, before = (dots / np.maximum(lengths, 1e-9)).argmax(axis=1), labels
        if np.array_equal(labels, before):
            break
    return labels


def _seeds(cosines: Floats, weights: Floats, count: int) -> list[int]:
    """Each seed is the vector that comes closest to the most of what the earlier ones leave uncovered."""
    covered = np.zeros(len(weights))
    seeds = []
    for _ in range(count):
        seeds.append(int((np.maximum(cosines - covered, 0) @ weights).argmax()))
        covered = np.maximum(covered, cosines[seeds[-1]])
    return seeds
