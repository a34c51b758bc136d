"""Stopping at once on SIGTERM or Ctrl-C. Transactions keep the graph whole."""

import logging
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)
_received: list[int] = []


@contextmanager
def until_stopped() -> Iterator[None]:
    """Let either signal end the block quietly. Only the main thread can receive one."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = {number: signal.signal(number, _interrupt) for number in (signal.SIGTERM, signal.SIGINT)}
    try:
        yield
    except BaseException as error:
        if not (_received or isinstance(error, KeyboardInterrupt)):
            raise
        _log.info("Stopped.")
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler or signal.SIG_DFL)
        _received.clear()


def stop_if_asked() -> None:
    """Interrupt again. A library may have lost the first, as Neo4j's driver turns some into BufferError."""
    if _received:
        raise KeyboardInterrupt


def _interrupt(number: int, _frame: object) -> None:
    _received.append(number)
    raise KeyboardInterrupt
