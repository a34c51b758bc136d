"""MinHash fingerprints, by which reprints and light edits of one text are recognised."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

HASHES = 96
_SHINGLE = 3
_MIX = np.uint64(0x9E3779B97F4A7C15)


def _scramble(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    values = values * _MIX
    return (values ^ (values >> np.uint64(29))) * _MIX


# Stored fingerprints must stay comparable, so these come from arithmetic and not from a random generator.
_MULTIPLIERS = _scramble(np.arange(1, HASHES + 1, dtype=np.uint64)) | np.uint64(1)


@dataclass(frozen=True, slots=True)
class Fingerprint:
    size: int
    """The number of distinct runs of three words."""
    minima: NDArray[np.uint32]

    @classmethod
    def of(cls, words: Sequence[str]) -> Self:
        padded = [*words, *[""] * (_SHINGLE - len(words))]
        hashes = np.array([zlib.crc32(word.encode()) for word in padded], dtype=np.uint64)
        shingles = np.zeros(len(hashes) - _SHINGLE + 1, dtype=np.uint64)
        for shift in range(_SHINGLE):
            shingles = _scramble(shingles + hashes[shift : shift + len(shingles)])
        shingles = np.unique(shingles)
        minima = np.multiply.outer(_MULTIPLIERS, shingles).min(axis=1) >> np.uint64(32)
        return cls(len(shingles), minima.astype(np.uint32))

    def resemblance(self, other: Self) -> float:
        """The estimated share of the two texts' runs that both have (Jaccard)."""
        return np.count_nonzero(self.minima == other.minima) / HASHES

    def containment(self, other: Self) -> float:
        """The estimated share of the shorter text's runs that the longer has too."""
        resemblance = self.resemblance(other)
        return resemblance * (self.size + other.size) / (1 + resemblance) / min(self.size, other.size)

    def packed(self) -> bytes:
        return self.size.to_bytes(4, "little") + self.minima.astype("<u4").tobytes()

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        values = np.frombuffer(packed, dtype="<u4")
        return cls(int(values[0]), values[1:])
