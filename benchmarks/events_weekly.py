"""Feed gun_violence's first year week by week: python benchmarks/events_weekly.py DATA_FOLDER"""

from collections import defaultdict
from datetime import date
from itertools import chain, pairwise

from harness import (
    Record,
    argument_parser,
    event_corpus,
    gold_labels,
    own_workspace,
    read_corpus,
    write_jsonl,
)
from metrics import b_cubed

from newsloom.core.events import Event


def first_year(records: list[Record]) -> list[list[Record]]:
    """Its weeks that have articles, in order."""
    first = min(date.fromisoformat(record["published"]) for record in records)
    weeks = defaultdict(list)
    for record in records:
        if (days := (date.fromisoformat(record["published"]) - first).days) < 365:
            weeks[days // 7].append(record)
    return [weeks[number] for number in sorted(weeks)]


def events_after_each(batches: list[list[Record]]) -> list[list[Event]]:
    listings: list[list[Event]] = []
    with own_workspace() as workspace:
        for number, batch in enumerate(batches):
            workspace.ingest(write_jsonl(workspace.path / f"{number}.jsonl", batch))
            workspace.analyze(["events"])
            listings.append(workspace.events())
    return listings


def main() -> None:
    weeks = first_year(read_corpus(event_corpus(argument_parser(__doc__).parse_args().data, "gun_violence")))
    year = list(chain.from_iterable(weeks))
    steps, (at_once,) = events_after_each(weeks), events_after_each([year])
    gold = gold_labels(year)
    weekly, batch = ([event.articles for event in events] for events in (steps[-1], at_once))
    print(f"{len(gold)} articles in {len(weeks)} weeks, {len(batch)} events")
    print(f"B-cubed F1: {b_cubed(weekly, gold).f1:.3f} week by week, {b_cubed(batch, gold).f1:.3f} at once")
    print(f"The same events: {sorted(weekly) == sorted(batch)}")
    ids = [{event.id for event in events} for events in steps]
    worst = min(len(before & after) / len(before) for before, after in pairwise(ids) if before)
    lost = sum(len(before - after) for before, after in pairwise(ids))
    print(f"Ids still listed after a step: {worst:.1%} at worst; {lost} merged or dissolved in all")


if __name__ == "__main__":
    main()
