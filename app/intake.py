"""Articles into a workspace and out of it again: what lies behind `ingest`, `demo` and `remove`."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import as_file, files
from pathlib import Path
from typing import TYPE_CHECKING

from newsloom.core.articles import SAMPLE_INPUT, Input
from newsloom.core.errors import InputError, SettingsError
from newsloom.core.results import Day, to_day
from newsloom.core.summaries import IngestSummary
from newsloom.ingest.files.options import ReadOptions
from newsloom.reports.wording import counted

if TYPE_CHECKING:
    from newsloom.ingest.files.preview import Preview
    from newsloom.workspace import Workspace

Location = str | os.PathLike[str]
Locations = Location | Sequence[Location]

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class RunSummary:
    articles: IngestSummary
    report: Path
    """The report's front page."""


def ingest(workspace: "Workspace", inputs: Locations, options: ReadOptions) -> IngestSummary:
    from newsloom.ingest.files.reading import read_inputs

    paths, urls = _paths_and_urls(inputs)
    if urls and not paths and options != ReadOptions():
        raise InputError("The options for reading apply to files, not to web addresses. Leave them out.")
    summary = IngestSummary()
    if paths:
        summary += store(workspace, read_inputs(paths, options, workspace.settings))
    if urls:
        summary += workspace.feeds.fetch(urls)
    return summary


def ingest_sample(workspace: "Workspace") -> None:
    from newsloom.ingest.files.reading import read_inputs

    with as_file(files("newsloom") / "sample" / "articles.jsonl") as path:
        read = read_inputs([path], ReadOptions(), workspace.settings)
        store(workspace, (Input(SAMPLE_INPUT, source.rows) for source in read), sample=True)


def preview(workspace: "Workspace", inputs: Locations, options: ReadOptions) -> "list[Preview]":
    from newsloom.ingest.files.preview import preview_inputs

    paths, urls = _paths_and_urls(inputs)
    if urls:
        raise InputError("A dry run reads files only. Save the page or feed, and name the file.")
    return list(preview_inputs(paths, options, workspace.settings))


def store(workspace: "Workspace", inputs: Iterable[Input], *, sample: bool = False) -> IngestSummary:
    workspace.create()
    if not workspace.is_connected and workspace.database.launch():
        from newsloom.ingest.workers import Workers

        Workers(workspace.settings).warm_up()  # They load their models while the server starts.
    from newsloom.ingest.store import store as store_articles

    (holds,) = workspace.graph.read("ingest/inputs", sample=SAMPLE_INPUT)
    if holds["other" if sample else "sample"]:
        held = "your own articles" if sample else "the demo's articles"
        raise SettingsError(
            f"The workspace {workspace.path} holds {held}, and fiction must not mix with real news. "
            "Name another with --workspace."
        )
    return store_articles(workspace.graph, inputs, workspace.settings, workspace.progress)


def remove(
    workspace: "Workspace", file: Location | None, source: str | None, article: str | None, before: Day | None
) -> int:
    from newsloom.ingest import removal

    match file, source, article, before:
        case path, None, None, None if path is not None:
            return removal.remove_input(workspace.graph, os.fspath(path), workspace.progress)
        case None, str(name), None, None:
            return removal.remove_source(workspace.graph, name, workspace.progress)
        case None, None, str(name), None:
            return removal.remove_article(workspace.graph, name, workspace.progress)
        case None, None, None, day if day is not None:
            first_kept = to_day(day, workspace.settings.zone)
            return removal.remove_before(workspace.graph, first_kept, workspace.progress)
    raise InputError("Say what to remove with exactly one of file, source, article and before.")


def warn_of_rejections(summary: IngestSummary) -> None:
    """Log each one, and fail if no record could be used. The error then gives the first."""
    nothing_read = summary.read == summary.rejected
    for rejection in summary.rejections[1:] if nothing_read else summary.rejections:
        _log.warning("%s", rejection)
    summary.raise_if_unusable()


def account(summary: IngestSummary) -> str:
    """The line that accounts for every record."""
    line = (
        f"Read {counted(summary.read, 'record')}: {summary.stored:,} stored, "
        f"{summary.already_there:,} already there, {summary.replaced:,} replaced, "
        f"{summary.rejected:,} rejected."
    )
    if summary.undated:
        line += f" {counted(summary.undated, 'undated article')}: searchable, but left out of dated analyses."
    return line


def _paths_and_urls(inputs: Locations) -> tuple[list[str], list[str]]:
    names = [os.fspath(item) for item in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]
    urls = [name for name in names if name.lower().startswith(("http://", "https://"))]
    return [name for name in names if name not in urls], urls
