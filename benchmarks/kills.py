"""Kill newsloom or Neo4j at random moments of `run`, rerun, and compare with an undisturbed graph.

python benchmarks/kills.py DATA_FOLDER [--kills 20] [--articles 450]
"""

import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
from harness import argument_parser, event_corpus, own_workspace, read_corpus, write_jsonl

from newsloom.workspace import Workspace

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import command, snapshot

LONGEST = 20
FILES = 3


def start(workspace: Workspace, path: Path) -> subprocess.Popen:
    run = command("--workspace", workspace.path, "run", path)
    return subprocess.Popen(run, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def disturb(workspace: Workspace, paths: list[Path], kills: int) -> None:
    """Each kill comes within LONGEST seconds. A run that finishes first moves on to the next file."""
    rng, done = random.Random(0), 0
    while done < kills and paths:
        process = start(workspace, paths[0])
        while done < kills:
            with suppress(subprocess.TimeoutExpired):
                process.wait(rng.uniform(0, LONGEST))
            if process.poll() is not None:
                break
            done += 1
            server = workspace.database.status().pid
            if done % 2 and server:
                psutil.Process(server).kill()
                print(f"kill {done}: Neo4j", flush=True)
            else:
                process.kill()
                print(f"kill {done}: newsloom", flush=True)
                break
        if process.wait() == 0:
            del paths[0]
    for path in paths:
        if start(workspace, path).wait():
            sys.exit("The rerun failed.")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--articles", type=int, default=450)
    arguments = parser.parse_args()
    records = read_corpus(event_corpus(arguments.data, "gun_violence"))[: arguments.articles]
    with tempfile.TemporaryDirectory() as scratch, own_workspace() as calm, own_workspace() as disturbed:
        paths = [write_jsonl(Path(scratch, f"{n}.jsonl"), records[n::FILES]) for n in range(FILES)]
        disturb(calm, list(paths), 0)
        expected = snapshot(calm)
        calm.close()
        calm.database.stop()
        disturb(disturbed, list(paths), arguments.kills)
        found = snapshot(disturbed)
    print(f"{len(expected[0]):,} nodes and {len(expected[1]):,} relationships undisturbed")
    for wanted, got in zip(expected, found, strict=True):
        for difference in sorted(set(wanted) ^ set(got))[:5]:
            print("differs:", str(difference)[:300])
    print("The graphs are the same." if found == expected else "The graphs differ.")
    sys.exit(found != expected)


if __name__ == "__main__":
    main()
