"""A hidden Markov model over the word stream, with fixed emissions: Baum-Welch and Viterbi.

The stream is cut into short pieces that advance together, so the number of numpy calls does not grow with it.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from newsloom.analytics.stories.mixture import normalised
from newsloom.analytics.vectors import Floats, Indices

MAX_ITERATIONS = 10
TOLERANCE = 1e-3
"""Baum-Welch stops once no transition probability moves by more than this."""


@dataclass(frozen=True, slots=True)
class Stream:
    """Pieces of a word stream, the longest first, so those that reach any one step are the first few."""

    steps: list[Indices]
    """For each step, the word of each piece that reaches it."""
    places: Indices
    """Where the words of all steps, end to end, stood in the stream."""

    @classmethod
    def of(cls, words: Indices, lengths: Indices) -> Self:
        """Cut `words` into consecutive pieces of these lengths."""
        order = np.argsort(-lengths, kind="stable")
        starts = (np.cumsum(lengths) - lengths)[order]
        places = [starts[: np.count_nonzero(lengths > step)] + step for step in range(lengths.max())]
        return cls([words[place] for place in places], np.concatenate(places))


@dataclass(frozen=True, slots=True)
class Chain:
    initial: Floats
    transitions: Floats
    """From the state of the row to that of the column."""


def baum_welch(stream: Stream, emissions: Floats, chain: Chain, iterations: int = MAX_ITERATIONS) -> Chain:
    """Estimate the initial and transition probabilities. `emissions` is states x words."""
    observed = [emissions.take(words, axis=1) for words in stream.steps]
    for _ in range(iterations):
        chain, before = _reestimated(observed, chain), chain
        if np.abs(chain.transitions - before.transitions).max() < TOLERANCE:
            break
    return chain


def viterbi(stream: Stream, emissions: Floats, chain: Chain) -> Indices:
    """The state of each word on the likeliest path through its piece, in the order of the stream."""
    emit, move = np.log(emissions), np.log(chain.transitions)
    scores = [np.log(chain.initial)[:, None] + emit.take(stream.steps[0], axis=1)]
    for words in stream.steps[1:]:
        arriving = scores[-1][:, None, : len(words)] + move[:, :, None]
        scores.append(arriving.max(axis=0) + emit.take(words, axis=1))
    path = [np.zeros(0, dtype=np.intp)]
    for score in reversed(scores):
        score[:, : len(path[-1])] += move[:, path[-1]]
        path.append(score.argmax(axis=0))
    states = np.empty(len(stream.places), dtype=np.intp)
    states[stream.places] = np.concatenate(path[::-1])
    return states


def _reestimated(observed: list[Floats], chain: Chain) -> Chain:
    """One forward and one backward pass, both scaled so that long pieces do not underflow."""
    alphas, scales = [], []
    predicted = chain.initial[:, None]
    for emitted in observed:
        joint = predicted[:, : emitted.shape[1]] * emitted
        scales.append(joint.sum(axis=0))
        alphas.append(joint / scales[-1])
        predicted = chain.transitions.T @ alphas[-1]
    moves = np.zeros_like(chain.transitions)
    beta = np.ones_like(alphas[0])
    for step in range(len(observed) - 1, 0, -1):
        width = len(scales[step])
        onward = observed[step] * beta[:, :width] / scales[step]
        moves += alphas[step - 1][:, :width] @ onward.T
        beta[:, :width] = chain.transitions @ onward
    return Chain(normalised((alphas[0] * beta).sum(axis=1)), normalised(moves * chain.transitions))
