"""Which language a text is in, and which module analyses it."""

from functools import cache

from newsloom.language.english import English
from newsloom.language.general import Language

_MODULES: dict[str, type[Language]] = {"en": English}
_SAMPLE_CHARACTERS = 1000
_LEAD = 12.0
"""The log-odds by which a rival must beat English in a text of plain ASCII letters.

A five-word English headline full of names often scores a little higher in some other language, whereas real
text in another language wins by far, or has letters that English lacks.
"""


@cache
def language_for(code: str, channel: str) -> Language:
    return _MODULES.get(code, Language)(code, channel)


def detect(text: str) -> str:
    """The text's ISO 639 code, or "und" where it has no letters."""
    import py3langid

    sample = text[:_SAMPLE_CHARACTERS]
    letters = "".join(filter(str.isalpha, sample))
    if not letters:
        return "und"
    ranking = py3langid.rank(sample.lower())
    best, score = ranking[0]
    return "en" if letters.isascii() and score - dict(ranking)["en"] < _LEAD else str(best)
