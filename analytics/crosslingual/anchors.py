"""What survives translation unchanged: figures, names in Latin letters, and countries."""

import re
from collections.abc import Iterable
from functools import cache

from newsloom.language.gazetteer import country_codes
from newsloom.language.languages import language_for

TERMS_READ = 1000
_FIGURE = re.compile(r"\d[\d.,]*\d")
_LATIN_WORD = re.compile(r"[a-z]{3,}")


def anchors(terms: str, entities: Iterable[str], lang: str, channel: str) -> set[str]:
    """Take the terms as an Article stores them."""
    words = terms.split(maxsplit=TERMS_READ)[:TERMS_READ]
    found = {re.sub("[.,]", "", figure[0]) for word in words if (figure := _FIGURE.match(word))}
    if lang in ("zh", "ja", "ko"):
        found.update(filter(_LATIN_WORD.fullmatch, words))
    countries = countries_of(lang, channel)
    for name in entities:
        found.update(
            [countries[name]] if name in countries else filter(_LATIN_WORD.fullmatch, name.lower().split())
        )
    return found


@cache
def countries_of(lang: str, channel: str) -> dict[str, str]:
    """Each country's code, by the name under which the language stores it."""
    known = language_for(lang, channel).known_names
    return {known.get(name, (name,))[0]: code for name, code in country_codes(lang).items()}
