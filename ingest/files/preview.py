"""How files would be read, for `ingest --dry-run`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from newsloom.core.articles import Article, Rejection
from newsloom.core.settings import Settings
from newsloom.ingest.files.options import FIELDS, ReadOptions
from newsloom.ingest.files.reading import Reading, find_inputs

_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Preview:
    name: str
    format: str | None
    """None for a file that is empty, or of no known format."""
    fields: Mapping[str, tuple[str, ...]]
    """For each field, the columns that fed it."""
    other_columns: tuple[str, ...]
    readable: int
    undated: int
    """How many of the readable records have no date."""
    rejected: int
    articles: tuple[Article, ...]
    """The first few."""
    rejections: tuple[Rejection, ...]
    """The first few, and any that is about the whole file."""


def preview_inputs(
    paths: Sequence[str | Path], options: ReadOptions, settings: Settings
) -> Iterator[Preview]:
    """Reads each input to its end, exactly as `read_inputs` does."""
    return map(_preview, find_inputs(paths, options, settings))


def _preview(reading: Reading) -> Preview:
    articles: list[Article] = []
    rejections: list[Rejection] = []
    readable = undated = rejected = 0
    for row in reading.rows():
        if isinstance(row, Rejection):
            rejected += 1
            if rejected <= _SHOWN or row.position is None:
                rejections.append(row)
        else:
            readable += 1
            undated += row.article.published is None
            if readable <= _SHOWN:
                articles.append(row.article)
    return Preview(
        name=reading.name,
        format=reading.format,
        fields={name: tuple(reading.use.fields[name]) for name in FIELDS if name in reading.use.fields},
        other_columns=tuple(reading.use.others),
        readable=readable,
        undated=undated,
        rejected=rejected,
        articles=tuple(articles),
        rejections=tuple(rejections),
    )
