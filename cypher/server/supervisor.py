"""A small detached process that stops the server when it is idle, or when its workspace is gone."""

import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import Timeout

from newsloom.cypher.server.home import STARTED, Home
from newsloom.cypher.server.processes import find_server, is_alive, kill, shut_down, spawn

MODULE = "newsloom.cypher.server.supervisor"
POLL_SECONDS = 2
# How often clients are looked for in one idle period. Listing sockets is the costly part of a poll.
LOOKS = 10


def ensure_supervisor(home: Home, server: psutil.Process, known: int | None) -> int:
    """Return the pid of this server's supervisor: `known`, or a new one if that has died."""
    arguments = [MODULE, str(home.path), str(server.pid)]
    with suppress(psutil.Error):
        if known and psutil.Process(known).cmdline()[-3:] == arguments:
            return known
    return int(spawn([sys.executable, "-m", *arguments], home.path, home.path / "supervisor.log").pid)


def supervise(home: Home, pid: int) -> None:
    server = find_server(home)
    if server is None or server.pid != pid:
        return
    identity = home.identity()
    last_client = last_look = time.time()
    while is_alive(server):
        if home.identity() != identity or not home.state_file.exists():
            # A clean shutdown would write to the old path, which may by now be another workspace.
            kill(server)
            return
        minutes = home.state().idle_minutes
        if minutes is not None and time.time() - last_look > minutes * 60 / LOOKS:
            last_look = time.time()
            if _has_clients(home, server):
                last_client = last_look
            else:
                _stop_if_idle(home, server, last_client)
        time.sleep(POLL_SECONDS)


def _has_clients(home: Home, server: psutil.Process) -> bool:
    port = home.state().bolt
    try:
        connections = server.net_connections("tcp")
    except psutil.Error:
        return False
    return any(c.status == psutil.CONN_ESTABLISHED and c.laddr.port == port for c in connections)


def _stop_if_idle(home: Home, server: psutil.Process, last_client: float) -> None:
    # A command saves the state under this lock before it connects. So either it is seen here,
    # or it waits, finds the server gone and starts another.
    with suppress(Timeout, FileNotFoundError), home.lock.acquire(blocking=False):
        minutes = home.state().idle_minutes
        last_use = max(last_client, home.state_file.stat().st_mtime)
        if minutes is not None and time.time() - last_use > minutes * 60 and STARTED in home.log():
            shut_down(server)


if __name__ == "__main__":
    supervise(Home(Path(sys.argv[1])), int(sys.argv[2]))
