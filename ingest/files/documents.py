"""Files that hold one article, and feed files."""

import re
from collections.abc import Iterator

from newsloom.core import limits
from newsloom.core.articles import Row
from newsloom.ingest.files.file import File, Item, Record
from newsloom.ingest.pages import read_page

_HEADLINE_CHARS = 200
_WRAP_WIDTHS = range(50, 121)
_BLANK_LINE = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"[.。][\"”’']?$")


def read_html(file: File) -> Iterator[Item]:
    yield Row(1, read_page(file.content(limits.PAGE_BYTES), file.settings, charset=file.options.encoding))


def read_feed(file: File) -> Iterator[Item]:
    from newsloom.ingest.feeds.parse import read_feed_file

    return read_feed_file(file.content(), file.name, file.settings)


def read_text(file: File) -> Iterator[Item]:
    yield text_record("\n".join(file.text().splitlines()))


def text_record(text: str) -> Record:
    """The first line is the title if it looks like one: short, and no sentence."""
    first, _, rest = text.strip().partition("\n")
    runs_on = rest[:1].islower() or (len(first) in _WRAP_WIDTHS and rest[:1].strip() and _is_wrapped(text))
    if len(first) > _HEADLINE_CHARS or runs_on or _SENTENCE_END.search(first.strip()):
        return Record(1, {"text": unwrapped(text)})
    return Record(1, {"title": first.lstrip("# "), "text": unwrapped(rest)})


def unwrapped(text: str) -> str:
    """One paragraph a line, for text that was broken at a fixed width; any other text as it is."""
    if not _is_wrapped(text):
        return text
    paragraphs = re.split(r"\n\s*\n|(?<=[.!?\"”])\n(?=[ \t]+\S)", text)
    return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _is_wrapped(text: str) -> bool:
    """Whether most lines inside paragraphs are about as long as the longest, and stop mid-sentence."""
    inner = [line.rstrip() for block in _BLANK_LINE.split(text.strip()) for line in block.split("\n")[:-1]]
    width = max(map(len, inner), default=0)
    broken = sum(len(line) > width * 0.7 and not _SENTENCE_END.search(line) for line in inner)
    return width in _WRAP_WIDTHS and broken > len(inner) / 2
