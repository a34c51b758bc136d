"""Which reader a file needs. Its content decides wherever that can, since names often mislead."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from newsloom.core.errors import InputError
from newsloom.ingest.files import delimited
from newsloom.ingest.files.file import File, Item

# Named, not imported, so that a format's libraries load only when a file needs them.
_READERS = {
    "jsonl": ("jsons", "read_lines"),
    "json": ("jsons", "read"),
    "csv": ("delimited", "read"),
    "tsv": ("delimited", "read"),
    "xlsx": ("office", "read_workbook"),
    "parquet": ("parquet", "read"),
    "html": ("documents", "read_html"),
    "text": ("documents", "read_text"),
    "feed": ("documents", "read_feed"),
    "warc": ("warc", "read"),
    "nexis": ("nexis", "read"),
    "factiva": ("factiva", "read"),
}
_JSON_LINES = (".jsonl", ".ndjson", ".jl")
_PAGES = (".html", ".htm", ".xhtml", ".shtml")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_FEEDS = (".rss", ".atom", ".rdf")
_TEXTS = (".txt", ".text")
SUFFIXES = frozenset(
    (*_JSON_LINES, *_PAGES, *_WORKBOOKS, *_FEEDS, *_TEXTS, ".json", ".csv", ".tsv", ".tab", ".parquet")
) | {".xml", ".warc", ".wet", ".docx"}

_ROOT_ELEMENT = re.compile(r"<(?:\w+:)?([A-Za-z][\w-]*)")
_OBJECT_LINE = re.compile(r"(?:^|[\r\n])\{[^\r\n]*\},?[ \t]*(?=[\r\n]|$)")
_FACTIVA = re.compile(r"<ppsArticle\b|<ppsarticle\b|class=\"article \w\wArticle\"")
_NEXIS = re.compile(r"^[ \t]*(?:\d+ \w+ \d+ DOCUMENT\w*|Do[ck]ument \d+ \w+ \d+|End of Document)\s*$", re.M)


def reader(format: str) -> Callable[[File], Iterator[Item]]:
    module, function = _READERS[format]
    read: Callable[[File], Iterator[Item]] = getattr(import_module(f"{__package__}.{module}"), function)
    return read


def detect_format(file: File) -> str | None:
    """None for an empty file."""
    head, text = file.head(), file.head_text().lstrip()
    if not text:
        return None
    if file.options.format:
        return file.options.format
    if head.startswith(b"PAR1"):
        return "parquet"
    if head.startswith(b"WARC/"):
        return "warc"
    if head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _office_format(file, head)
    if text.startswith(("%PDF", "{\\rtf")) or text.count("\0") > len(text) / 200 + 8:
        raise InputError(
            "it is not in a format that newsloom reads; save it as CSV, JSON, DOCX or plain text, "
            "or give --encoding utf-16-le if it is such text"
        )
    return _text_format(file, text)


def _office_format(file: File, head: bytes) -> str:
    if file.suffix in _WORKBOOKS or b"xl/workbook" in head or b"xl/worksheets" in head:
        return "xlsx"
    if file.suffix == ".docx" or b"word/document" in head:
        return "nexis"
    raise InputError("it is an archive, or an old Office file; unpack it, or save it as xlsx or DOCX")


def _text_format(file: File, text: str) -> str:
    if file.suffix in (".csv", ".tsv", ".tab") and not text.startswith(('{"', "[{")):
        return "csv" if file.suffix == ".csv" else "tsv"
    if file.suffix in (".json", *_JSON_LINES) or re.match(r'\{\s*["}]|\[\s*[{\]]', text):
        return _json_format(file, text)
    if text.startswith("<") or file.suffix in (*_PAGES, *_FEEDS):
        return _markup_format(file, text)
    if _NEXIS.search(text):
        return "nexis"
    # A text file is a table only on good evidence; what has no name at all, on any.
    if delimited.best_score(file) > (1 if file.suffix in _TEXTS else 0):
        return "csv"
    if file.suffix in _TEXTS:
        return "text"
    raise InputError(f"its format is not clear; give --format with one of {', '.join(_READERS)}")


def _json_format(file: File, text: str) -> str:
    if text.startswith("{") and re.search(r'"version"\s*:\s*"https?:\\?/\\?/jsonfeed\.org', text):
        return "feed"
    if re.match(r"\[|\{[ \t]*[\r\n]", text):
        return "json"
    return "jsonl" if file.suffix in _JSON_LINES or len(_OBJECT_LINE.findall(text)) > 1 else "json"


def _markup_format(file: File, text: str) -> str:
    if _FACTIVA.search(text):
        return "factiva"
    if "<DOC NUMBER=" in text:
        return "nexis"
    root = _ROOT_ELEMENT.search(text)
    name = root[1].lower() if root else ""
    if name == "opml":
        raise InputError(
            "it is an OPML list of feeds, not articles; add them with `newsloom feeds import FILE`"
        )
    if name in ("rss", "feed", "rdf", "urlset", "sitemapindex") or file.suffix in _FEEDS:
        return "feed"
    if name != "html" and file.suffix == ".xml":
        raise InputError(
            f"XML that starts with <{name}> is not a feed or a Factiva export; save it as CSV or JSON"
        )
    return "html"
