"""Events across languages, and detection: python benchmarks/languages.py DATA_FOLDER [PART...]"""

from collections import Counter
from pathlib import Path

from harness import Record, argument_parser, ingest_texts, own_workspace, shuffled_corpus

from newsloom.language.languages import detect

UNRELATED = 100


def find_events(articles: list[Record]) -> list[set[str]]:
    with own_workspace() as workspace:
        ingest_texts(workspace, articles)
        workspace.analyze(["events"])
        return [set(event.articles) for event in workspace.events()]


def report(name: str, articles: list[Record], show: bool) -> None:
    by_id = {article["id"]: article for article in articles}
    events = [[by_id[id] for id in event] for event in find_events(articles)]
    mixed = [event for event in events if len({article["lang"] for article in event}) > 1]
    groups = [Counter(article.get("group") for article in event) for event in mixed]
    joined = sum(count == 2 for counts in groups for group, count in counts.items() if group)
    alone = sum(list(counts.values()) == [2] and None not in counts for counts in groups)
    strangers = sum(None in counts for counts in groups)
    crossed = sum(None not in counts and max(counts.values()) == 1 for counts in groups)
    pairs = len({article["group"] for article in articles if "group" in article})
    print(
        f"{name}: {joined} of {pairs} pairs share an event, {alone} with no other article. Of {len(mixed)} "
        f"events in both languages, {strangers} hold an unrelated article and {crossed} more hold no pair."
    )
    # The corpus has several articles on some happenings and no label that says so: these need reading.
    for event, counts in zip(mixed, groups, strict=True):
        if show and (len(counts) > 1 or None in counts):
            print(*(f"    {a['id']}: {(a.get('title') or a['text'])[:80]!r}" for a in event), "", sep="\n")


def pairs(data: Path, show: bool) -> None:
    report("Translations", [a for a in shuffled_corpus(data, "ntrex") if a["lang"] in ("zh", "vi")], show)


def halves(data: Path, show: bool) -> None:
    """The Chinese headline and first half against the Vietnamese second half: no sentence is shared."""
    articles = [
        *shuffled_corpus(data, "zh_cctv")[:UNRELATED],
        *shuffled_corpus(data, "vi_dantri")[:UNRELATED],
    ]
    for article in shuffled_corpus(data, "ntrex"):
        lines = article["text"].split("\n")
        if article["lang"] == "zh":
            articles.append(article | {"text": "\n".join(lines[: len(lines) // 2])})
        elif article["lang"] == "vi":
            articles.append(article | {"title": "", "text": "\n".join(lines[len(lines) // 2 :])})
    report("Halves", articles, show)


def detection(data: Path, _show: bool) -> None:
    for name in ("uci_aggregator", "tr_rss", "vi_24h_tags", "ntrex"):
        records = shuffled_corpus(data, name)
        right = sum(detect(record["title"]) == record["lang"][:2] for record in records)
        print(f"{name}: {right} of {len(records)} languages detected from the headline alone")


def main() -> None:
    parts = {part.__name__: part for part in (pairs, halves, detection)}
    parser = argument_parser(__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--show", action="store_true", help="list the events that hold more than one pair")
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments.data, arguments.show)


if __name__ == "__main__":
    main()
