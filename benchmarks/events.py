"""Score the key events against gold labels: python benchmarks/events.py DATA_FOLDER [--ablation]"""

from unittest.mock import patch

from harness import argument_parser, event_corpus, gold_labels, own_workspace, read_corpus
from metrics import b_cubed, k_matched

from newsloom.analytics.events import windows
from newsloom.analytics.events.method import FULL_METHOD, Method
from newsloom.analytics.events.update import update_events
from newsloom.core.progress import SILENT
from newsloom.cypher.changes import pending
from newsloom.workspace import Workspace

CORPORA = ["evmine_ebola", "gun_violence", "allsides_2021", "uci_aggregator"]
ABLATION = {
    "no GCN": Method(gcn=False),
    "no time": Method(time=False),
    "no document selection": Method(selection=False),
    "article graph alone": Method(phrase_graph=False),
    "phrase graph alone": Method(article_graph=False),
}


def scores(workspace: Workspace, gold: dict[str, str], name: str) -> str:
    events = [event.articles for event in workspace.events()]
    score = b_cubed(events, gold)
    text = f"B-cubed F1 {score.f1:.3f} (precision {score.precision:.3f}, recall {score.recall:.3f})"
    return f"{text}, 5-matched F1 {k_matched(events, gold).f1:.3f}" if name == "evmine_ebola" else text


def redo(workspace: Workspace, method: Method) -> None:
    graph = workspace.graph
    with graph.lock("analysis"):
        update_events(graph, pending(graph, "events", everything=True), SILENT, method)


def main() -> None:
    parser = argument_parser(__doc__, keep=True)
    parser.add_argument("--corpus", action="append", help="a file of DATA/events, without its extensions")
    parser.add_argument("--ablation", action="store_true", help="also score the method with stages left out")
    arguments = parser.parse_args()
    for name in arguments.corpus or CORPORA:
        path = event_corpus(arguments.data, name)
        gold = gold_labels(read_corpus(path))
        with own_workspace(arguments.keep and arguments.keep / name) as workspace:
            workspace.ingest(path)
            workspace.analyze(["events"], rebuild=True)
            print(f"{name}, full method: {scores(workspace, gold, name)}", flush=True)
            if arguments.ablation:
                for variant, method in ABLATION.items():
                    redo(workspace, method)
                    print(f"{name}, {variant}: {scores(workspace, gold, name)}", flush=True)
                with patch.object(windows, "MOST_ARTICLES", 0):
                    redo(workspace, FULL_METHOD)
                    print(f"{name}, windows of one day: {scores(workspace, gold, name)}", flush=True)
                redo(workspace, FULL_METHOD)


if __name__ == "__main__":
    main()
