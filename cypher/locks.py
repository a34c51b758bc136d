"""Locks between commands. Each is an open transaction, so it dies with its holder."""

import logging
import threading
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from neo4j.exceptions import DriverError, Neo4jError

from newsloom.core.errors import DatabaseError
from newsloom.cypher.connection import Connection
from newsloom.cypher.queries import query, rows

_log = logging.getLogger(__name__)

PATIENCE_SECONDS = 5


class LockBusyError(DatabaseError):
    """Another command holds the lock."""


class _Claim:
    """One thread's hold on one key."""

    def __init__(self, connection: Connection, key: str) -> None:
        self._connection = connection
        self._key = key
        self._name = uuid.uuid4().hex
        self._open = ExitStack()

    def take(self, *, wait: bool) -> None:
        self.release()
        with ExitStack() as stack:
            session = stack.enter_context(self._connection.session(write=True))
            metadata = {"newsloom_lock": self._key, "claim": self._name}
            self._transaction = session.begin_transaction(metadata=metadata, timeout=0)
            if not wait and self._has_rival():
                raise LockBusyError(
                    f"Another newsloom command holds the {self._key} lock. Wait for it to end, or stop it."
                )
            self._transaction.run(query("database/lock"), key=self._key).consume()
            self._open = stack.pop_all()

    def _has_rival(self) -> bool:
        """Neo4j has no way to try a lock, so look for a transaction that has it or asked first."""
        claims = rows(self._transaction.run(query("database/lock_claims"), key=self._key))
        database = next(claim["database"] for claim in claims if claim["name"] == self._name)
        claims = [claim for claim in claims if claim["database"] == database]
        return any(c["name"] != self._name and (c is claims[0] or c["holds"]) for c in claims)

    def is_held(self) -> bool:
        try:
            self._transaction.run(query("database/lock"), key=self._key).consume()
        except (Neo4jError, DriverError):
            return False
        return True

    def release(self) -> None:
        with suppress(Neo4jError, DriverError):  # If the server has gone, so has the lock.
            self._open.close()


class Locks(threading.local):
    """The locks that the current thread holds."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._claims: dict[str, _Claim] = {}

    @contextmanager
    def hold(self, key: str, *, wait: bool) -> Iterator[None]:
        if key in self._claims:
            yield
            return
        claim = _Claim(self._connection, key)
        notice = threading.Timer(
            PATIENCE_SECONDS,
            _log.warning,
            ["Waiting for another newsloom command to release the %s lock.", key],
        )
        notice.start()
        try:
            self._connection.retrying(lambda: claim.take(wait=wait))
        finally:
            notice.cancel()
        self._claims[key] = claim
        try:
            yield
        finally:
            self._claims.pop(key).release()

    def renew(self) -> None:
        """Take again the locks that a restart dropped, or fail if another command was quicker."""
        for claim in self._claims.values():
            if not claim.is_held():
                claim.take(wait=False)
