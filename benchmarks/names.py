"""What the language pass's shortcut loses: the (article, entity) pairs of the model on whole articles.

python benchmarks/names.py DATA_FOLDER
"""

import random
import sys
import time
from pathlib import Path

from harness import event_corpus, read_corpus
from threadpoolctl import threadpool_limits

from newsloom.language.analyse import read
from newsloom.language.entity_model import TYPES
from newsloom.language.languages import language_for
from newsloom.language.mentions import Passage, Span
from newsloom.language.models import load
from newsloom.language.names import resolve

CORPORA = ["allsides", "gun_violence", "reuters21578", "evmine_ebola"]
SAMPLE = 150
ENGLISH = language_for("en", "conda-forge")


def whole_text_spans(passages: list[Passage]) -> list[list[Span]]:
    from spacy.tokens import Doc

    nlp = load(ENGLISH.model, ENGLISH.channel, "ner")
    docs = nlp.pipe(
        (Doc(nlp.vocab, words=p.words, sent_starts=sentence_starts(p)) for p in passages), batch_size=16
    )
    return [[Span(e.start, e.end, TYPES.get(e.label_)) for e in doc.ents] for doc in docs]


def sentence_starts(passage: Passage) -> list[bool]:
    starts = set(passage.document.sentence_bounds.tolist())
    return [index in starts for index in range(len(passage.words))]


def pairs(passages: list[Passage], find) -> tuple[set[tuple[int, str]], float]:
    began = time.process_time()
    spans = find(passages)
    seconds = time.process_time() - began
    return {(n, m.name) for n, p in enumerate(passages) for m in resolve(p, spans[n], ENGLISH, {})}, seconds


def main(data: Path) -> None:
    load(ENGLISH.model, ENGLISH.channel, "ner")
    print("| corpus | pairs of the whole-text model | found by the shortcut | share of the model's time |")
    for corpus in CORPORA:
        records = random.Random(0).sample(read_corpus(event_corpus(data, corpus)), SAMPLE)
        passages = [read(f"{record['title']}\n{record['text']}", ENGLISH) for record in records]
        whole, slow = pairs(passages, whole_text_spans)
        short, quick = pairs(passages, ENGLISH.find_names)
        print(f"| {corpus} | {len(whole):,} | {len(whole & short) / len(whole):.1%} | {quick / slow:.2f} |")


if __name__ == "__main__":
    with threadpool_limits(1):  # as in ingest's workers
        main(Path(sys.argv[1]))
