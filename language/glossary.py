"""The user's own translations, from tables and CEDICT files."""

import csv
import hashlib
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from pathlib import Path

from newsloom.core.errors import SettingsError
from newsloom.language.transliteration import spelling

MOST_BYTES = 64 * 2**20
_LONGEST_LINE = 2000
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
    lines = [line for line in io.StringIO(str(decoded), newline=None) if line.strip() and line[0] != "#"]
    columns = _language_columns(lines[0]) if lines else None
    found = [_line(line, columns) for line in lines[bool(columns) :]]
    if found.count([]) > len(found) / 2:
        raise SettingsError(
            f"The dictionary {path} is neither CEDICT nor a table. Put tabs between the languages."
        )
    return chain.from_iterable(found)


def _language_columns(line: str) -> list[int] | None:
    """A header that names languages sets their columns apart from those of notes."""
    from iso639 import is_language

    columns = [
        column
        for column, cell in enumerate(_cells(line))
        if is_language(cell.lower(), "pt1") or is_language(cell.title(), "name")
    ]
    return columns if len(columns) > 1 else None


def _line(line: str, columns: list[int] | None) -> list[tuple[str, str]]:
    if entry := _CEDICT.fullmatch(line.strip()):
        senses = (_ASIDE.sub("", sense.strip()).strip() for sense in re.split("[/;]", entry[3]))
        return [(entry[2], sense) for sense in senses]
    cells = [cell for column, cell in enumerate(_cells(line)) if cell and (not columns or column in columns)]
    words = [cell for cell in cells if cell != _NO_TRANSLATION]
    return [(words[0], _NO_TRANSLATION)] if len(cells) > len(words) == 1 else list(combinations(words, 2))


def _cells(line: str) -> list[str]:
    if len(line) > _LONGEST_LINE:
        return []
    return [cell.strip() for cell in next(csv.reader([line.rstrip()], delimiter="\t"))]
