"""`newsloom run`, from an empty workspace to the report, beside BERTopic's clustering of the same texts.

    python benchmarks/speed.py DATA_FOLDER [--corpus gun_violence]... [--peer-python PYTHON]

BERTopic is no dependency of newsloom: it is timed only if --peer-python names a Python that has it. The two
sides run one after the other. Run it once beforehand, so that the downloads are cached.
"""

import subprocess
import sys
import time
from pathlib import Path

from harness import argument_parser, event_corpus, own_workspace, read_corpus

PEER = """
import gzip, json, sys, time
from bertopic import BERTopic
records = [json.loads(line) for line in gzip.open(sys.argv[1], "rt", encoding="utf-8")]
began = time.perf_counter()
BERTopic().fit_transform([f"{record['title']} {record['text']}" for record in records])
print(time.perf_counter() - began)
"""


def timed(*command: object) -> tuple[float, str]:
    began = time.perf_counter()
    output = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout
    return time.perf_counter() - began, output


def measure(path: Path, keep: Path | None, peer: str | None) -> None:
    megabytes = sum(len(f"{r['title']}{r['text']}".encode()) for r in read_corpus(path)) / 1e6
    with own_workspace(keep) as workspace:
        newsloom = [sys.executable, "-m", "newsloom", "--workspace", workspace.path]
        ours, _ = timed(*newsloom, "run", path)
        print(f"  run: {ours:.0f} s for {megabytes:.1f} MB of text, {megabytes / ours:.3f} MB/s", flush=True)
        if peer is None:
            return
        again, _ = timed(*newsloom, "analyze", "--only", "events", "--rebuild")
        print(f"  analyze --only events --rebuild: {again:.0f} s", flush=True)
    fit = float(timed(peer, "-c", PEER, path)[1].split()[-1])
    print(f"  BERTopic's fit_transform: {fit:.0f} s; run {ours / fit:.2f} of it, events {again / fit:.3f}")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--corpus", action="append", help="a file of DATA/events, without its extensions")
    parser.add_argument("--peer-python")
    parser.add_argument("--keep", type=Path, help="make the workspaces in this new folder, and keep them")
    arguments = parser.parse_args()
    for name in arguments.corpus or ["gun_violence"]:
        print(name, flush=True)
        path = event_corpus(arguments.data, name)
        measure(path, arguments.keep and arguments.keep / name, arguments.peer_python)


if __name__ == "__main__":
    main()
