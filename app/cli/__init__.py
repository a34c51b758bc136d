"""The command line: a thin layer over `newsloom.workspace`."""

import io
import logging
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from newsloom.cli.terminal import Warnings
from newsloom.core.collector import collect_rarely
from newsloom.core.errors import NewsloomError

_MODULES = {
    "demo": "jobs",
    "run": "jobs",
    "ingest": "jobs",
    "analyze": "jobs",
    "remove": "jobs",
    "report": "report",
    "events": "events",
    "bursts": "bursts",
    "stories": "stories",
    "timeline": "stories",
    "forecast": "forecast",
    "keywords": "keywords",
    "search": "search",
    "show": "search",
    "counts": "counts",
    "query": "query",
    "export": "export",
    "correct": "correct",
    "briefing": "briefing",
    "feeds": "feeds",
    "watch": "watch",
    "db": "db",
}


class _Commands(click.Group):
    """Imports a command's module only when it is asked for, and lists them in the order of use."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"newsloom.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.option(
    "--workspace",
    "-w",
    type=click.Path(path_type=Path),
    envvar="NEWSLOOM_WORKSPACE",
    help="The folder with the settings, database and report.  [default: ./newsloom-data]",
)
@click.version_option(package_name="newsloom")
def newsloom(workspace: Path | None) -> None:
    """Turn news articles into a Neo4j graph, and find what happened in it.

    Example: newsloom run my-news.jsonl
    """


def _import_driver() -> None:
    """Neo4j's driver imports pandas and Arrow if it can. That is a third of a listing's time."""
    hidden = [name for name in ("pandas", "pyarrow") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("neo4j")
    finally:
        for name in hidden:
            del sys.modules[name]


def main() -> None:
    collect_rarely()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logger = logging.getLogger("newsloom")
    logger.addHandler(Warnings())
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        if {"-h", "--help"}.isdisjoint(sys.argv):
            _import_driver()
        newsloom(prog_name="newsloom")
    except Exception as error:
        if os.environ.get("NEWSLOOM_DEBUG"):
            raise
        if isinstance(error, NewsloomError | OSError):
            logger.error("%s", error)
        else:
            logger.error("Unexpected %r. Run it again with NEWSLOOM_DEBUG=1 to see where.", error)
        sys.exit(1)
