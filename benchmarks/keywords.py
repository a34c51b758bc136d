"""Keywords against labels, and their speed: python benchmarks/keywords.py DATA_FOLDER [PART...]"""

import csv
import gzip
import hashlib
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil
from harness import Record, argument_parser, ingest_texts, own_workspace, shuffled_corpus
from keywords_baselines import baselines
from metrics import Score
from nltk.stem.porter import PorterStemmer

from newsloom.analytics.keywords.extraction import extract
from newsloom.analytics.keywords.finder import Finder
from newsloom.analytics.keywords.texts import read_alone
from newsloom.core.progress import SILENT
from newsloom.language.transliteration import spelling
from newsloom.workspace import Workspace

TOP = 10
CORPORA = {"duc2001": "en", "zh_setn_tags": "zh", "vi_24h_tags": "vi"}
stem = cache(PorterStemmer().stem)


def is_held_out(id: str) -> bool:
    """The settings were chosen on the other third."""
    return hashlib.sha256(id.encode()).digest()[0] % 3 > 0


def normal(keyword: str, lang: str) -> str:
    words = keyword.lower().split()
    return " ".join(map(stem, words) if lang == "en" else words)


def score(found: Iterable[tuple[list[str], list[str], str]]) -> Score:
    """Exact matches among the first ten, summed over (keywords, labels, language)."""
    hits = given = wanted = 0
    for keywords, labels, lang in found:
        first = set(list(dict.fromkeys(normal(keyword, lang) for keyword in keywords))[:TOP])
        gold = {normal(label, lang) for label in labels}
        hits, given, wanted = hits + len(first & gold), given + len(first), wanted + len(gold)
    return Score(hits / given, hits / wanted)


def labels_of(record: Record) -> list[str]:
    """A publisher's tag counts only if the text has it."""
    text = f"{record['title']}\n{record['text']}".lower()
    return [label for label in record["keywords"] if record["lang"] == "en" or label.lower() in text]


def articles(workspace: Workspace, data: Path, _show: bool) -> None:
    finder = Finder(workspace.graph, workspace.settings, SILENT, {})
    for name, lang in CORPORA.items():
        gold = {
            record["id"]: labels for record in shuffled_corpus(data, name) if (labels := labels_of(record))
        }
        found: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        found["newsloom"] = {r.article: r.keywords for r in workspace.keywords.per_article(languages=lang)}
        keys = workspace.matching(languages=lang)
        for press in read_alone(workspace.graph, keys, workspace.settings.ingest.conda_channel):
            for method, keywords in baselines(press, finder.background(lang)).items():
                found[method][press.texts[0].id] = keywords
        for method, keywords in found.items():
            held_out, whole = (
                score((keywords.get(id, []), gold[id], lang) for id in ids).f1
                for ids in (filter(is_held_out, gold), gold)
            )
            print(f"{name}, {method}: F1@10 {held_out:.3f} held out, {whole:.3f} on all {len(gold)}")


def speed(workspace: Workspace, data: Path, _show: bool) -> None:
    """It runs first, so newsloom has yet to load its lexicon. CPU time includes the database's."""
    import yake

    records = shuffled_corpus(data, "duc2001")
    extractor = yake.KeywordExtractor(lan="en", top=TOP)
    found: list[list[tuple[str, float]]] = []
    timed("newsloom", lambda: workspace.keywords.per_article(languages="en"))
    timed("YAKE", lambda: found.extend(extractor.extract_keywords(record["text"]) for record in records))
    rows = zip(found, records, strict=True)
    print(f"YAKE: F1@10 {score(([k for k, _ in ks], r['keywords'], 'en') for ks, r in rows).f1:.3f} on all")


def timed(name: str, work: Callable[[], object]) -> None:
    def others() -> Counter[int]:
        seconds: Counter[int] = Counter()
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                seconds[child.pid] = sum(child.cpu_times()[:2])
        return seconds

    before, wall, own = others(), time.perf_counter(), time.process_time()
    work()
    wall, own = time.perf_counter() - wall, time.process_time() - own
    print(
        f"{name}: {wall:.1f} s, {own:.1f} CPU-seconds in Python and {(others() - before).total():.1f} outside"
    )


