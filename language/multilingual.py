"""Embeddings that put a text and its translation close together, by paraphrase-multilingual-MiniLM-L12-v2.

The model is a plain BERT encoder, so NumPy runs it: no transformers, and no seconds spent importing torch.
"""

import hashlib
import logging
import math
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from threadpoolctl import threadpool_limits
from tokenizers import CompiledTokenizer, Tokenizer

from newsloom.core.cache import cached
from newsloom.core.errors import DownloadError

DIMENSIONS = 384
MOST_PIECES = 128
"""The model was trained on no more. The rest of a text is ignored."""

_REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_SHA256 = {
    "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
}
_LAYERS, _HEADS = 12, 12
_HEAD_WIDTH = DIMENSIONS // _HEADS
_SMALL_BATCH, _LARGE_BATCH = 128, 512
"""In pieces."""
_THREADS = min(os.cpu_count() or 1, 8)
_VOCABULARY = "embeddings.word_embeddings.weight"

Floats = NDArray[np.float32]
Pieces = list[int]

_log = logging.getLogger(__name__)


def embed(texts: Sequence[str]) -> Floats:
    """One unit vector a text. The first call downloads the model, or raises DownloadError."""
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    if not texts:
        return vectors
    encoder = _encoder()
    pieces = [encoder.pieces(text) for text in texts]
    order = sorted(range(len(texts)), key=lambda row: len(pieces[row]))
    batches = _batches([pieces[row] for row in order])
    # A batch to a thread: BLAS's own threads spin while they wait, which is ruinous on a busy machine.
    with threadpool_limits(1, user_api="blas"), ThreadPoolExecutor(_THREADS) as pool:
        vectors[order] = np.concatenate(list(pool.map(encoder.encode, batches)))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def _batches(texts: Sequence[Pieces]) -> list[Sequence[Pieces]]:
    """Runs of about the same size. Each reads all the weights, so a small one costs far more a piece."""
    ends = np.cumsum(list(map(len, texts)))
    count = max(math.ceil(ends[-1] / _LARGE_BATCH), min(_THREADS, ends[-1] // _SMALL_BATCH))
    bounds = np.unique(ends.searchsorted(np.linspace(0, ends[-1], count + 1), side="right")).tolist()
    return [texts[first:stop] for first, stop in pairwise(bounds)]


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer: CompiledTokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        file = safe_open(folder / "model.safetensors", "numpy")
        # The vocabulary is four fifths of the file, and stays on disk.
        self._vocabulary = file.get_slice(_VOCABULARY)
        self._weights: dict[str, Floats] = {
            name: file.get_tensor(name) for name in set(file.keys()) - {_VOCABULARY}
        }
        self._file = file

    def pieces(self, text: str) -> Pieces:
        *pieces, end = self._tokenizer.encode(text[: MOST_PIECES * 20]).ids
        return [*pieces[: MOST_PIECES - 1], end]

    def encode(self, texts: Sequence[Pieces]) -> Floats:
        """The mean of the last layer for each text. They lie end to end, so nothing is padded."""
        lengths = np.array(list(map(len, texts)))
        starts = np.cumsum(lengths) - lengths
        positions = np.arange(lengths.sum()) - np.repeat(starts, lengths)
        states = np.concatenate([self._vocabulary[piece : piece + 1] for text in texts for piece in text])
        states += self._weights["embeddings.position_embeddings.weight"][positions]
        states = self._normalise(
            "embeddings", states + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            attended = self._linear(f"{layer}.attention.output.dense", self._attend(layer, states, lengths))
            states = self._normalise(f"{layer}.attention.output", states + attended)
            inner = _gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._normalise(f"{layer}.output", states + self._linear(f"{layer}.output.dense", inner))
        means: Floats = np.add.reduceat(states, starts) / lengths[:, None]
        return means

    def _attend(self, layer: str, states: Floats, lengths: NDArray[np.int64]) -> Floats:
        """Neighbouring texts of one length are taken together."""
        parts = [self._linear(f"{layer}.attention.self.{part}", states) for part in ("query", "key", "value")]
        mixed, start = [], 0
        for length, run in groupby(lengths.tolist()):
            stop = start + length * len(list(run))
            query, key, value = (
                part[start:stop].reshape(-1, length, _HEADS, _HEAD_WIDTH).swapaxes(1, 2) for part in parts
            )
            scores = query @ key.swapaxes(2, 3) * _HEAD_WIDTH**-0.5
            shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
            heads = shares @ value / shares.sum(axis=-1, keepdims=True)
            mixed.append(heads.swapaxes(1, 2).reshape(-1, DIMENSIONS))
            start = stop
        return np.concatenate(mixed)

    def _linear(self, name: str, states: Floats) -> Floats:
        found = states @ self._weights[f"{name}.weight"].T
        found += self._weights[f"{name}.bias"]
        return found

    def _normalise(self, name: str, states: Floats) -> Floats:
        centred = states - states.mean(axis=1, keepdims=True)
        scaled: Floats = centred / np.sqrt(np.square(centred).mean(axis=1, keepdims=True) + 1e-12)
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _gelu(values: Floats) -> Floats:
    """By tanh, which is within 0.001 of the error function and several times as fast."""
    gate: Floats = np.tanh(values * (0.7978846 + 0.0356774 * values * values))
    gate += 1
    gate *= values
    gate *= 0.5
    return gate


@cache
def _encoder() -> _Encoder:
    return _Encoder(cached(f"multilingual-minilm-{_REVISION[:12]}", _download))


def _download(target: Path) -> None:
    from huggingface_hub import hf_hub_download

    _log.warning("Downloading the multilingual model (480 MB). This happens once.")
    for name, expected in _SHA256.items():
        try:
            path = Path(hf_hub_download(_REPOSITORY, name, revision=_REVISION, local_dir=target))
        except Exception as error:  # the hub's errors and its HTTP client's share no base class
            raise DownloadError(
                f"Cannot download the multilingual model {_REPOSITORY} ({type(error).__name__}). "
                "Check the network and the free disk space, or name a mirror in HF_ENDPOINT."
            ) from error
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                raise DownloadError(
                    f"{name} of {_REPOSITORY} has the wrong checksum. Check HF_ENDPOINT, and try again."
                )
