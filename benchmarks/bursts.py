"""Score the burst detector: python benchmarks/bursts.py DATA_FOLDER [--keep FOLDER] [--only PART]"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from statistics import median

import numpy as np
from harness import Record, argument_parser, event_corpus, gold_labels, own_workspace, read_corpus, stopwatch

from newsloom.analytics.bursts.blocks import DAY, WEEK
from newsloom.analytics.bursts.detection import RULES, RuleMaker, highest_first, weekly_views
from newsloom.analytics.bursts.flares import happenings
from newsloom.analytics.bursts.peaks import Peak
from newsloom.analytics.bursts.stream import Stream, View
from newsloom.analytics.bursts.update import update_bursts
from newsloom.core.bursts import AlertSettings, BurstSettings
from newsloom.core.progress import SILENT
from newsloom.cypher.changes import Changes, pending
from newsloom.workspace import Workspace

Plants = dict[int, set[str]]
"""Each day to which an event was moved, with its articles' keys."""

SIZES = (3, 5, 8, 12)
PLANTS_PER_SIZE = 25
ROUNDS = 4
HISTORY = BurstSettings().history_weeks * WEEK


class CountRule:
    """The baseline: the z-score of the day's articles that name an entity, over the same history."""

    FLOOR = 0.5
    """Articles. Without a least deviation, every new name would score infinitely."""

    def __init__(self, view: View, seconds: int, settings: BurstSettings) -> None:
        self.view, self.threshold = view, settings.threshold
        self.named = view.degrees.tocoo()
        self.days = (view.times[self.named.row] - view.times[0]) // DAY

    def peaks(self, start: int) -> Iterator[Peak]:
        today = (start - self.view.times[0]) // DAY
        if today < 1:
            return
        rows, entities = self.named.row, self.named.col
        now = self.days == today
        present = np.unique(entities[now])
        known = np.isin(entities, present) & (self.days <= today)
        counts = np.zeros((len(present), today + 1))
        np.add.at(counts, (present.searchsorted(entities[known]), self.days[known]), 1)
        past = counts[:, :-1]
        scores = (counts[:, -1] - past.mean(axis=1)) / np.maximum(past.std(axis=1), self.FLOOR)
        for place in np.flatnonzero(scores >= self.threshold):
            articles = rows[now & (entities == present[place])] + self.view.first
            yield Peak(int(present[place]), float(scores[place]), start, frozenset(articles.tolist()))


METHODS: dict[str, RuleMaker] = {**RULES, "count z-score": CountRule}
Setting = tuple[str, float]
"""A method and its threshold."""
LOWEST = [("surprise", -1), ("paper", 0), ("count z-score", 3)]
"""Low enough to calibrate from. At 0, the paper's rule is as published."""
UNCALIBRATED = [
    ("surprise", BurstSettings().threshold),
    ("surprise", AlertSettings().threshold),
    ("paper", 0),
]


def daily_peaks(
    stream: Stream, days: Iterable[int], settings: list[Setting]
) -> Iterator[tuple[Setting, int, list[Peak]]]:
    for view, of_week in weekly_views(stream, days, HISTORY):
        for name, threshold in settings:
            rule = METHODS[name](view, DAY, BurstSettings(threshold=threshold))
            for day in of_week:
                yield (
                    (name, threshold),
                    day,
                    highest_first(p for p in rule.peaks(day) if p.score >= threshold),
                )


def false_alarms(stream: Stream) -> dict[str, list[float]]:
    """Each method's scores, the highest first. A day's peaks that share their articles are one alarm."""
    scores = defaultdict(list)
    days = set(stream.times[stream.at(stream.times[0] + HISTORY) :].tolist())
    for (name, _), _, peaks in daily_peaks(stream, days, LOWEST):
        scores[name] += [peaks[group[0]].score for group in happenings(peaks)]
    return {name: sorted(found, reverse=True) for name, found in scores.items()}


def shuffled(articles: list[Record], chance: random.Random) -> Stream:
    """Every day keeps its number of articles, but nothing happens on any."""
    times = chance.sample([article["time"] for article in articles], len(articles))
    return Stream.of([article | {"time": t} for article, t in zip(articles, times, strict=True)], {})


def planted(
    articles: list[Record], events: dict[int, list[list[str]]], chance: random.Random
) -> tuple[Stream, Plants]:
    """Take whole events out of the corpus, and put so many articles of each back on one random day."""
    times = sorted({article["time"] for article in articles})
    days = chance.sample([t for t in times if t >= times[0] + HISTORY], len(SIZES) * PLANTS_PER_SIZE)
    held_out: set[str] = set()
    plants: Plants = {}
    for size in reversed(SIZES):
        for _ in range(PLANTS_PER_SIZE):
            event = chance.choice([event for event in events[size] if held_out.isdisjoint(event)])
            held_out.update(event)
            plants[days.pop()] = set(chance.sample(event, size))
    moved = {key: day for day, keys in plants.items() for key in keys}
    kept = [a for a in articles if a["key"] in moved or a["key"] not in held_out]
    return Stream.of([a | {"time": moved.get(a["key"], a["time"])} for a in kept], {}), plants


def found_plants(stream: Stream, plants: Plants, settings: list[Setting]) -> Iterator[tuple[Setting, int]]:
    """A plant is found by a peak of its day that holds half of it, and is half made of it."""
    for setting, day, peaks in daily_peaks(stream, plants, settings):
        evidence = [{stream.keys[number] for number in peak.articles} for peak in peaks]
        if any(2 * len(plants[day] & found) >= max(len(plants[day]), len(found)) for found in evidence):
            yield setting, len(plants[day])