def pairs(workspace: Workspace, data: Path, show: bool) -> None:
    """The translations of the events' keywords. The word list has no names, so those need reading."""
    known = defaultdict(set)
    with gzip.open(data / "bilingual" / "zh_vi_words.tsv.gz", "rt", encoding="utf-8") as lines:
        for chinese, vietnamese, *_ in csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            known[chinese].add(spelling(vietnamese))
    names = {
        row["text"] for row in workspace.query("MATCH (:Sentence)-[m:MENTIONS]->() RETURN m.text AS text")
    }
    found: list[tuple[str, str]] = []
    for event in workspace.events():
        if all(is_held_out(id.rpartition(".")[0]) for id in event.articles):
            keywords = workspace.keywords.event(event.id)
            ways = {"zh": 1, "vi": -1}
            found += sorted(
                {(k.keyword, other)[:: ways[k.lang]] for k in keywords for other in k.translations}
            )
    groups = defaultdict(list)
    for chinese, vietnamese in found:
        if spelling(chinese) == spelling(vietnamese):
            kind = "spelt alike"
        elif spelling(vietnamese) in known.get(chinese, ()):
            kind = "names in the list" if chinese in names else "words in the list"
        elif chinese in names or vietnamese in names:
            kind = "other names"
        else:
            kind = "words that the list translates otherwise" if chinese in known else "words not listed"
        groups[kind].append(f"{chinese}={vietnamese}")
    for kind, members in sorted(groups.items()):
        print(f"Pairs, {kind}: {len(members)}", *([f"    {'; '.join(members)}"] if show else []), sep="\n")


def links(workspace: Workspace, _data: Path, show: bool) -> None:
    """The names that a search would follow. There are no labels, so these need reading."""
    workspace.analyze(["translations"])
    for row in workspace.query(
        "MATCH (a)-[t:TRANSLATES]->(b) WITH a, t, b ORDER BY a.name "
        "RETURN t.evidence AS evidence, collect(a.name + '=' + b.name) AS pairs"
    ):
        print(
            f"Names linked by {row['evidence']}: {len(row['pairs'])}", "; ".join(row["pairs"]) if show else ""
        )


def claim(workspace: Workspace, _data: Path, _show: bool) -> None:
    """Whether an article's keywords gain from its translation. The labels are model-labelled."""
    lines = Path(__file__).with_name("keywords_labels.tsv").read_text(encoding="utf-8").splitlines()
    gold = {id: labels for id, *labels in (line.split("\t") for line in lines)}
    keys = {
        row["id"]: row["key"] for row in workspace.query("MATCH (a:Article) RETURN a.id AS id, a.key AS key")
    }
    finder = Finder(workspace.graph, workspace.settings, SILENT, {})
    backgrounds = {lang: finder.background(lang) for lang in ("zh", "vi")}
    found = defaultdict(list)
    for group in sorted({id.rpartition(".")[0] for id in gold}):
        presses = finder.read([keys[f"{group}.{lang}"] for lang in backgrounds])
        together, _ = extract(presses, backgrounds, TOP, finder.translator)
        for press in presses:
            alone, _ = extract([press], backgrounds, TOP)
            for method, choices in (("alone", alone), ("with translation hyperedges", together)):
                keywords = [choice.keyword.keyword for choice in choices if choice.keyword.lang == press.lang]
                found[press.lang, method].append((keywords, gold[f"{group}.{press.lang}"], press.lang))
    for (lang, method), rows in sorted(found.items()):
        print(f"{lang}, {method}: F1@10 {score(rows).f1:.3f} on {len(rows)} articles")


def load_labelled(workspace: Workspace, data: Path) -> None:
    ingest_texts(workspace, [record for name in CORPORA for record in shuffled_corpus(data, name)])


def load_translations(workspace: Workspace, data: Path) -> None:
    ingest_texts(workspace, [a for a in shuffled_corpus(data, "ntrex") if a["lang"] in ("zh", "vi")])
    workspace.analyze(["events"])


def main() -> None:
    parts = {part.__name__: part for part in (speed, articles, pairs, links, claim)}
    parser = argument_parser(__doc__, keep=True)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--show", action="store_true", help="list the pairs")
    arguments = parser.parse_args()
    for folder, names in (("labelled", ["speed", "articles"]), ("ntrex", ["pairs", "links", "claim"])):
        if chosen := [name for name in names if name in (arguments.parts or parts)]:
            with own_workspace(arguments.keep and arguments.keep / folder) as workspace:
                (load_translations if folder == "ntrex" else load_labelled)(workspace, arguments.data)
                for name in chosen:
                    parts[name](workspace, arguments.data, arguments.show)


if __name__ == "__main__":
    main()
