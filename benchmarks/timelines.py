"""Score timelines on Timeline17: python benchmarks/timelines.py DATA_FOLDER [--ablation] [--time]

It needs `pip install nltk && pip install --no-deps tilse`, and for `--rouge original` Perl.
"""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, partial
from itertools import product
from pathlib import Path

import numpy as np
from harness import argument_parser, own_workspace
from metrics import Score
from tilse.data import timelines as tilse
from tilse.evaluation.rouge import TimelineRougeEvaluator

from newsloom.analytics.ordinals import date_of
from newsloom.analytics.stories.corpus import Corpus
from newsloom.analytics.stories.curation import curate
from newsloom.analytics.stories.days import rank_days
from newsloom.analytics.stories.evidence import Evidence
from newsloom.analytics.stories.kmeans import spherical_k_means
from newsloom.analytics.stories.method import FULL_METHOD, Method
from newsloom.analytics.stories.themes import find_themes
from newsloom.analytics.stories.timeline import make_timeline, read_articles
from newsloom.analytics.vectors import unit_sparse
from newsloom.core.results import Period
from newsloom.core.stories import Timeline
from newsloom.workspace import Workspace

Days = dict[date, list[str]]

PAPER_BACKGROUND = 0.2
ABLATION = {
    "no breakpoints": Method(breakpoint=0),
    "no topic signature": Method(signature=0),
    "no clusters": Method(same_cluster=1),
}
GRID = [
    replace(FULL_METHOD, hindsight=hindsight, breakpoint=breakpoint, damping=damping)
    for hindsight, breakpoint, damping in product((1, 1.5, 2), (0, 0.5, 1), (0, 0.25, 0.5))
]
KEYS_OF_INPUT = (
    "MATCH (a:Article)-[:READ_FROM]->(:Input {name: $name}) RETURN collect(DISTINCT a.key) AS keys"
)


@dataclass(frozen=True)
class Task:
    story: str
    keys: list[str]
    gold: Days

    @property
    def period(self) -> Period:
        return Period(min(self.gold), max(self.gold))

    @property
    def sentences(self) -> int:
        return round(sum(map(len, self.gold.values())) / len(self.gold))


def load_tasks(workspace: Workspace, folder: Path) -> list[Task]:
    """All stories share one workspace, and a task sees only the articles of its story's file."""
    tasks = []
    for story in sorted(folder.resolve().iterdir()):
        path = story / "articles.jsonl.gz"
        if not stored_keys(workspace, path):
            workspace.ingest(path)
        for gold in json.loads((story / "timelines.json").read_text(encoding="utf-8")):
            days = {date.fromisoformat(day): sentences for day, sentences in gold.items()}
            tasks.append(Task(story.name, stored_keys(workspace, path), days))
    workspace.analyze(["copies"])
    return tasks


def stored_keys(workspace: Workspace, path: Path) -> list[str]:
    rows = workspace.graph.transaction(lambda tx: tx.run_text(KEYS_OF_INPUT, name=str(path)), write=False)
    return list(rows[0]["keys"])


def as_days(timeline: Timeline) -> Days:
    return {entry.date: [quote.text for quote in entry.sentences] for entry in timeline}


def newsloom(workspace: Workspace, task: Task) -> Days:
    sizes = {"dates": len(task.gold), "sentences": task.sentences}
    return as_days(make_timeline(workspace.graph, None, task.period, within=task.keys, **sizes))


def variant(workspace: Workspace, task: Task, method: Method) -> Days:
    articles = read_articles(workspace.graph, task.keys, task.period)
    return as_days(curate(articles, task.story, task.period, len(task.gold), task.sentences, method).timeline)


def paper(workspace: Workspace, task: Task, *, by_volume: bool) -> Days:
    """The paper alone: breakpoints by their variation, or days by their articles, then its summary."""
    corpus = Corpus.of(read_articles(workspace.graph, task.keys, task.period))
    themes = find_themes(corpus, PAPER_BACKGROUND)
    scores = themes.variations + np.isin(np.arange(len(themes.days)), themes.breakpoints)
    if by_volume:
        scores = np.unique(corpus.days, return_counts=True)[1]
    bags, days = corpus.sentence_counts().sign(), {}
    for day in themes.days[np.argsort(-scores, kind="stable")[: len(task.gold)]]:
        own = np.flatnonzero(corpus.days[corpus.sentences.articles] == day)
        vectors, signature = unit_sparse(bags[own]), themes.signature(day)
        clusters = spherical_k_means((vectors @ vectors.T).toarray(), np.ones(len(own)), task.sentences)
        shared = bags[own][:, signature].sum(axis=1)
        jaccard = shared / (bags[own].sum(axis=1) + len(signature) - shared)
        best = [own[np.where(clusters == cluster, jaccard, -1).argmax()] for cluster in np.unique(clusters)]
        days[date_of(day)] = list(map(corpus.text, best))
    return days


