"""Check the miners, and score the forecasts on the last third: python benchmarks/forecasts.py DATA_FOLDER"""

import json
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, get_args

import numpy as np
from harness import Record, argument_parser, event_corpus, own_workspace, read_corpus, stopwatch, write_jsonl

from newsloom.analytics.forecasts.forecasting import history_as_of
from newsloom.analytics.forecasts.gspan import LabelledGraph, gspan
from newsloom.analytics.forecasts.history import WINDOW, Flags, History, ahead
from newsloom.analytics.forecasts.rates import RECENCY_HALF_LIFE, fading
from newsloom.analytics.forecasts.replay import Season, prepare, train
from newsloom.analytics.forecasts.representations import Embedder
from newsloom.analytics.forecasts.rules import LENGTH, sliding_sequences
from newsloom.analytics.forecasts.scores import Trials, score, skill
from newsloom.analytics.forecasts.sequences import prefixspan, rulegen
from newsloom.analytics.forecasts.signals import RULES, pending_rules
from newsloom.analytics.vectors import Floats
from newsloom.core.forecasts import Representation, Skill
from newsloom.core.progress import SILENT
from newsloom.cypher.graph import Graph
from newsloom.workspace import Workspace

CORPORA = ["allsides", "zh_cctv"]
BASELINES = ["most frequent", "most frequent last month", "in last month's most frequent sequences"]
MONTH = 30


def read_graphs(path: Path) -> list[LabelledGraph]:
    graphs = []
    for block in path.read_text().split("t #")[1:]:
        lines = [line.split() for line in block.splitlines()[1:] if line.strip()]
        labels = [int(line[2]) for line in lines if line[0] == "v"]
        graphs.append(
            LabelledGraph.of(labels, [(int(e[1]), int(e[2]), int(e[3])) for e in lines if e[0] == "e"])
        )
    return graphs


def check_miners(folder: Path) -> None:
    cases = json.loads((folder / "gspan_expected.json").read_text())
    for case in (case for case in cases if case["checked_here"]):
        found = gspan(read_graphs(folder / case["file"]), case["min_support"])
        print(
            f"gSpan, {case['file']} at {case['min_support']}: {len(found)} of {case['patterns_with_edges']}"
        )
    sequences, rules = (
        json.loads((folder / f"{n}_expected.json").read_text()) for n in ("prefixspan", "rulegen")
    )
    database = np.zeros((4, 6, 8), dtype=bool)
    for number, itemsets in enumerate(sequences["database"]):
        for position, items in enumerate(itemsets):
            database[number, position, items] = True
    frequent = prefixspan(database, sequences["min_support"])
    same = frequent == {tuple(map(tuple, p["pattern"])): p["support"] for p in sequences["patterns"]}
    print(f"PrefixSpan: {len(frequent)} sequences, {'the' if same else 'NOT the'} expected ones")
    made = list(rulegen(prefixspan(database, rules["min_support"]), rules["min_confidence"]))
    expected = {
        tuple(tuple(map(tuple, r[side])) for side in ("antecedent", "consequent")) for r in rules["rules"]
    }
    same = {rule[:2] for rule in made} == expected
    print(f"RuleGen: {len(made)} rules, {'the' if same else 'NOT the'} expected ones")


def baselines(history: History, season: Season) -> Floats:
    """Baselines x origins x catalogue: the paper's three, each renewed at every origin."""
    counts = history.counts[:, season.catalogue]
    scores = []
    for origin in season.origins:
        month = counts[max(0, origin + 1 - MONTH) : origin + 1]
        sequences, days = sliding_sequences(month > 0), np.arange(LENGTH, dtype=np.int8)[:, None]
        first, last = np.where(sequences, days, LENGTH).min(axis=1), np.where(sequences, days, -1).max(axis=1)
        pairs = (first[:, :, None] < last[:, None, :]).sum(axis=0)
        scores.append([counts[: origin + 1].sum(axis=0), month.sum(axis=0), pairs.max(axis=0)])
    return np.array(scores).transpose(1, 0, 2)


def hindsight(history: History) -> Floats:
    """A cheat, for comparison: the coverage on both sides of each window, fading with the distance."""
    activity = np.sqrt(history.counts)
    later = np.pad(fading(activity[::-1], RECENCY_HALF_LIFE)[::-1], [(0, WINDOW + 1), (0, 0)])
    return fading(activity, RECENCY_HALF_LIFE) + later[WINDOW + 1 :]


def average_precision(scores: Floats, came: Flags) -> float:
    """Forecasts that tie are taken together."""
    _, groups = np.unique(-scores, return_inverse=True)
    hits = np.bincount(groups, came)
    return float((hits * hits.cumsum() / np.bincount(groups).cumsum()).sum() / hits.sum())


