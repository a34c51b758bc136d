"""Run commands on a workspace that is already open, which spares each a start of Python."""

import click
from click.testing import CliRunner

from newsloom.cli import newsloom as root


def run(workspace, name, *arguments, **options):
    """The result of a command. Its errors are raised."""
    command = root.get_command(click.Context(root), name)
    return CliRunner().invoke(command, arguments, obj=workspace, catch_exceptions=False, **options)
