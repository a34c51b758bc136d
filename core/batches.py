"""Cutting a list into batches, as `itertools.batched` does from Python 3.12 on."""

from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


def batched(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
