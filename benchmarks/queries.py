"""Time the catalogue, search and two commands on a warm server: python benchmarks/queries.py DATA_FOLDER

Each query asks about the most frequent entity, the largest source, and the leading event, story and burst.
It fails if a target is missed.
"""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from statistics import median
from typing import Any

from harness import analysed_workspace

from newsloom.cypher.named import catalogue
from newsloom.workspace import Workspace

QUERY_SECONDS, EVENTS_SECONDS, HELP_SECONDS = 0.2, 1.0, 0.3
WARM_UPS, RUNS = 3, 7
SCAN = re.compile(r"AllNodesScan|\w*Scan@.*:(Article|Sentence|MENTIONS|HAS_SENTENCE)")
ENTITIES = """
MATCH (named:Entity)-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
RETURN entity.name AS name, sum(named.articles) AS articles ORDER BY articles DESC, name LIMIT 2000
"""
SOURCE = "MATCH (s:Source) RETURN s.name AS name ORDER BY COUNT { (s)<-[:FROM]-() } DESC, name LIMIT 1"


def within(seconds: float | None, label: str, work: Callable[[], object]) -> bool:
    times = []
    for _ in range(WARM_UPS + RUNS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    taken = median(times[WARM_UPS:])
    met = seconds is None or taken < seconds
    print(f"{taken * 1000:6.0f} ms  {label}{'' if met else '  MISSED'}", flush=True)
    return met


def scans(plan: Mapping[str, Any]) -> Iterator[str]:
    if SCAN.match(operator := f"{plan['operatorType']} {plan['args'].get('Details')}"):
        yield operator
    for child in plan.get("children", []):
        yield from scans(child)


def time_catalogue(workspace: Workspace, names: list[str], source: str) -> Iterator[bool]:
    subjects = {"name": names[0], "other": names[1], "text": names[0], "source": source}
    subjects |= {"event": workspace.events()[0].id, "story": workspace.stories()[0].id}
    subjects |= {"burst": workspace.bursts()[0].id}
    for name, query in catalogue().items():
        given = {key: subjects[key] for key in query.required}
        target = None if "projection" in query.examples else QUERY_SECONDS
        yield within(target, name, partial(workspace.query, name, given))
        with workspace.graph.driver.session() as session:
            plan = session.run(f"EXPLAIN {query.statement}", query.examples | given).consume().plan
        for operator in scans(plan or {}):
            print(f"{name} has {operator}  MISSED")
            yield False
    far = partial(workspace.query, "path", name=names[0], other=names[-1])
    yield within(QUERY_SECONDS, f"path to {names[-1]}, {len(far())} steps", far)


def time_searches(workspace: Workspace, names: list[str], source: str) -> Iterator[bool]:
    searches: list[dict[str, Any]] = [
        {"query": names[0]},
        {"query": "the"},
        {"query": '"the president" OR impeachment NOT senate', "order": "oldest"},
        {"query": "NOT impeachment"},
        {"entities": names[0]},
        {"entities": names[:2]},
        {"query": "the", "entities": names[0], "sources": source},
        {"sources": source},
        {"languages": "en"},
        {"since": "2000-01-01"},
    ]
    for search in searches:
        yield within(QUERY_SECONDS, f"search {search}", partial(workspace.search, limit=20, **search))


def time_commands(workspace: Workspace) -> Iterator[bool]:
    for word, seconds in [("events", EVENTS_SECONDS), ("--help", HELP_SECONDS)]:
        command = [sys.executable, "-m", "newsloom", "--workspace", workspace.path, word]
        yield within(
            seconds, f"newsloom {word}", partial(subprocess.run, command, check=True, capture_output=True)
        )


def measure(workspace: Workspace) -> bool:
    names, source = [row["name"] for row in workspace.query(ENTITIES)], workspace.query(SOURCE)[0]["name"]
    print(f"The median of {RUNS} runs after {WARM_UPS}, for {names[0]}, {names[1]} and {source}")
    met = [*time_catalogue(workspace, names, source), *time_searches(workspace, names, source)]
    return all([*met, *time_commands(workspace)])


def main() -> None:
    with analysed_workspace(__doc__) as workspace:
        sys.exit(not measure(workspace))


if __name__ == "__main__":
    main()