def events_by_size(
    workspace: Workspace, gold: dict[str, str], originals: set[str]
) -> dict[int, list[list[str]]]:
    """The editors' events have three articles at most, so larger ones are newsloom's own key events."""
    rows = workspace.graph.transaction(
        lambda tx: tx.run_text("MATCH (a:Article) RETURN a.id AS id, a.key AS key")
    )
    keys = {row["id"]: row["key"] for row in rows if row["key"] in originals}
    labelled = defaultdict(list)
    for id, label in gold.items():
        labelled[label].append(id)
    workspace.catch_up(["events"])
    detected = [event.articles for event in workspace.events()]

    def of_size(events: list[list[str]], size: int) -> list[list[str]]:
        stored = [[keys[id] for id in event if id in keys] for event in events]
        return [event for event in stored if len(event) >= size]

    return {size: of_size(list(labelled.values()) if size <= 3 else detected, size) for size in SIZES}


def score_planted(workspace: Workspace, records: list[Record]) -> None:
    articles = workspace.graph.read("bursts/stream", since=date.min, until=date.max, zone="UTC")
    articles.sort(key=lambda article: article["key"])
    events = events_by_size(workspace, gold_labels(records), {article["key"] for article in articles})
    chance = random.Random(0)
    null = shuffled(articles, chance)
    weeks = (null.times[-1] - null.times[0] - HISTORY) / WEEK
    alarms = false_alarms(null)
    settings = [(name, scores[round(weeks)] + 1e-9) for name, scores in alarms.items()] + UNCALIBRATED
    found = Counter(
        hit for _ in range(ROUNDS) for hit in found_plants(*planted(articles, events, chance), settings)
    )
    each = ROUNDS * PLANTS_PER_SIZE
    print(f"Planted bursts found, of {each} with each number of articles in {SIZES}:")
    for name, threshold in settings:
        rate = sum(score >= threshold for score in alarms[name]) / weeks
        hits = [found[(name, threshold), size] for size in SIZES]
        missed = each * len(SIZES) - sum(hits)
        print(f"  {name} at {threshold:.2f}, {rate:.2f} false alarms a week: {hits}, {missed} missed")


def show_top(workspace: Workspace, _records: list[Record]) -> None:
    bursts = workspace.bursts()
    print(f"{len(bursts)} bursts, {sum(b.score >= AlertSettings().threshold for b in bursts)} fit to alert:")
    for burst in bursts[:20]:
        print(f"  {burst.start} {burst.score:5.1f} {', '.join(burst.entities[:3])}: {burst.headline}")


def time_analysis(workspace: Workspace, _records: list[Record]) -> None:
    """The last day is analysed as a new one by forgetting its digest."""
    graph = workspace.graph
    with graph.lock("analysis"):
        everything = pending(graph, "bursts", everything=True)
        last_day = Changes(everything.revision, everything.days[-1:])
        for name, changes in (("all days", everything), ("one new day", last_day)):
            graph.transaction(
                lambda tx: tx.run_text("MATCH (d:Day {date: $day}) REMOVE d.bursts", day=last_day.days[0])
            )
            with stopwatch(f"Bursts of {name}"):
                update_bursts(graph, changes, workspace.settings, SILENT)


def score_crises(workspace: Workspace, records: list[Record]) -> None:
    """A crisis is flagged by a burst most of whose posts are about it."""
    gold, bursts = gold_labels(records), workspace.bursts()
    posts = defaultdict(list)
    for record in records:
        if record["event"]:
            posts[record["event"]].append(datetime.fromisoformat(record["published"]))
    flags = defaultdict(list)
    for burst in bursts:
        ((label, count),) = Counter(map(gold.get, burst.articles)).most_common(1)
        if label and 2 * count > len(burst.articles):
            flags[label].append(burst)
    first = {crisis: min(burst.detected for burst in found) for crisis, found in flags.items()}
    hours = [(first[crisis] - min(posts[crisis])) / timedelta(hours=1) for crisis in first]
    earlier = [sum(post <= first[crisis] for post in posts[crisis]) for crisis in first]
    alerting = sum(any(b.score >= AlertSettings().threshold for b in found) for found in flags.values())
    print(f"{len(flags)} of {len(posts)} crises flagged, {alerting} fit to alert, by {len(bursts)} bursts")
    print(f"Median delay: {median(hours):.1f} hours from the first post, at post number {median(earlier):g}")
    print(f"Missed: {sorted(set(posts) - set(flags))}")


PARTS = {
    "allsides": {"planted": score_planted, "top": show_top, "time": time_analysis},
    "crisislex_t26": {"crises": score_crises},
}


def main() -> None:
    parser = argument_parser(__doc__, keep=True)
    parser.add_argument(
        "--only", action="append", choices=[name for parts in PARTS.values() for name in parts]
    )
    arguments = parser.parse_args()
    for corpus, parts in PARTS.items():
        if chosen := [part for name, part in parts.items() if name in (arguments.only or parts)]:
            path = event_corpus(arguments.data, corpus)
            with own_workspace(arguments.keep and arguments.keep / corpus) as workspace:
                with stopwatch(f"Ingest of {corpus}"):
                    workspace.ingest(path)
                workspace.analyze(["bursts"])
                for part in chosen:
                    part(workspace, read_corpus(path))


if __name__ == "__main__":
    main()
