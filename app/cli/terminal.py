"""Progress bars and messages, all on standard error."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from newsloom.core.progress import Advance, Progress

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def one_line(text: str) -> str:
    """Text without line breaks, or escape codes that a terminal would obey."""
    return _CONTROL.sub(" ", text)


def say(message: str) -> None:
    if "tqdm" in sys.modules:
        sys.modules["tqdm"].tqdm.write(one_line(message), file=sys.stderr)  # above any running bar
    else:
        print(one_line(message), file=sys.stderr)


class Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        label = f"{record.levelname.capitalize()}: " if record.levelno >= logging.WARNING else ""
        say(label + record.getMessage())


class Bars(Progress):
    """Bars on a terminal, and nothing in a log file."""

    @contextmanager
    def task(self, description: str, total: int | None = None) -> Iterator[Advance]:
        if not sys.stderr.isatty():
            yield lambda _units: None
            return
        from tqdm import tqdm

        with tqdm(
            desc=description, total=total, unit="", leave=False, bar_format=None if total else "{desc}…"
        ) as bar:

            def advance(units: int) -> None:
                bar.bar_format = None
                bar.update(units)

            yield advance
