"""The managed server's folder: its configuration, password and state."""

import hashlib
import random
import secrets
import shutil
import socket
from importlib.resources import files
from pathlib import Path

import msgspec
from filelock import FileLock

from newsloom.core.errors import DatabaseError
from newsloom.core.writing import write_whole
from newsloom.cypher.server import browser

HOST = "127.0.0.1"
USER = "neo4j"
DATABASE = "neo4j"
# Lines of the server's output. Queries can run a second before Browser is served.
ACCEPTS_QUERIES, STARTED, STOPPED = "Bolt enabled on", "Started.", "Stopped."
# Below the range from which systems give ports to outgoing connections.
PORTS = range(20_000, 32_768)


class State(msgspec.Struct):
    """What commands and the supervisor tell each other. The file's age is the time since the last use."""

    home: str = ""
    bolt: int = 0
    http: int = 0
    idle_minutes: float | None = None
    """None while the server is to stay up until it is stopped."""
    supervisor: int | None = None


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.password_file = path / "password"
        self.state_file = path / "state.json"
        self.saved_queries = path / "saved-queries.zip"
        self.log_file = path / "console.log"
        self.data = path / "data"
        self.previous_data = path / "data-before-restore"
        self.store = self.data / "databases" / DATABASE
        self.lock = FileLock(path / "control.lock")
        """Held by whoever starts or stops the server, or changes its state."""

    def create(self) -> None:
        # Neo4j makes its files readable by all, so the folder must keep others out.
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.chmod(0o700)

    def identity(self) -> str | None:
        """Tell this folder from a copy of it, and from a later folder at the same path."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return f"{status.st_dev}:{status.st_ino}"

    def state(self) -> State:
        try:
            return msgspec.json.decode(self.state_file.read_bytes(), type=State)
        except (FileNotFoundError, msgspec.DecodeError):
            return State()

    def save(self, state: State) -> None:
        write_whole(self.state_file, msgspec.json.encode(state), private=True)

    def password(self) -> str:
        try:
            return self.password_file.read_text(encoding="utf-8-sig").strip()
        except FileNotFoundError:
            raise DatabaseError(
                f"{self.password_file} is missing. Run `newsloom db stop`; the next start makes a new one."
            ) from None

    def undo_interrupted_restore(self) -> None:
        if self.previous_data.exists() and not self.data.exists():
            self.previous_data.rename(self.data)

    def log(self) -> str:
        try:
            return self.log_file.read_text(encoding="utf-8", errors="replace")
        except FileNotFoundError:
            return ""

    def prepare(self, jars: Path, page_cache_mb: int, idle_minutes: float) -> None:
        """Write all that a stopped server needs in order to start."""
        bolt, http = self._choose_ports()
        template = files(__package__).joinpath("neo4j.conf").read_text(encoding="utf-8")
        conf = template.format(
            bolt=bolt, http=http, page_cache_mb=page_cache_mb, style=browser.style_command()
        )
        write_whole(self.path / "conf" / "neo4j.conf", conf.encode(), private=True)
        write_whole(self.saved_queries, browser.saved_queries(), private=True)
        shutil.rmtree(self.path / "plugins", ignore_errors=True)
        shutil.copytree(jars / "plugins", self.path / "plugins", copy_function=shutil.copyfile)
        self.undo_interrupted_restore()
        self._write_login()
        self.save(State(str(self.path), bolt, http, idle_minutes))

    def _choose_ports(self) -> list[int]:
        """Keep the last ports where they are free, so that bookmarks last. A copy gets its own."""
        state = self.state()
        ports = [state.bolt, state.http] if state.home == str(self.path) else []
        while not (ports and all(map(_is_free, ports))):
            ports = random.SystemRandom().sample(PORTS, 2)
        return ports

    def _write_login(self) -> None:
        """Write what `neo4j-admin dbms set-initial-password` would, without waiting for a second JVM."""
        if not self.password_file.exists():
            # The system database holds only the login. Neo4j makes it again, with the new password.
            for folder in ("databases", "transactions"):
                shutil.rmtree(self.data / folder / "system", ignore_errors=True)
            write_whole(self.password_file, f"{secrets.token_hex(16)}\n".encode(), private=True)
        self.password_file.chmod(0o600)
        salt, rounds = secrets.token_bytes(32), 1024
        digest = salt + self.password().encode()
        for _ in range(rounds):
            digest = hashlib.sha256(digest).digest()
        entry = f"{USER}:SHA-256,{digest.hex()},{salt.hex()},{rounds}:\n"
        write_whole(self.data / "dbms" / "auth.ini", entry.encode(), private=True)


def _is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True
