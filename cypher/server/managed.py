"""The life cycle of one workspace's server."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from newsloom.core.errors import DatabaseError
from newsloom.core.progress import Progress
from newsloom.core.settings import DatabaseSettings
from newsloom.cypher.address import Address
from newsloom.cypher.server import java
from newsloom.cypher.server.home import ACCEPTS_QUERIES, DATABASE, HOST, STARTED, USER, Home
from newsloom.cypher.server.jars import installed_jars
from newsloom.cypher.server.processes import find_server, is_alive, shut_down, spawn
from newsloom.cypher.server.supervisor import ensure_supervisor

START_ATTEMPTS = 3
START_SECONDS = 600


class ManagedServer:
    def __init__(self, home: Path, settings: DatabaseSettings, progress: Progress) -> None:
        self.home = Home(home)
        self.settings = settings
        self.progress = progress
        self._located: tuple[psutil.Process, Address] | None = None

    def jars(self) -> Path:
        return installed_jars(self.settings.maven_mirror, self.progress)

    @contextmanager
    def control(self) -> Iterator[None]:
        """Keep other commands and the supervisor from starting or stopping the server. Re-entrant."""
        try:
            self.home.create()
            with self.home.lock:
                yield
        except OSError as error:
            raise DatabaseError(
                f"Cannot use {error.filename or self.home.path}: {error.strerror or error}. "
                "Check the path, its permissions and the free space."
            ) from error

    def launch(self, *, stay: bool = False) -> psutil.Process:
        """Start the server unless it runs, without waiting for it. With `stay` it never idles out."""
        with self.control():
            process = find_server(self.home) or self._spawn()
            state = self.home.state()
            stays = stay or state.idle_minutes is None
            state.idle_minutes = None if stays else self.settings.idle_minutes
            state.supervisor = ensure_supervisor(self.home, process, state.supervisor)
            self.home.save(state)
        return process

    def start(self, until: str = STARTED, *, stay: bool = False) -> psutil.Process:
        """Launch the server and wait. It is tried again because another program may take its port."""
        for _ in range(START_ATTEMPTS):
            process = self.launch(stay=stay)
            if self._await(process, until):
                return process
        raise DatabaseError(f"Neo4j did not start: {failure(self.home.log())}. See {self.home.log_file}.")

    def locate(self) -> Address:
        """Return the address of the running server, bringing it back if it has ended."""
        if self._located is None or not is_alive(self._located[0]):
            if not self.home.path.is_dir():  # Starting now would quietly carry on with an empty graph.
                raise DatabaseError(f"{self.home.path} was moved or deleted. Run the command again.")
            process = self.start(ACCEPTS_QUERIES)
            uri = f"bolt://{HOST}:{self.home.state().bolt}"
            self._located = process, Address(uri, USER, self.home.password(), DATABASE, process.pid)
        return self._located[1]

    def stop(self) -> None:
        if not self.home.path.is_dir():
            return
        with self.control():
            if process := find_server(self.home):
                self._await(process, STARTED)  # Until then, it would end without closing its store.
                shut_down(process)

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Hold control for a long job, and leave the server running or stopped as it was found."""
        with self.control():
            running, stays = find_server(self.home), self.home.state().idle_minutes is None
            try:
                yield
            finally:
                if running:
                    self.launch(stay=stays)
                else:
                    self.stop()

    def _spawn(self) -> psutil.Process:
        memory, jars = java.Memory.choose(self.settings), self.jars()
        self.home.prepare(jars, memory.page_cache_mb, self.settings.idle_minutes)
        command = java.server_command(self.home, jars, memory)
        return spawn(command, self.home.path, self.home.log_file, java.environment(self.home))

    def _await(self, process: psutil.Process, line: str) -> bool:
        """Wait for a line in the server's output, and say whether the server lived to print it."""
        if line not in self.home.log():
            deadline = time.monotonic() + START_SECONDS
            with self.progress.task("Starting Neo4j"):
                while is_alive(process) and line not in self.home.log():
                    if time.monotonic() > deadline:
                        raise DatabaseError(f"Neo4j is still starting. See {self.home.log_file}.")
                    time.sleep(0.05)
        return is_alive(process)


def failure(output: str) -> str:
    """Pick the root cause out of what a Java program printed."""
    causes = re.findall(r"^Caused by: (?:[\w.$]+: )?(.+)", output, re.MULTILINE)
    lines = [line for line in output.splitlines() if line.strip() and not line[0].isspace()]
    return str((causes or lines or ["it was killed"])[-1]).strip().rstrip(".")
