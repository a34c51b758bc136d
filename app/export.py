"""Articles, findings and subgraphs for other programs: `workspace.export`."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Unpack

from newsloom.analyses import awaiting
from newsloom.core.errors import InputError
from newsloom.core.exports import GRAPH_FORMAT, GRAPHS, RANKED, TABLE_FORMATS, TABLES, TOP, Exported
from newsloom.core.selection import Filters
from newsloom.exported_tables import Request, build_table
from newsloom.reports.export.destination import check_destination, publish
from newsloom.reports.export.entities import count_entities
from newsloom.reports.export.formats import WRITERS
from newsloom.reports.export.graphml import write_graphml
from newsloom.reports.export.manifest import describe
from newsloom.reports.export.subgraphs import linked_articles, network
from newsloom.selecting import refuse_unknown

if TYPE_CHECKING:
    from pandas import DataFrame

    from newsloom.intake import Location
    from newsloom.workspace import Workspace

MOST_ENTITIES = 2_000
"""In a graph. The pairs of a network grow with its square."""

_STORED = {
    **dict.fromkeys(["articles", "graph", "stories", "timelines"], ("stories",)),
    **dict.fromkeys(["events", "keywords"], ("events",)),
    "bursts": ("bursts",),
}
"""The analyses whose stored findings each export shows."""

_log = logging.getLogger(__name__)


class Export:
    """A query and filters choose articles, as in `search`. A finding is exported if it has one of them."""

    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    def write(
        self,
        what: str,
        out: "Location",
        *,
        query: str | None = None,
        text: bool = True,
        top: int = TOP,
        force: bool = False,
        **filters: Unpack[Filters],
    ) -> Exported:
        """Write a table or a graph in the format of the file's suffix, and a manifest beside it.

        Without `text`, articles have none. `top` is the number of entities in a graph, or of events
        whose keywords are found.
        """
        _check_choice(what, (*TABLES, *GRAPHS))
        path = Path(out).expanduser().resolve()
        graph, settings = self._workspace.graph, self._workspace.settings
        format = _format_of(path, what)
        check_destination(path, [row["name"] for row in graph.read("export/inputs")], force=force)
        with self._reading(what, query, text, top, filters) as request:
            write = _writer(what, format, request)
            asked = _asked(what, request, filters)
            about = {"export": asked, "awaiting_analysis": awaiting(graph, settings)}
            return publish(path, write, describe(graph, settings, about))

    def to_pandas(
        self,
        what: str = "articles",
        *,
        query: str | None = None,
        text: bool = True,
        top: int = TOP,
        **filters: Unpack[Filters],
    ) -> "DataFrame":
        """The table that `write` would write."""
        from pandas import DataFrame

        _check_choice(what, TABLES)
        with self._reading(what, query, text, top, filters) as request:
            table = build_table(what, request)
            return DataFrame(list(table.rows), columns=list(table.columns))

    @contextmanager
    def _reading(
        self, what: str, query: str | None, text: bool, top: int, filters: Filters
    ) -> Iterator[Request]:
        """Analyses are kept out, so that all rows show the same findings. Listings go on."""
        refuse_unknown(filters, Filters)
        if top < 0 or (what in GRAPHS and top > MOST_ENTITIES):
            raise InputError(f"--top is {top}. Give 0 or more, and for a graph at most {MOST_ENTITIES:,}.")
        workspace = self._workspace
        with workspace.graph.lock("analysis"):
            workspace.catch_up()
            yield Request.of(workspace, query, text, top, filters)
            if workspace.awaiting_analysis(_STORED.get(what, ())):
                _log.warning("Some articles await analysis. Run `newsloom analyze`, and export again.")


def _writer(what: str, format: str, request: Request) -> Callable[[IO[bytes]], int]:
    if what not in GRAPHS:
        return partial(WRITERS[format], build_table(what, request))
    chosen = request.articles()
    build = network if what == "network" else linked_articles
    return partial(write_graphml, build(chosen, count_entities(chosen)[: request.top]))


def _asked(what: str, request: Request, filters: Filters) -> dict[str, object]:
    """For the manifest: what was given, with dates for such days as "7d", and the option that counts."""
    given = {"what": what, "query": request.query, **filters, **asdict(request.period)}
    asked: dict[str, object] = {name: value for name, value in given.items() if value}
    if what in RANKED:
        asked["top"] = request.top
    elif what == "articles":
        asked["text"] = request.with_text
    return asked


def _check_choice(what: str, choices: Sequence[str]) -> None:
    if what not in choices:
        raise InputError(f"There is no export called {what!r}. Choose from {', '.join(choices)}.")


def _format_of(path: Path, what: str) -> str:
    formats = [GRAPH_FORMAT] if what in GRAPHS else TABLE_FORMATS
    if (format := path.suffix.lower().removeprefix(".")) not in formats:
        endings = " or ".join(f".{format}" for format in formats)
        raise InputError(f"{path.name} does not name a format for the {what}. End it with {endings}.")
    return format
