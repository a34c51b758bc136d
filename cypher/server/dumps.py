"""Backups, which are Neo4j's own dumps. The caller holds the server's control lock."""

import hashlib
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from newsloom.core.errors import DatabaseError, InputError
from newsloom.cypher.server import java
from newsloom.cypher.server.home import DATABASE, STOPPED, Home
from newsloom.cypher.server.managed import ManagedServer, failure

DUMP_NAME = f"{DATABASE}.dump"
# A dump has no checksum, so a damaged one can load. We end ours with a SHA-256 sum in a
# "skippable frame" of its Zstandard compression, which other readers pass over.
SEAL = struct.pack("<II", 0x184D2A50, 40) + b"newsloom"
SEAL_BYTES = len(SEAL) + 32


def check_target(file: Path, *, force: bool) -> None:
    if file.is_dir():
        raise InputError(f"{file} is a folder. Name a file, such as {file / 'news.dump'}.")
    if file.exists() and not force:
        raise InputError(f"{file} already exists. Name another file, or replace it with --force.")
    if not file.absolute().parent.is_dir():
        raise InputError(f"The folder {file.parent} does not exist. Create it first.")


def check_source(file: Path) -> None:
    if not file.is_file():
        raise InputError(f"{file} is not a file. Name one that `newsloom db backup` wrote.")


def dump(server: ManagedServer, file: Path) -> None:
    server.stop()
    if STOPPED not in server.home.log():  # It crashed, and only a start recovers its last transactions.
        server.start()
        server.stop()
    with server.progress.task("Writing the backup"), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        if error := _administer(server, server.home, "dump", f"--to-path={Path(folder).absolute()}"):
            raise DatabaseError(f"The backup failed: {error}. Check the free space.")
        written = Path(folder, DUMP_NAME)
        seal = SEAL + _checksum(written)
        with written.open("ab") as stream:
            stream.write(seal)
        written.chmod(0o600)
        written.replace(file)


@contextmanager
def unpacked(server: ManagedServer, file: Path) -> Iterator[Path]:
    """Load a dump beside the live data, and yield its data folder."""
    staging = Home(server.home.path / "restoring")
    shutil.rmtree(staging.path, ignore_errors=True)
    try:
        (staging.path / "conf").mkdir(parents=True)
        (staging.path / "conf" / "neo4j.conf").write_text("db.tx_log.preallocate=false\n", encoding="utf-8")
        with server.progress.task("Reading the backup"):
            copy = Path(shutil.copyfile(file, staging.path / DUMP_NAME))
            error = _unseal(copy) or _administer(server, staging, "load", f"--from-path={staging.path}")
        if error:
            raise InputError(f"{file} cannot be restored ({error}); nothing was changed. Try another backup.")
        yield staging.data
    finally:
        shutil.rmtree(staging.path, ignore_errors=True)


@contextmanager
def swapped_in(server: ManagedServer, data: Path) -> Iterator[None]:
    """Put `data` in the place of the live data, and undo that if the block fails."""
    home = server.home
    server.stop()
    home.undo_interrupted_restore()
    shutil.rmtree(home.previous_data, ignore_errors=True)
    home.data.mkdir(exist_ok=True)
    home.data.rename(home.previous_data)
    data.rename(home.data)
    try:
        yield
    except BaseException:
        server.stop()
        home.data.rename(data)
        home.previous_data.rename(home.data)
        home.log_file.unlink(missing_ok=True)  # It tells of the other store's clean stop.
        raise
    shutil.rmtree(home.previous_data)


def _administer(server: ManagedServer, home: Home, action: str, option: str) -> str | None:
    """Run `neo4j-admin database`, and return the cause if it fails."""
    memory = java.Memory.choose(server.settings)
    done = subprocess.run(
        java.admin_command(server.jars(), memory, "database", action, DATABASE, option),
        env=java.environment(home),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    causes = [line for line in done.stdout.splitlines() if line.startswith(("Failed", "Dump failed"))]
    return failure(causes[0] if causes else done.stdout) if done.returncode else None


def _unseal(file: Path) -> str | None:
    """Check and remove our checksum. A dump that neo4j-admin wrote has none."""
    with file.open("r+b") as stream:
        end = stream.seek(max(file.stat().st_size - SEAL_BYTES, 0))
        seal = stream.read()
        if not seal.startswith(SEAL):
            return None
        stream.truncate(end)
    return None if seal == SEAL + _checksum(file) else "its checksum is wrong"


def _checksum(file: Path) -> bytes:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()
