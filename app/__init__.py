"""News event analytics on a Neo4j graph that you own.

with newsloom.open("newsloom-data") as workspace:
    workspace.run(["my-news.jsonl"])
    print(workspace.events(limit=10).to_pandas())
"""

from os import PathLike
from typing import TYPE_CHECKING

from newsloom.core.errors import DatabaseError, DownloadError, InputError, NewsloomError, SettingsError
from newsloom.core.progress import SILENT, Progress

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

__all__ = [
    "DatabaseError",
    "DownloadError",
    "InputError",
    "NewsloomError",
    "Progress",
    "SettingsError",
    "open",
]


def open(workspace: str | PathLike[str] | None = None, *, progress: Progress = SILENT) -> "Workspace":
    """Open a workspace: the folder given, else $NEWSLOOM_WORKSPACE, else ./newsloom-data."""
    from newsloom.workspace import Workspace

    return Workspace(workspace, progress=progress)
