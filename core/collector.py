"""The garbage collector's setting for the processes that are newsloom's own."""

import gc


def collect_rarely() -> None:
    """Rows and tokens are made by the million and form no cycles, so looking for cycles is mostly waste."""
    gc.set_threshold(100_000)
