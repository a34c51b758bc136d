"""Download Neo4j, its Browser and Graph Data Science, as listed in jars.tsv."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from newsloom.core.cache import cached
from newsloom.core.errors import DownloadError
from newsloom.core.progress import Progress

if TYPE_CHECKING:
    from requests import Session

CONNECTIONS = 6
REMEDY = "Check your connection, or set database.maven_mirror in newsloom.toml."


@dataclass(frozen=True)
class Jar:
    path: str
    size: int
    sha256: str

    @property
    def destination(self) -> Path:
        """Its place in the cache. The group is part of the name, since file names collide."""
        *group, _artifact, _version, name = self.path.split("/")
        folder = "plugins" if group == ["org", "neo4j", "gds"] else "lib"
        return Path(folder, ".".join([*group, name]))


def installed_jars(mirror: str | None, progress: Progress) -> Path:
    """Return the folder that holds lib/ and plugins/, downloading them the first time."""
    listing = files(__package__).joinpath("jars.tsv").read_text(encoding="utf-8")
    jars = [Jar(path, int(size), sha256) for path, size, sha256 in map(str.split, listing.splitlines())]
    version = hashlib.sha256(listing.encode()).hexdigest()[:12]
    return cached(f"neo4j-{version}", partial(download, jars, mirror, progress))


def download(jars: list[Jar], mirror: str | None, progress: Progress, folder: Path) -> None:
    # Imported here because only the first run needs them, and every run waits for this module.
    from jgo.constants import MAVEN_CENTRAL_URL
    from requests import Session
    from requests.adapters import HTTPAdapter
    from urllib3 import Retry

    repository = (mirror or MAVEN_CENTRAL_URL).rstrip("/")
    retry = Retry(total=6, connect=2, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
    total = sum(jar.size for jar in jars)
    with (
        progress.task(f"Downloading Neo4j ({total / 1e6:.0f} MB, once)", total) as advance,
        Session() as session,
        ThreadPoolExecutor(CONNECTIONS) as pool,
    ):
        session.mount(repository, HTTPAdapter(max_retries=retry))
        for size in pool.map(partial(_fetch, session, repository, folder), jars):
            advance(size)


def _fetch(session: "Session", repository: str, folder: Path, jar: Jar) -> int:
    from requests import RequestException

    name = jar.destination.name
    try:
        response = session.get(f"{repository}/{jar.path}", timeout=(10, 60))
    except RequestException as error:
        # The error's own text would show a password that is part of the mirror's address.
        raise DownloadError(f"Cannot download {name} ({type(error).__name__}). {REMEDY}") from error
    if not response.ok:
        raise DownloadError(f"Cannot download {name} (HTTP {response.status_code}). {REMEDY}")
    if hashlib.sha256(response.content).hexdigest() != jar.sha256:
        raise DownloadError(f"{name} arrived with the wrong checksum and was discarded. {REMEDY}")
    file = folder / jar.destination
    file.parent.mkdir(exist_ok=True)
    return file.write_bytes(response.content)
