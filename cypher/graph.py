"""Run the named queries of this package."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import neo4j

from newsloom.cypher.address import Address
from newsloom.cypher.connection import Connection
from newsloom.cypher.locks import LockBusyError, Locks
from newsloom.cypher.queries import Row, query, rows

__all__ = ["Graph", "LockBusyError", "Row", "Transaction"]

T = TypeVar("T")


class Transaction:
    def __init__(self, transaction: neo4j.Transaction) -> None:
        self._transaction = transaction

    def run(self, name: str, /, **params: Any) -> list[Row]:
        return self.run_text(query(name), **params)

    def run_text(self, text: str, /, **params: Any) -> list[Row]:
        """Run Cypher that is not a whole file, such as one statement of a migration."""
        return rows(self._transaction.run(text, params))


class Graph:
    """A thread-safe connection. The query "events/store" is the file cypher/events/store.cypher.

    Work is retried after a deadlock or a restart of the server, so every write must be safe to repeat.
    """

    def __init__(self, locate: Callable[[], Address]) -> None:
        self.connection = Connection(locate)
        self._locks = Locks(self.connection)

    @property
    def driver(self) -> neo4j.Driver:
        """The current driver. Do not keep it: a restart of the server replaces it."""
        return self.connection.driver()

    @property
    def database(self) -> str | None:
        return self.connection.address.database

    def read(self, name: str, /, **params: Any) -> list[Row]:
        return self.transaction(lambda transaction: transaction.run(name, **params), write=False)

    def write(self, name: str, /, **params: Any) -> list[Row]:
        return self.transaction(lambda transaction: transaction.run(name, **params))

    def transaction(self, work: Callable[[Transaction], T], *, write: bool = True) -> T:
        """Run `work` in one transaction, which commits if it returns."""

        def attempt() -> T:
            if write:
                self._locks.renew()
            with self.connection.session(write=write) as session, session.begin_transaction() as transaction:
                return work(Transaction(transaction))

        return self.connection.retrying(attempt)

    def lock(self, key: str, *, wait: bool = True) -> AbstractContextManager[None]:
        """Keep out other threads and commands that ask for `key`. Re-entrant within a thread.

        Without `wait`, raise LockBusyError if another has it.
        """
        return self._locks.hold(key, wait=wait)

    def close(self) -> None:
        self.connection.close()
