"""Static text embeddings: the mean of WordLlama's token vectors.

The files are read straight from its wheel. Importing the package would configure the root logger,
and its loader would look for the tokenizer online.
"""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.sparse import csr_array
from tokenizers import CompiledTokenizer, Tokenizer

DIMENSIONS = 256
"""The model is nested: the first 64 or 128 dimensions are an embedding too."""


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit vector a text, which depends on that text alone. An empty text gives zeros."""
    if not texts:
        return np.zeros((0, DIMENSIONS), dtype=np.float32)
    tokenizer, weights = _model()
    pieces = [encoding.ids for encoding in tokenizer.encode_batch(list(texts), add_special_tokens=False)]
    columns = np.array([piece for text in pieces for piece in text], dtype=np.int64)
    bounds = np.cumsum([0, *map(len, pieces)])
    counts = csr_array((np.ones(len(columns), np.float32), columns, bounds), (len(texts), len(weights)))
    sums = counts @ weights
    vectors: NDArray[np.float32] = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9)
    return vectors


@cache
def _model() -> tuple[CompiledTokenizer, NDArray[np.float32]]:
    folder = distribution("wordllama").locate_file("wordllama")
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizers/l2_supercat_tokenizer_config.json")
    weights = load_file(f"{folder}/weights/l2_supercat_{DIMENSIONS}.safetensors")["embedding.weight"]
    return tokenizer.compile(), weights.astype(np.float32)
