"""Keeping editions: a node for each in the graph, and its two files in the workspace.

An edition is recorded first, with its texts, and written second. After a crash in between it is written from
the record, so no article is lost or sent twice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from newsloom.core.briefings import Edition
from newsloom.core.errors import SettingsError
from newsloom.core.results import Results
from newsloom.core.writing import write_whole
from newsloom.cypher.graph import Graph

FOLDER = "briefings"


@dataclass(frozen=True, slots=True)
class Latest:
    number: int
    made: datetime
    topic_digests: list[str]
    file: str
    """The name of its files, less their endings."""
    html: str | None
    markdown: str | None

    @property
    def written(self) -> bool:
        return self.html is None


@dataclass(frozen=True, slots=True)
class Shelf:
    """The editions of one briefing."""

    graph: Graph
    workspace: Path
    briefing: str

    def latest(self) -> Latest | None:
        rows = self.graph.read("briefings/latest", briefing=self.briefing)
        return Latest(**rows[0]) if rows else None

    def free_name(self, made: datetime, number: int) -> str:
        """A database restored from a backup counts again, but the later editions' files are still kept."""
        stem = f"{made:%Y-%m-%d}-no-{number}"
        names = (f"{stem}-{attempt}" if attempt > 1 else stem for attempt in count(1))
        return next(name for name in names if not any(path.exists() for path in self.paths(name)))

    def record(
        self, edition: Latest, topics: Mapping[str, Sequence[str]], too_old: list[str], earlier: list[str]
    ) -> None:
        """`topics` has the keys of each section's articles. No later edition has those of the two lists."""
        sections: dict[str, list[str]] = {}
        for topic, keys in topics.items():
            for key in keys:
                sections.setdefault(key, []).append(topic)
        properties = asdict(edition) | {
            "id": f"{self.briefing}/{edition.number}",
            "briefing": self.briefing,
            "passed_over": len(too_old),
        }
        self.graph.write(
            "briefings/record",
            edition=properties,
            covered=[{"key": key, "topics": names} for key, names in sections.items()],
            passed_over=too_old + earlier,
        )

    def publish(self, edition: Latest) -> Edition:
        """Write the files of an edition that has been recorded."""
        self.write(edition.file, edition.html or "", edition.markdown or "")
        self.graph.write("briefings/written", briefing=self.briefing, number=edition.number)
        return list_editions(self.graph, self.workspace, self.briefing, edition.number)[0]

    def write(self, name: str, html: str, markdown: str) -> None:
        for path, text in zip(self.paths(name), (html, markdown), strict=True):
            try:
                write_whole(path, text.encode())
            except OSError as error:
                raise SettingsError(
                    f"{path} cannot be written: {error.strerror}. Put that right, and try again."
                ) from error

    def paths(self, name: str) -> tuple[Path, Path]:
        folder = self.workspace / FOLDER / self.briefing
        return folder / f"{name}.html", folder / f"{name}.md"


def list_editions(
    graph: Graph, workspace: Path, briefing: str | None, number: int | None = None
) -> Results[Edition]:
    editions = Results[Edition]()
    for row in graph.read("briefings/list", briefing=briefing, number=number):
        html, markdown = Shelf(graph, workspace, row["briefing"]).paths(row.pop("file"))
        editions.append(Edition(html=html, markdown=markdown, **row))
    return editions
