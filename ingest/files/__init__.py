"""Files of articles, in the formats that archives and news services export."""

from newsloom.ingest.files.options import ReadOptions
from newsloom.ingest.files.preview import Preview, preview_inputs
from newsloom.ingest.files.reading import read_inputs

__all__ = ["Preview", "ReadOptions", "preview_inputs", "read_inputs"]
