"""Embeddings that put a text and its translation close together, by paraphrase-multilingual-MiniLM-L12-v2.

The model is a plain BERT encoder, so NumPy runs it: no transformers, and no seconds spent importing torch.
"""

import hashlib
import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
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
_BATCH_PIECES = 1024
_VOCABULARY = "embeddings.word_embeddings.weight"

Floats = NDArray[np.float32]

log = logging.getLogger(__name__)


def embed(texts: Sequence[str]) -> Floats:
    """One unit vector a text. The first call downloads the model, or raises DownloadError."""
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    if not texts:
        return vectors
    encoder = _encoder()
    pieces = [encoder.pieces(text) for text in texts]
    lengths = np.array(list(map(len, pieces)))
    # Texts of one length need no padding.
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, -(-len(rows) * length // _BATCH_PIECES)):
            vectors[batch] = encoder.encode(np.array([pieces[row] for row in batch]))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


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

    def pieces(self, text: str) -> list[int]:
        *pieces, end = self._tokenizer.encode(text[: MOST_PIECES * 20]).ids
        return [*pieces[: MOST_PIECES - 1], end]

    def encode(self, pieces: NDArray[np.int64]) -> Floats:
        """The mean of the last layer, for texts x pieces."""
        count, length = pieces.shape
        states = np.concatenate([self._vocabulary[piece : piece + 1] for piece in pieces.ravel().tolist()])
        states += np.tile(self._weights["embeddings.position_embeddings.weight"][:length], (count, 1))
        states = self._normalise(
            "embeddings", states + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            attended = self._linear(f"{layer}.attention.output.dense", self._attend(layer, states, count))
            states = self._normalise(f"{layer}.attention.output", states + attended)
            inner = _gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._normalise(f"{layer}.output", states + self._linear(f"{layer}.output.dense", inner))
        means: Floats = states.reshape(count, length, DIMENSIONS).mean(axis=1)
        return means

    def _attend(self, layer: str, states: Floats, count: int) -> Floats:
        width = DIMENSIONS // _HEADS
        query, key, value = (
            self._linear(f"{layer}.attention.self.{part}", states)
            .reshape(count, -1, _HEADS, width)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) * width**-0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Floats = shares @ value / shares.sum(axis=-1, keepdims=True)
        return mixed.swapaxes(1, 2).reshape(-1, DIMENSIONS)

    def _linear(self, name: str, states: Floats) -> Floats:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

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

    log.warning("Downloading the multilingual model (480 MB). This happens once.")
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
