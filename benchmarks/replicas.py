"""Large corpora from a real one: the same news again, told with other words.

Each replica swaps every word that carries meaning for another of the same case, ending and rough frequency,
the same swap throughout, and does likewise with digits. So it has the events, reprints and sentence shapes of
the original, but other names, and is no copy of it. Stop words and the commonest other words stay.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from harness import Record
from spacy.lang.en.stop_words import STOP_WORDS

_WORD = re.compile(r"[A-Za-z]{3,}")
_ENDING = re.compile(r"(?:ed|ing|ly|s)?$")
_COMMONEST = 200
_NEIGHBOURS = 24
"""A word is swapped within a run of so many, in order of frequency."""


def replicas(records: list[Record], numbers: Iterable[int], *, later: bool) -> Iterator[list[Record]]:
    """The original, then a replica for each number: on the same days or, with `later`, one after another."""
    yield records
    runs = _runs(records)
    days = [date.fromisoformat(record["published"][:10]) for record in records]
    weeks = (max(days) - min(days)).days // 7 + 1
    for number in numbers:
        yield _replica(records, runs, number, timedelta(weeks=weeks * number * later))


def _runs(records: list[Record]) -> list[list[str]]:
    written = Counter(word for r in records for word in _WORD.findall(f"{r['title']} {r['text']}"))
    kinds: defaultdict[tuple[bool, str], list[str]] = defaultdict(list)
    seen = STOP_WORDS | {word.lower() for word, _ in written.most_common(_COMMONEST)}
    for word, _ in written.most_common():
        if (lower := word.lower()) not in seen:
            seen.add(lower)
            kinds[written[lower] < written[lower.title()], _ENDING.search(lower)[0]].append(lower)
    return [words[n : n + _NEIGHBOURS] for words in kinds.values() for n in range(0, len(words), _NEIGHBOURS)]


def _replica(records: list[Record], runs: list[list[str]], number: int, shift: timedelta) -> list[Record]:
    chance = random.Random(number)
    swaps = {
        case(old): case(new)
        for run in runs
        for old, new in zip(run, chance.sample(run, len(run)), strict=True)
        for case in (str.lower, str.title, str.upper)
    }
    digits = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))

    def retold(text: str) -> str:
        return _WORD.sub(lambda word: swaps.get(word[0], word[0]), text).translate(digits)

    return [
        {
            "id": f"{number}-{record['id']}",
            "published": f"{date.fromisoformat(record['published'][:10]) + shift}{record['published'][10:]}",
            "title": retold(record["title"]),
            "text": retold(record["text"]),
            "lang": record["lang"],
            "source": record["source"],
        }
        for record in records
    ]
