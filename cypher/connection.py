"""A driver that follows its server through restarts, and the boundary where its errors become ours."""

import logging
import random
import threading
import time
import uuid
from collections.abc import Callable
from typing import TypeVar

from neo4j import READ_ACCESS, WRITE_ACCESS, Driver, GraphDatabase, Session
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    DriverError,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
)

from newsloom.core.errors import DatabaseError
from newsloom.cypher.address import Address

T = TypeVar("T")

RETRY_SECONDS = 60
AGENT = "newsloom/"
# What a server answers while it shuts down.
SHUTDOWN_CODES = {"Neo.ClientError.Transaction.Terminated", "Neo.ClientError.Transaction.LockClientStopped"}

# The driver logs each lost connection as an error, which a retry then makes good.
logging.getLogger("neo4j").setLevel(logging.CRITICAL)


class Connection:
    def __init__(self, locate: Callable[[], Address]) -> None:
        self.agent = f"{AGENT}{uuid.uuid4().hex}"
        self._locate = locate
        self._mutex = threading.Lock()
        self._bookmarks = GraphDatabase.bookmark_manager()
        self._has_worked = False
        self._closed = False
        self._retired: Driver | None = None
        self.address = locate()
        self._driver = self._open(self.address)

    def driver(self) -> Driver:
        with self._mutex:
            if self._closed:
                raise DatabaseError("This connection to Neo4j is closed. Open the workspace again.")
            address = self._locate()
            if address != self.address:
                self._retire(self._driver)
                self._bookmarks = GraphDatabase.bookmark_manager()
                self.address, self._driver = address, self._open(address)
            return self._driver

    def session(self, *, write: bool, fetch_size: int = -1) -> Session:
        return self.driver().session(
            database=self.address.database,
            default_access_mode=WRITE_ACCESS if write else READ_ACCESS,
            bookmark_manager=self._bookmarks,  # In a cluster, our reads then see our writes.
            fetch_size=fetch_size,
        )

    def retrying(self, attempt: Callable[[], T]) -> T:
        """Repeat `attempt` through deadlocks and restarts.

        The driver's own retries would go on knocking at a dead server, which only we can start again.
        """
        deadline, pause = None, 0.05
        while True:
            try:
                result = attempt()
            except (Neo4jError, DriverError) as error:
                deadline = deadline or time.monotonic() + RETRY_SECONDS
                if not self._may_pass(error) or time.monotonic() > deadline:
                    raise DatabaseError(self._explain(error)) from error
                time.sleep(pause * random.SystemRandom().uniform(1, 2))
                pause = min(pause * 2, 1)
            else:
                self._has_worked = True
                return result

    def close(self) -> None:
        with self._mutex:
            self._closed = True
            self._retire(None)
            self._driver.close()

    def _retire(self, driver: Driver | None) -> None:
        """Close a replaced driver one restart late, since another thread may still be inside it."""
        if self._retired:
            self._retired.close()
        self._retired = driver

    def _open(self, address: Address) -> Driver:
        try:
            return GraphDatabase.driver(
                address.uri,
                auth=(address.user, address.password),
                user_agent=self.agent,
                connection_timeout=10,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ConfigurationError, ValueError) as error:
            raise DatabaseError(
                f"NEO4J_URI is {address.uri!r}, not a Neo4j address. Use one such as bolt://localhost:7687."
            ) from error

    def _may_pass(self, error: Neo4jError | DriverError) -> bool:
        if isinstance(error, ServiceUnavailable | SessionExpired):
            # An external server that has never answered is a wrong address, not a restart.
            return self._has_worked or self.address.pid is not None
        code = error.code if isinstance(error, Neo4jError) else ""
        return "Memory" not in code and (error.is_retryable() or code in SHUTDOWN_CODES)

    def _explain(self, error: Neo4jError | DriverError) -> str:
        uri, managed = self.address.uri, self.address.pid is not None
        if isinstance(error, AuthError):
            remedy = (
                "Put the current one in neo4j/password in the workspace."
                if managed
                else "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            )
            return f"Neo4j at {uri} refused the password. {remedy}"
        if isinstance(error, ServiceUnavailable | SessionExpired):
            remedy = "Run `newsloom db stop` and try again." if managed else "Start it, or correct NEO4J_URI."
            return f"Neo4j at {uri} does not answer. {remedy}"
        if isinstance(error, Neo4jError) and "Memory" in error.code:
            setting = (
                "database.heap_mb in newsloom.toml and run `newsloom db stop`" if managed else "its heap"
            )
            return f"Neo4j ran out of memory. Raise {setting}."
        message = error.message if isinstance(error, Neo4jError) else str(error)
        return f"Neo4j reported: {' '.join(message.split())}"
