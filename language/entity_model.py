"""Running one of spaCy's name models on many short stretches of text at once.

The layers and weights are spaCy's, and so is the result. Its own loop asks of each of some 70 moves whether
it is allowed, at every token, which takes longer than the network does. Here all stretches step together.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from newsloom.language.mentions import EntityType, Span
from newsloom.language.models import Model, load

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

TYPES: dict[str, EntityType] = {
    "PERSON": "person",
    "PER": "person",
    "ORG": "organisation",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
}
_WORDS_AT_ONCE = 1500  # so that the layers' arrays stay in the processor's cache

Floats = NDArray[np.float32]
Indices = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Reading:
    words: Sequence[str]
    stretches: Sequence[tuple[int, int]]
    """Where to look for names, in order. The other words are only context."""

    @classmethod
    def whole(cls, words: Sequence[str]) -> "Reading":
        return cls(words, [(0, len(words))])


def read_names(model: Model, channel: str, readings: Sequence[Reading]) -> list[list[Span]]:
    """For each reading, what the model finds in it, in order."""
    found: list[list[Span]] = [[] for _ in readings]
    offsets = np.cumsum([0, *(len(reading.words) for reading in readings)])
    stretches = [
        (offset + first, offset + stop)
        for offset, reading in zip(offsets.tolist(), readings, strict=False)
        for first, stop in reading.stretches
        if first < stop
    ]
    if stretches:
        nlp = load(model, channel, "ner")
        recogniser: Any = nlp.get_pipe("ner")
        vectors = _encode(nlp, recogniser.model.get_ref("tok2vec"), [r.words for r in readings if r.words])
        names = sorted(_decode(recogniser, vectors, *np.array(stretches).T))
        owners = offsets.searchsorted([first for first, _, _ in names], side="right") - 1
        for (first, stop, label), owner in zip(names, owners.tolist(), strict=True):
            offset = int(offsets[owner])
            found[owner].append(Span(first - offset, stop - offset, TYPES.get(label)))
    return found


def _encode(nlp: "Pipeline", tok2vec: Any, texts: Sequence[Sequence[str]]) -> Floats:
    """A vector for each word in its context. Each distinct word is embedded once."""
    from spacy.tokens import Doc

    network, _, projection = tok2vec.layers
    numbers = {word: number for number, word in enumerate(dict.fromkeys(chain.from_iterable(texts)))}
    (embedded,) = network.get_ref("embed").predict([Doc(nlp.vocab, words=list(numbers))])
    encoded = [
        array
        for group in _groups(texts)
        for array in network.get_ref("encode").predict([embedded[[numbers[w] for w in t]] for t in group])
    ]
    vectors: Floats = projection.predict(np.concatenate(encoded))
    return vectors


def _groups(texts: Sequence[Sequence[str]]) -> Iterator[Sequence[Sequence[str]]]:
    first = size = 0
    for stop, text in enumerate(texts, start=1):
        size += len(text)
        if size >= _WORDS_AT_ONCE or stop == len(texts):
            yield texts[first:stop]
            first, size = stop, 0


def _decode(recogniser: Any, vectors: Floats, at: Indices, stops: Indices) -> Iterator[tuple[int, int, str]]:
    """Take the best move that is allowed at each word: Begin, In, Last, Unit or Out."""
    lower, upper = (recogniser.model.get_ref(name) for name in ("lower", "upper"))
    moves = [recogniser.moves.get_class_name(number) for number in range(recogniser.moves.n_moves)]
    kinds, labels = np.array([move[0] for move in moves]), np.array([move[2:] for move in moves])
    # A row for each move, saying which may follow it, and another for the last word of a stretch.
    is_open = np.isin(kinds, ["B", "I"])
    continues = np.isin(kinds, ["I", "L"]) & (labels == labels[:, None])
    starts = (kinds == "O") | (np.isin(kinds, ["B", "U"]) & (labels != ""))
    allowed = np.where(is_open[:, None], continues, starts)
    penalties = np.where([allowed, allowed & ~is_open], np.float32(0), np.float32(-np.inf))

    # What a word adds as the current one, as the first of an open name, and as its last. Row 0 is for none.
    parts, bias = lower.predict(vectors), lower.get_param("b")
    began, last = at, np.full(len(at), moves.index("O"))
    while len(at):
        inside = is_open[last]
        began = np.where(inside, began, at)
        hidden = parts[at + 1, 0] + parts[(began + 1) * inside, 1] + parts[at * inside, 2] + bias
        scores = upper.predict(lower.ops.maxout(hidden)[0])
        ending = at + 1 == stops
        last = (scores + penalties[ending.astype(np.intp), last]).argmax(axis=1)
        closed = ~is_open[last] & (labels[last] != "")
        yield from zip(
            began[closed].tolist(), (at[closed] + 1).tolist(), labels[last[closed]].tolist(), strict=True
        )
        at, began, last, stops = (values[~ending] for values in (at + 1, began, last, stops))
