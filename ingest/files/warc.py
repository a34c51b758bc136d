"""Web archives: the pages of a WARC file, and the texts of a WET file."""

from collections.abc import Iterator
from email.message import Message

from warcio.archiveiterator import ArchiveIterator
from warcio.recordloader import ArcWarcRecord

from newsloom.core import limits
from newsloom.core.articles import Row
from newsloom.core.errors import InputError
from newsloom.ingest.files.file import CutShortError, File, Item, Record, check_size
from newsloom.ingest.pages import read_page


def read(file: File) -> Iterator[Item]:
    """Requests, redirects, images and scripts are the archive's plumbing, and no records of ours."""
    with file.open() as stream:
        for number, entry in enumerate(ArchiveIterator(stream), 1):
            try:
                if item := _item(file, number, entry):
                    yield item
            except CutShortError:
                raise
            except InputError as error:
                yield file.reject(number, f"{entry.rec_headers['WARC-Target-URI']}: {error}")


def _item(file: File, number: int, entry: ArcWarcRecord) -> Item | None:
    url = entry.rec_headers["WARC-Target-URI"]
    if entry.rec_type == "conversion":
        title, _, text = _content(entry).decode(errors="replace").partition("\n")
        # The day of the crawl is not the day of publication.
        return Record(
            number, {"title": title, "text": text, "url": url, "crawled": entry.rec_headers["WARC-Date"]}
        )
    header = Message()
    header["Content-Type"] = (entry.http_headers or entry.rec_headers).get_header(
        "Content-Type"
    ) or "text/html"
    if entry.rec_type not in ("response", "resource") or "html" not in header.get_content_subtype():
        return None
    status = entry.http_headers.get_statuscode() if entry.http_headers else "200"
    if status.startswith("3"):
        return None
    if status != "200":
        raise InputError(f"the server answered {status}, so the archive does not have the article")
    return Row(number, read_page(_content(entry), file.settings, url, header.get_content_charset()))


def _content(entry: ArcWarcRecord) -> bytes:
    content: bytes = entry.content_stream().read(limits.PAGE_BYTES + 1)
    check_size(len(content), limits.PAGE_BYTES)
    if entry.raw_stream.limit and not entry.raw_stream.read(1):
        raise CutShortError
    return content
