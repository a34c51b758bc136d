"""What makes two written names the same, within an article and across articles."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

HAN = "\u3400-\u9fff"
"""Chinese characters, as a range for a character class."""
UNSPACED = f"\u0e00-\u0eff\u3040-\u30ff{HAN}"
"""Thai, Lao, kana and Han, which are written without spaces, as ranges for a character class."""

_SEPARATORS = re.compile(r"[\s.,'’-]+")
_GENERATIONS = frozenset(["Jr", "Jr.", "Sr", "Sr.", "II", "III", "IV"])
_ACRONYM = re.compile(r"(?:[A-Z]\.?){2,7}")


def lower_case(text: str) -> str:
    """As `str.lower`, which would make two characters of the Turkish İ."""
    return text.replace("İ", "i").lower()


@lru_cache(maxsize=100_000)
def fold(name: str) -> str:
    """A name without case or punctuation: "Kim Jong-un" and "KIM JONG UN" fold alike."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold())


def alias_table(aliases: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Each folded alias of the settings, with the name that it stands for."""
    return {fold(alias): name for name, others in aliases.items() for alias in (name, *others)}


def unaliased(name: str, aliases: Mapping[str, Sequence[str]]) -> str:
    """The name that an alias of the settings stands for. Any other stays as it is."""
    return alias_table(aliases).get(fold(name), name)


def surname(name: str) -> str | None:
    """The last word of a name of several words."""
    words = [word.rstrip(",") for word in name.split() if word not in _GENERATIONS]
    return words[-1] if len(words) > 1 and words[-1][:1].isupper() else None


def is_acronym(name: str) -> bool:
    return _ACRONYM.fullmatch(name) is not None


@lru_cache(maxsize=100_000)
def initials(name: str) -> tuple[str, ...]:
    """The ways to abbreviate a name: "Bank of England" gives BE and BOE."""
    letters = "".join(word[0] for word in name.replace("-", " ").split() if word[0].isalpha())
    capitals = "".join(filter(str.isupper, letters))
    return tuple(dict.fromkeys([capitals, letters.upper()])) if len(capitals) > 1 else ()