def left_out_methods(workspace: Workspace, tasks: Sequence[Task]) -> dict[str, Method]:
    """For each story, the weights of the grid that find the most gold dates in the other stories."""
    hits = []
    for task in tasks:
        corpus = Corpus.of(read_articles(workspace.graph, task.keys, task.period))
        themes, evidence = find_themes(corpus, FULL_METHOD.background), Evidence.of(corpus, task.period)
        rankings = [rank_days(corpus, evidence, themes.days[themes.breakpoints], method) for method in GRID]
        gold = [day.toordinal() for day in task.gold]
        hits.append([np.isin(gold, ranking.days[: len(gold)]).mean() for ranking in rankings])
    stories = np.array([task.story for task in tasks])
    return {story: GRID[np.array(hits)[stories != story].mean(axis=0).argmax()] for story in stories}


def evaluate(tasks: Sequence[Task], system: Callable[[Task], Days], rouge: str) -> str:
    """Precision and recall are averaged over the tasks before F is taken."""
    evaluator = TimelineRougeEvaluator({"rouge_1", "rouge_2"}, rouge)
    if rouge == "reimpl":
        evaluator.rouge.stem_function = cache(evaluator.rouge.stem_function)
    rows = []
    for task in tasks:
        days = system(task)
        truth = tilse.GroundTruth([tilse.Timeline(task.gold)])
        aligned = evaluator.evaluate_align_date_content_costs_many_to_one(tilse.Timeline(days), truth)
        found = len(days.keys() & task.gold.keys())
        overlaps = [(aligned[name]["precision"], aligned[name]["recall"]) for name in ("rouge_1", "rouge_2")]
        rows.append([(found / len(days), found / len(task.gold)), *overlaps])
    dates, one, two = (Score(*means).f1 for means in np.mean(rows, axis=0))
    return f"Date-F1 {dates:.3f}, aligned ROUGE-1 {one:.3f}, ROUGE-2 {two:.3f}"


def time_it(workspace: Workspace, tasks: Sequence[Task]) -> None:
    keys = list(dict.fromkeys(key for task in tasks for key in task.keys))
    for size in (250, 500, 1000, 2000, 4000):
        seconds, processor = time.perf_counter(), time.process_time()
        make_timeline(workspace.graph, None, Period(), within=keys[:size])
        seconds, processor = time.perf_counter() - seconds, time.process_time() - processor
        print(f"{size} articles: {seconds:.2f} s, {processor:.2f} s of Python's processor time", flush=True)


def main() -> None:
    parser = argument_parser(__doc__, keep=True)
    parser.add_argument("--rouge", choices=["original", "reimpl"], default="reimpl", help="tilse's ROUGE")
    parser.add_argument("--ablation", action="store_true", help="also the paper alone, and other weights")
    parser.add_argument("--time", action="store_true", help="time timelines instead of scoring them")
    arguments = parser.parse_args()
    with own_workspace(arguments.keep) as workspace:
        tasks = load_tasks(workspace, arguments.data / "timelines" / "t17")
        if arguments.time:
            time_it(workspace, tasks)
            return
        systems: dict[str, Callable[[Task], Days]] = {"newsloom": partial(newsloom, workspace)}
        if arguments.ablation:
            methods = left_out_methods(workspace, tasks)
            systems["leave one story out"] = lambda task: variant(workspace, task, methods[task.story])
            systems["the paper alone"] = partial(paper, workspace, by_volume=False)
            systems["its volume baseline"] = partial(paper, workspace, by_volume=True)
            systems |= {name: partial(variant, workspace, method=method) for name, method in ABLATION.items()}
        for name, system in systems.items():
            print(f"{name}: {evaluate(tasks, system, arguments.rouge)}", flush=True)


if __name__ == "__main__":
    main()
