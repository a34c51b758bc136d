"""Start, find and end the server's processes, on every platform."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

from newsloom.cypher.server.home import Home

SHUTDOWN_SECONDS = 120

# Windows has no SIGTERM. Java runs its shutdown hooks on Ctrl-C, which only a process attached to
# the same console can send.
CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
if kernel.AttachConsole(int(sys.argv[1])):
    kernel.SetConsoleCtrlHandler(None, True)
    kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def spawn(command: list[str], folder: Path, log: Path, env: Mapping[str, str] = os.environ) -> psutil.Process:
    """Start a process that outlives this one and its terminal."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    with log.open("wb") as output:
        child = subprocess.Popen(
            command,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            creationflags=flags,
        )
    process = psutil.Process(child.pid)
    threading.Thread(target=child.wait, daemon=True).start()  # Or it would linger as a zombie.
    return process


def server_marks(home: Home) -> list[str]:
    """The Java arguments by which this folder's server is known."""
    return [f"-Dnewsloom.home={home.identity()}", f"--home-dir={home.path}"]


def find_server(home: Home) -> psutil.Process | None:
    """Ask the system, since a pid file can be stale, copied, or unwritten when its writer is killed."""
    marks = set(server_marks(home))
    for pid in psutil.pids():
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if process.name().startswith("java") and marks <= set(process.cmdline()):
                return process
    return None


def is_alive(process: psutil.Process) -> bool:
    try:
        # A process whose first thread has ended counts as a zombie while the others still hold its files.
        ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
        return bool(process.is_running()) and not ended
    except psutil.Error:
        return False


def shut_down(process: psutil.Process) -> None:
    """Have the server close its store, and kill it if it will not."""
    if sys.platform == "win32":
        command = [sys.executable, "-c", CTRL_C, str(process.pid)]
        subprocess.run(command, creationflags=subprocess.CREATE_NO_WINDOW, check=False)
    else:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
    _await_exit(process)
    kill(process)


def kill(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.kill()
    _await_exit(process)


def _await_exit(process: psutil.Process) -> None:
    # Not Process.wait, which never returns for a zombie in a container without an init process.
    deadline = time.monotonic() + SHUTDOWN_SECONDS
    while is_alive(process) and time.monotonic() < deadline:
        time.sleep(0.02)
