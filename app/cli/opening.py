"""How a command gets its workspace."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from newsloom.cli.terminal import Bars


def named_folder() -> Path | None:
    """That of --workspace or $NEWSLOOM_WORKSPACE."""
    folder: Path | None = click.get_current_context().find_root().params.get("workspace")
    return folder


def pass_workspace(command: Callable[..., None]) -> Callable[..., None]:
    """Open it only as the command runs, so that bad settings are not in the way of --help.

    A caller that has one open can pass it as the context's `obj`.
    """

    @functools.wraps(command)
    def with_workspace(**options: Any) -> None:
        from newsloom.workspace import Workspace

        context = click.get_current_context()
        workspace = context.obj or context.with_resource(Workspace(named_folder(), progress=Bars()))
        command(workspace, **options)

    return with_workspace
