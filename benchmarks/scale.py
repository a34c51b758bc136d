"""Ten times the articles, over ten times the days and over the same days: time, memory and bytes.

    python benchmarks/scale.py DATA_FOLDER [--articles 20000] [--only SHAPE]... [--keep FOLDER]

replicas.py says how the corpora are made from reuters21578. The last articles of each are held back, and
arrive through a local feed in two runs of `watch --once`. The second is the one to compare.
"""

import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path

import psutil
from harness import Record, argument_parser, event_corpus, own_workspace, read_corpus, write_jsonl
from replicas import replicas

from newsloom.cypher.server.home import Home
from newsloom.cypher.server.processes import find_server
from newsloom.workspace import Workspace

SHAPES = {"base": (1, False), "more-days": (10, True), "same-days": (10, False)}
CYCLES, A_CYCLE = 2, 100


def corpus(data: Path, articles: int, times: int, later: bool) -> list[Record]:
    real = read_corpus(event_corpus(data, "reuters21578"))
    # Reuters is a little short of 20,000, so a replica that is used nowhere else tops it up.
    *_, spare = replicas(real, [99], later=False)
    base = [*real, *spare][:articles]
    records = chain.from_iterable(replicas(base, range(1, times), later=later))
    return sorted(records, key=lambda record: record["published"])


def memory(processes: list[psutil.Process | None]) -> int:
    total = 0
    for process in filter(None, processes):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total // 2**20


def step(workspace: Workspace, *arguments: object) -> float:
    """Run a command, and print its time and its peak memory, with its workers and then with the server."""
    command = [sys.executable, "-m", "newsloom", "--workspace", workspace.path, *arguments]
    began, server, peaks = time.perf_counter(), None, [(0, 0)]
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while process.poll() is None:
        server = server or find_server(Home(workspace.path / "neo4j"))
        with suppress(psutil.Error):
            python = memory([process, *(c for c in process.children(recursive=True) if c != server)])
            peaks.append((python, python + memory([server])))
        with suppress(psutil.TimeoutExpired):
            process.wait(0.5)
    seconds = time.perf_counter() - began
    assert process.returncode == 0, command
    python, both = map(max, zip(*peaks, strict=True))
    early, _ = max(peaks[: len(peaks) // 2 + 1])
    print(
        f"  {arguments[0]}: {seconds:.0f} s; Python {python} MB ({early} in the first half), "
        f"with Neo4j {both} MB",
        flush=True,
    )
    return seconds


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def feed(records: list[Record]) -> str:
    items = "".join(
        f"<item><guid isPermaLink='false'>{record['id']}</guid><title>{escape(record['title'])}</title>"
        f"<pubDate>{record['published']}Z</pubDate>"
        f"<description>{escape(escape(record['text']))}</description></item>"
        for record in records
    )
    return f'<rss version="2.0"><channel><title>Reuters</title>{items}</channel></rss>'


def cycles(workspace: Workspace, held: list[Record]) -> float:
    site = workspace.path / "site"
    site.mkdir()
    with serving(site) as address:
        for first in range(0, len(held), A_CYCLE):
            (site / f"{first}.xml").write_text(feed(held[first : first + A_CYCLE]), encoding="utf-8")
            workspace.feeds.add(f"{address}/{first}.xml")
            seconds = step(workspace, "watch", "--once")
    return seconds


def measure(workspace: Workspace, records: list[Record]) -> tuple[float, float]:
    stored, held = records[: -CYCLES * A_CYCLE], records[-CYCLES * A_CYCLE :]
    path = write_jsonl(workspace.path / "articles.jsonl", stored)
    (workspace.path / "newsloom.toml").write_text("[feeds]\nallow_private = true\nfull_text = false\n")
    whole = step(workspace, "ingest", path) + step(workspace, "analyze") + step(workspace, "report")
    with Workspace(workspace.path, managed_only=True) as watching:
        cycle = cycles(watching, held)
        counts = watching.query("MATCH (a:Article) RETURN count(a), sum(COUNT { (a)-[:COPY_OF]->() })")
    workspace.database.stop()
    size = sum(f.stat().st_size for f in (workspace.path / "neo4j" / "data").rglob("*") if f.is_file())
    print(f"  articles and copies: {list(counts[0].values())}")
    print(f"  bytes each: {size // len(records):,}, from {path.stat().st_size // len(stored):,} of JSON")
    return whole, cycle


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--articles", type=int, default=20_000)
    parser.add_argument("--only", action="append", choices=SHAPES)
    parser.add_argument("--keep", type=Path, help="make the workspaces in this new folder, and keep them")
    arguments = parser.parse_args()
    results = {}
    for shape in arguments.only or SHAPES:
        print(shape, flush=True)
        with own_workspace(arguments.keep and arguments.keep / shape) as workspace:
            results[shape] = measure(workspace, corpus(arguments.data, arguments.articles, *SHAPES[shape]))
        if "base" in results and shape != "base":
            whole, cycle = (ours / base for ours, base in zip(results[shape], results["base"], strict=True))
            print(f"  beside the base: the whole job {whole:.1f} times, a cycle {cycle:.2f} times")


if __name__ == "__main__":
    main()
