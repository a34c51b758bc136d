"""Files of articles, in the formats that archives and news services export."""

from importlib import import_module
from typing import TYPE_CHECKING

from newsloom.ingest.files.options import ReadOptions

if TYPE_CHECKING:
    from newsloom.ingest.files.preview import Preview, preview_inputs
    from newsloom.ingest.files.reading import read_inputs

__all__ = ["Preview", "ReadOptions", "preview_inputs", "read_inputs"]

_MODULES = {"Preview": "preview", "preview_inputs": "preview", "read_inputs": "reading"}


def __getattr__(name: str) -> object:
    """Loads the readers on first use, since every command imports the options."""
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
