"""Feed gun_violence's first year week by week: python benchmarks/events_weekly.py DATA_FOLDER"""

import json
import sys
from collections import defaultdict
from datetime import date
from pathlib import Path

from events import gold_labels, own_workspace, read_corpus
from metrics import b_cubed


def main(data: Path) -> None:
    records = read_corpus(data / "events" / "gun_violence.jsonl.gz")
    first = min(date.fromisoformat(record["published"]) for record in records)
    weeks = defaultdict(list)
    for record in records:
        if (days := (date.fromisoformat(record["published"]) - first).days) < 365:
            weeks[days // 7].append(record)
    gold = gold_labels([record for week in weeks.values() for record in week])

    with own_workspace() as workspace:
        ids: set[str] = set()
        survival = []
        for number, week in sorted(weeks.items()):
            path = workspace.path / f"week-{number}.jsonl"
            path.write_text("".join(json.dumps(record) + "\n" for record in week), encoding="utf-8")
            workspace.ingest(path)
            workspace.analyze(["events"])
            before, ids = ids, {event.id for event in workspace.events()}
            if before:
                survival.append((len(before & ids) / len(before), len(before - ids)))
        weekly = [event.articles for event in workspace.events()]
    with own_workspace() as workspace:
        path = workspace.path / "year.jsonl"
        path.write_text(
            "".join(json.dumps(r) + "\n" for week in weeks.values() for r in week), encoding="utf-8"
        )
        workspace.ingest(path)
        workspace.analyze(["events"])
        batch = [event.articles for event in workspace.events()]

    print(f"{len(gold)} articles in {len(weeks)} weeks, {len(batch)} events")
    print(
        f"B-cubed F1: {b_cubed(weekly, gold).f1:.3f} week by week, {b_cubed(batch, gold).f1:.3f} in one batch"
    )
    print(f"The same events: {sorted(weekly) == sorted(batch)}")
    lost = sum(count for _, count in survival)
    print(
        f"Ids still listed after a step: {min(survival)[0]:.1%} at worst; {lost} merged or dissolved in all"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
