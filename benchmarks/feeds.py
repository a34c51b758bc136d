"""Time a poll of 200 local feeds, ten of which never answer, on default limits.

    python benchmarks/feeds.py DATA_FOLDER

The feeds carry the demo's fictional articles, and every entry's page is fetched. They are served once on a
host each (Linux only, where all of 127.0.0.0/8 is loopback) and once on a single host. DATA_FOLDER is
optional: the feed files in its formats/ are parsed and counted.
"""

import json
import os
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path

from harness import own_workspace

from newsloom.core.articles import Row
from newsloom.core.settings import Settings
from newsloom.ingest.feeds.opml import Outline, read_opml, write_opml
from newsloom.ingest.feeds.parse import read_feed_file

FEEDS, HANGING, ENTRIES = 200, 10, 3
SAMPLE = files("newsloom") / "sample" / "articles.jsonl"
ARTICLES = [a for a in map(json.loads, SAMPLE.read_text(encoding="utf-8").splitlines()) if a.get("text")]
FINISHED = threading.Event()


def article(feed: int, entry: int) -> tuple[str, str]:
    chosen = ARTICLES[(feed * ENTRIES + entry) % len(ARTICLES)]
    return escape(chosen["title"]), escape(chosen["text"])


def feed_document(feed: int) -> str:
    items = "".join(
        f"<item><title>{article(feed, n)[0]}</title><link>/page/{feed}/{n}</link>"
        f"<pubDate>2024-03-04T10:{n:02}:00Z</pubDate></item>"
        for n in range(ENTRIES)
    )
    return f'<rss version="2.0"><channel><title>Feed {feed}</title>{items}</channel></rss>'


def page_document(feed: int, entry: int) -> str:
    title, text = article(feed, entry)
    paragraphs = "".join(f"<p>{line}</p>" for line in text.splitlines())
    return f"<html><head><title>{title}</title></head><body><article>{paragraphs}</article></body></html>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        kind, *numbers = self.path.strip("/").split("/")
        if kind == "asleep":
            FINISHED.wait()
            return
        document = {"feed": feed_document, "page": page_document}.get(kind)
        status = 404 if document is None else 304 if self.headers["If-None-Match"] else 200
        self.send_response(status)
        self.send_header("ETag", '"1"')
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        if document and status == 200:
            self.wfile.write(document(*map(int, numbers)).encode())

    def log_message(self, *_arguments: object) -> None:
        pass


def serve(stack: ExitStack, host: str) -> str:
    server = stack.enter_context(ThreadingHTTPServer((host, 0), Handler))
    server.socket.listen(64)
    threading.Thread(target=server.serve_forever, args=(3600,), daemon=True).start()
    return f"http://{host}:{server.server_port}"


def measure(label: str, origins: list[str]) -> None:
    # Feeds are polled in the order of their addresses, so "asleep" takes a shared host's places first.
    urls = [f"{origins[n % len(origins)]}/{'asleep' if n < HANGING else 'feed'}/{n}" for n in range(FEEDS)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "newsloom.toml").write_text("[feeds]\nallow_private = true\n")
        Path(folder, "feeds.opml").write_text(write_opml(Outline(url, "") for url in urls))
        with own_workspace(Path(folder)) as workspace:
            workspace.feeds.import_opml(Path(folder, "feeds.opml"))
            for which in ("first poll", "second poll"):
                started = time.perf_counter()
                summary = workspace.feeds.poll()
                seconds, stored = time.perf_counter() - started, summary.articles.stored
                print(f"{label}, {which}: {seconds:.0f} s, {stored} stored, {summary.failed} feeds failed")


def count_samples(formats: Path) -> None:
    paths = [
        path
        for kind in ("feeds", "sitemap")
        for path in (formats / kind).iterdir()
        if path.stem != "expected"
    ]
    rows = [row for path in paths for row in read_feed_file(path.read_bytes(), path.name, Settings())]
    read = sum(isinstance(row, Row) for row in rows)
    print(f"{len(paths)} feed and sitemap files: {read} entries read, {len(rows) - read} refused")
    print(
        f"OPML files: {sum(len(read_opml(path.read_bytes())) for path in (formats / 'opml').iterdir())} feeds"
    )


def main() -> None:
    os.environ["no_proxy"] = "*"
    if len(sys.argv) > 1:
        count_samples(Path(sys.argv[1], "formats"))
    with ExitStack() as stack:
        try:
            if sys.platform == "linux":
                measure("a host each", [serve(stack, f"127.0.0.{n + 1}") for n in range(FEEDS)])
            measure("one host", [serve(stack, "127.0.0.1")])
        finally:
            FINISHED.set()


if __name__ == "__main__":
    main()
