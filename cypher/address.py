"""Where a database is and how to log in to it."""

import os
from dataclasses import dataclass, field

from newsloom.core.errors import SettingsError


@dataclass(frozen=True)
class Address:
    uri: str
    user: str
    password: str = field(repr=False)
    database: str | None = None
    """None stands for the user's home database."""
    pid: int | None = None
    """The managed server's process, so that a restart on the same port is a new address."""


def external_address() -> Address | None:
    """The server that the environment names, if it names one."""
    uri = os.environ.get("NEO4J_URI", "").strip()
    if not uri:
        return None
    if "@" in uri:
        raise SettingsError("NEO4J_URI holds a login. Move that to NEO4J_USERNAME and NEO4J_PASSWORD.")
    user = os.environ.get("NEO4J_USERNAME") or "neo4j"
    return Address(uri, user, os.environ.get("NEO4J_PASSWORD", ""), os.environ.get("NEO4J_DATABASE") or None)