def shown(found: Skill | None) -> str:
    return f"{found.value:.4f} ({found.low} to {found.high})" if found else "none"


def score_probabilities(history: History, seasons: Sequence[Season], held_out: int) -> None:
    tested = train(seasons)[-held_out:]
    trials, without_rules = (Trials.of(history, s) for s in (tested, train(seasons, [RULES])[-held_out:]))
    assert trials and without_rules
    found = score(trials)
    print(f"{found.count} forecasts from {found.first} to {found.last}, Brier {found.brier}")
    print(
        f"skill over the base rate {shown(found.over_base_rate)}, the recent {shown(found.over_recent_rate)}"
    )
    print(f"calibration error {found.calibration_error}")
    print(f"the rules add {shown(skill(trials, without_rules.probabilities))}")

    def scorable(values: Callable[[Season], Any]) -> Any:
        return np.concatenate(
            [values(s)[..., s.scorable, :].reshape(-1, s.came.size) for s in tested if s.came.size], axis=1
        )

    (absent,) = scorable(lambda season: ahead(season.seen)[season.origins - WINDOW] == 0)
    rankings = {"forecasts": trials.probabilities, "base rate": trials.base, "recent rate": trials.recent}
    rankings |= zip(BASELINES, scorable(lambda season: baselines(history, season)), strict=True)
    around = hindsight(history)
    (rankings["hindsight"],) = scorable(lambda season: around[np.ix_(season.origins, season.catalogue)])
    for name, ranking in rankings.items():
        assert ranking is not None
        precision = average_precision(ranking[absent], trials.came[absent])
        print(f"average precision where absent for {WINDOW} days, {name}: {precision:.3f}")


def predictions(history: History, season: Season) -> tuple[Flags, list[Flags]]:
    """What came, and what the rules and each baseline predicted. A baseline names as many as the rules."""
    origins = season.origins[:-WINDOW]
    fired = pending_rules(season.rules, season.seen, season.observed, origins).any(axis=0)
    consequents = np.eye(len(season.catalogue), dtype=bool)[[rule.consequent for rule in season.rules]]
    by_rules = fired @ consequents
    places = np.argsort(-baselines(history, season)[:, :-WINDOW], axis=2, kind="stable").argsort(axis=2)
    return ahead(season.observed)[origins] > 0, [by_rules, *(places < by_rules.sum(axis=1, keepdims=True))]


def score_representation(history: History, embedder: Embedder, held_out: int) -> None:
    parts = [predictions(history, season) for season in prepare(history, embedder, held_out)]
    for number, name in enumerate(["rules", *BASELINES]):
        right, said, came = np.concatenate(
            [np.sum([made[number] & came, made[number], came], axis=2) for came, made in parts], axis=1
        )
        by_day = f"precision {(right > 0).sum() / (said > 0).sum():.2f}, recall {np.mean(right > 0):.2f}"
        by_pattern = f"precision {right.sum() / said.sum():.2f}, recall {right.sum() / came.sum():.2f}"
        print(f"{embedder.representation}, {name}: by day {by_day}; by pattern {by_pattern}", flush=True)


def score_history(history: History, graph: Graph) -> None:
    held_out = sum(day > history.origin * 2 / 3 for day in history.month_ends())
    score_probabilities(history, prepare(history, Embedder("one-hot", graph)), held_out)
    for representation in get_args(Representation):
        score_representation(history, Embedder(representation, graph), held_out)


def ingest(workspace: Workspace, records: list[Record], name: str) -> None:
    path = write_jsonl(workspace.path / f"{name}.jsonl", records)
    with stopwatch(f"{name}, ingest"):
        workspace.ingest(path)
    workspace.catch_up()
    with stopwatch(f"{name}, mining and forecasts"):
        workspace.analyze(["forecasts"])


def run_corpus(workspace: Workspace, records: list[Record]) -> None:
    last = max(record["published"][:10] for record in records)
    ingest(workspace, [record for record in records if record["published"] < last], "all but the last day")
    ingest(workspace, [record for record in records if record["published"] >= last], "the last day")
    score_history(history_as_of(workspace.graph, date.fromisoformat(last), SILENT), workspace.graph)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--corpus", action="append", help="a file of DATA/events, without its extensions")
    parser.add_argument("--keep", type=Path, help="make the workspaces in this new folder, and keep them")
    arguments = parser.parse_args()
    check_miners(arguments.data / "mining")
    for name in arguments.corpus or CORPORA:
        print(f"\n{name}")
        with own_workspace(arguments.keep and arguments.keep / name) as workspace:
            run_corpus(workspace, read_corpus(event_corpus(arguments.data, name)))


if __name__ == "__main__":
    main()
