"""The user's own translations, from tables and CEDICT files."""

import csv
import hashlib
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from newsloom.core.errors import SettingsError
from newsloom.language.transliteration import spelling

MOST_BYTES = 64 * 2**20
_NO_TRANSLATION = "-"
_CEDICT = re.compile(r"(\S+) (\S+) \[.*?\] (?:\{.*?\} )?/(.*)/")
_ASIDE = re.compile(r"\(.*?\)|,.*|^to |^(?:CL:|see |variant of |abbr\. |surname ).*")


class Glossary:
    """Words that translate each other, by their `spelling`. It need not know their languages."""

    def __init__(self, entries: Iterable[tuple[str, str]] = ()) -> None:
        self._translations: defaultdict[str, set[str]] = defaultdict(set)
        self._barred: set[str] = set()
        for word, other in entries:
            if other == _NO_TRANSLATION:
                self._barred.add(spelling(word))
            elif (one := spelling(word)) and (two := spelling(other)) and one != two:
                self._translations[one].add(two)
                self._translations[two].add(one)

    def translations(self, word: str) -> set[str]:
        return self._translations.get(spelling(word), set())

    def bars(self, word: str) -> bool:
        """Whether no translation of the word may be guessed."""
        return spelling(word) in self._barred


def read_glossary(paths: Sequence[str]) -> Glossary:
    return Glossary(entry for path in paths for entry in _entries(Path(path)))


def glossary_digest(paths: Sequence[str]) -> str:
    """It changes whenever one of the files does."""
    return hashlib.sha256(b"\0".join(_contents(Path(path)) for path in paths)).hexdigest()


def _contents(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise SettingsError(f"The dictionary {path} is over {MOST_BYTES // 2**20} MB. Use a smaller one.")
        return path.read_bytes()
    except OSError as error:
        raise SettingsError(
            f"Cannot read the dictionary {path}: {error.strerror}. Correct keywords.dictionaries."
        ) from error


def _entries(path: Path) -> Iterator[tuple[str, str]]:
    from charset_normalizer import from_bytes

    decoded = from_bytes(_contents(path), cp_isolation=["utf_8", "utf_16"], threshold=1).best()
    if decoded is None:
        raise SettingsError(f"The dictionary {path} is not Unicode text. Save it as UTF-8.")
    understood = strays = 0
    for line in map(str.strip, io.StringIO(str(decoded), newline=None)):
        if line and not line.startswith("#"):
            entries = list(_line(line))
            understood, strays = understood + bool(entries), strays + (not entries)
            yield from entries
    if strays > understood:
        raise SettingsError(
            f"The dictionary {path} is neither CEDICT nor a table. Put tabs between the languages."
        )


def _line(line: str) -> Iterator[tuple[str, str]]:
    if entry := _CEDICT.fullmatch(line):
        senses = (_ASIDE.sub("", sense.strip()).strip() for sense in re.split("[/;]", entry[3]))
        yield from ((entry[2], sense) for sense in senses if sense)
    elif len(line) <= csv.field_size_limit():
        cells = [word for cell in next(csv.reader([line], delimiter="\t")) if (word := cell.strip())]
        yield from (
            (word, other) for place, word in enumerate(cells) for other in cells[place + 1 : place + 20]
        )
