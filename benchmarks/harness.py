"""What the benchmarks share: their arguments, the corpora, and a workspace with a server of its own."""

import argparse
import gzip
import json
import random
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from newsloom.workspace import Workspace

Record = dict[str, Any]

ONE_DAY = "2018-09-30"


def argument_parser(description: str | None, *, keep: bool = False) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    if keep:
        parser.add_argument("--keep", type=Path, help="keep the workspaces in this folder, and reuse them")
    return parser


def event_corpus(data: Path, name: str) -> Path:
    return data / "events" / f"{name}.jsonl.gz"


def read_corpus(path: Path) -> list[Record]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def shuffled_corpus(data: Path, name: str) -> list[Record]:
    """That of any folder of the data, in a random order that is always the same."""
    records = read_corpus(next(data.glob(f"*/{name}.jsonl.gz")))
    return random.Random(0).sample(records, len(records))


def gold_labels(records: Iterable[Record]) -> dict[str, str]:
    return {record["id"]: record["event"] for record in records if record["event"] is not None}


def write_jsonl(path: Path, records: Iterable[Record]) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def ingest_texts(workspace: Workspace, records: Iterable[Record]) -> None:
    """Only the text goes in, all on one date: the language is detected."""
    rows = (
        {"id": r["id"], "title": r.get("title"), "text": r["text"], "published": ONE_DAY} for r in records
    )
    workspace.ingest(write_jsonl(workspace.path / "articles.jsonl", rows))


@contextmanager
def own_workspace(folder: Path | None = None) -> Iterator[Workspace]:
    """A workspace on a server of its own, which is stopped afterwards. Without a folder it is temporary."""
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(folder or scratch, managed_only=True)
        workspace.create()
        try:
            with workspace:
                yield workspace
        finally:
            workspace.database.stop()


@contextmanager
def analysed_workspace(description: str | None) -> Iterator[Workspace]:
    """That of the corpus which the command line names."""
    parser = argument_parser(description, keep=True)
    parser.add_argument("--corpus", default="events/allsides.jsonl.gz", help="a file under DATA_FOLDER")
    arguments = parser.parse_args()
    with own_workspace(arguments.keep) as workspace:
        workspace.ingest(arguments.data / arguments.corpus)
        workspace.analyze()
        yield workspace


@contextmanager
def stopwatch(label: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    print(f"{label}: {time.perf_counter() - began:.1f} s", flush=True)
