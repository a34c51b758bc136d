"""A workspace's database: the server that newsloom manages, or the one that NEO4J_URI names.

The driver is imported only on connecting. It takes most of a second, which the server's start can use.
"""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from newsloom.core.errors import DatabaseError
from newsloom.core.progress import SILENT, Progress
from newsloom.core.settings import DatabaseSettings
from newsloom.cypher.address import Address, external_address
from newsloom.cypher.server import dumps
from newsloom.cypher.server.home import HOST, USER
from newsloom.cypher.server.managed import ManagedServer
from newsloom.cypher.server.processes import find_server

if TYPE_CHECKING:
    from newsloom.cypher.graph import Graph


@dataclass(frozen=True)
class Status:
    running: bool
    external: bool
    user: str
    bolt: str | None = None
    browser: str | None = None
    password_file: Path | None = None
    saved_queries: Path | None = None
    """The catalogue, as a file that Browser can import."""
    idle_minutes: float | None = None
    """How long the server waits for a client before it stops. None if it stays up."""
    pid: int | None = None


class Database:
    def __init__(
        self,
        workspace: Path,
        settings: DatabaseSettings,
        progress: Progress = SILENT,
        *,
        managed_only: bool = False,
    ) -> None:
        self._external = None if managed_only else external_address()
        self._server = ManagedServer((workspace / "neo4j").resolve(), settings, progress)

    def launch(self) -> bool:
        """Begin to start the managed server, without waiting for it. Says whether it had to be started."""
        if self._external:
            return False
        was_stopped = find_server(self._server.home) is None
        self._server.launch()
        return was_stopped

    def connect(self) -> "Graph":
        """Return a new connection to a database that is ready for use. The caller closes it."""
        self.launch()
        from newsloom.cypher.gds import require_gds
        from newsloom.cypher.migrations import migrate

        graph = self._open()
        try:
            require_gds(graph)
            migrate(graph)
        except BaseException:
            graph.close()
            raise
        return graph

    def start(self) -> Status:
        """Start the managed server, and keep it up until `stop`."""
        self.connect().close()
        if not self._external:
            self._server.start(stay=True)
        return self.status()

    def stop(self) -> None:
        self._managed("stop").stop()

    def status(self) -> Status:
        if self._external:
            return Status(self._answers(), external=True, user=self._external.user, bolt=self._external.uri)
        home = self._server.home
        process = find_server(home)
        if process is None:
            return Status(running=False, external=False, user=USER)
        state = home.state()
        return Status(
            running=True,
            external=False,
            user=USER,
            bolt=f"bolt://{HOST}:{state.bolt}",
            browser=f"http://{HOST}:{state.http}/browser/?connectURL=bolt://{USER}@{HOST}:{state.bolt}",
            password_file=home.password_file,
            saved_queries=home.saved_queries,
            idle_minutes=state.idle_minutes,
            pid=process.pid,
        )

    def backup(self, file: Path, *, force: bool = False) -> None:
        """Write the graph to a dump. Connected commands wait while the server is stopped for it."""
        server = self._managed("back up")
        dumps.check_target(file, force=force)
        if not server.home.store.is_dir():
            raise DatabaseError(f"{server.home.path.parent} has no database yet. Check --workspace.")
        with server.reserved():
            dumps.dump(server, file)

    def restore(self, file: Path, *, force: bool = False) -> None:
        """Replace the graph with a dump. The old graph is kept until the new one has opened."""
        server = self._managed("restore")
        dumps.check_source(file)
        with server.reserved(), dumps.unpacked(server, file) as data:
            self._check_replaceable(force=force)
            with dumps.swapped_in(server, data):
                self.connect().close()

    def _check_replaceable(self, *, force: bool) -> None:
        home = self._server.home
        # With `force`, a store too damaged to start must still be replaceable.
        if not find_server(home) and (force or not home.store.is_dir()):
            return
        with closing(self._open()) as graph:
            if graph.read("database/other_commands", agent=graph.connection.agent):
                raise DatabaseError("Another newsloom command is using this workspace. Stop it first.")
            if not force and graph.read("database/holds_data")[0]["holds"]:
                raise DatabaseError(
                    "The workspace already holds data. Restore into another one, or replace it with --force."
                )

    def _open(self) -> "Graph":
        from newsloom.cypher.graph import Graph

        return Graph(self._locate)

    def _locate(self) -> Address:
        return self._external or self._server.locate()

    def _answers(self) -> bool:
        with closing(self._open()) as graph:
            try:
                graph.read("database/format")
            except DatabaseError:
                return False
        return True

    def _managed(self, action: str) -> ManagedServer:
        if self._external:
            raise DatabaseError(
                f"newsloom does not {action} the server that NEO4J_URI names. "
                "Use that server's own tools, or unset NEO4J_URI."
            )
        return self._server
