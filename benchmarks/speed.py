"""`newsloom run`, from an empty workspace to the report, beside BERTopic's clustering of the same texts.

    python benchmarks/speed.py DATA_FOLDER [--corpus gun_violence] [--peer-python PYTHON]

BERTopic is no dependency of newsloom: install it where --peer-python can import it. Both sides are timed as
whole processes, one after the other. Run it once beforehand, so that the downloads are cached.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from events import own_workspace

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpus", default="gun_violence")
    parser.add_argument("--peer-python", default=sys.executable)
    parser.add_argument("--keep", type=Path, help="make the workspace in this new folder, and keep it")
    arguments = parser.parse_args()
    path = arguments.data / "events" / f"{arguments.corpus}.jsonl.gz"

    with own_workspace(arguments.keep) as workspace:
        newsloom = [sys.executable, "-m", "newsloom", "--workspace", workspace.path]
        ours, _ = timed(*newsloom, "run", path)
        print(f"newsloom run: {ours:.0f} s", flush=True)
        again, _ = timed(*newsloom, "analyze", "--only", "events", "--rebuild")
        print(f"analyze --only events --rebuild: {again:.0f} s", flush=True)
    whole, printed = timed(arguments.peer_python, "-c", PEER, path)
    fit = float(printed.split()[-1])
    print(f"BERTopic: {whole:.0f} s, of which fit_transform {fit:.0f} s")
    print(f"run / BERTopic: {ours / whole:.2f} of the process, {ours / fit:.2f} of fit_transform")


if __name__ == "__main__":
    main()
