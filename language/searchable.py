"""The spellings that the full-text index cannot tell are one word, and how ingest and a search meet on them.

The index only lower-cases. So an article's `search_text` repeats in a standard spelling each paragraph that
has another, and a search asks for both what was typed and its standard spelling. This module must stay quick
to import.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from newsloom.language.spelling import HAN, fold
from newsloom.language.tones import early_tones

_HAN = re.compile(f"[{HAN}]")
_BEYOND_ENGLISH = re.compile("[^\x00-\xbf\u2000-\u20ff]")
_INNER_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")


def standard_spelling(text: str) -> str:
    """Simplified characters and early tone marks, character for character, so that offsets hold."""
    if not _BEYOND_ENGLISH.search(text):
        return text
    if _HAN.search(text):
        from newsloom.language.simplified import simplified_text

        text = simplified_text(text)
    return early_tones(text)


def loosely(name: str) -> str:
    """What two ways of typing one name share, whatever their case, punctuation, script or tone marks."""
    return fold(standard_spelling(unicodedata.normalize("NFC", name)).replace("İ", "i").replace("ı", "i"))


def search_text(text: str, lang: str, names: Iterable[str]) -> str:
    """What the index needs of an article besides its text: respelt paragraphs, and a code for each entity."""
    pairs = zip(text.split("\n"), _respelt(text, lang).split("\n"), strict=True)
    return "\n".join(
        [*(new for old, new in pairs if new != old), " ".join(sorted(set(map(name_code, names))))]
    )


def name_code(name: str) -> str:
    """A word that stands for an entity. Its name will not do: "Anh" is Britain, and "anh" is "he"."""
    return "0" + hashlib.blake2b(name.encode(), digest_size=6).hexdigest()


def spellings(typed: str) -> list[str]:
    """What to ask the index for. It keeps "Trump's" whole, and someone who looks for Trump wants that too."""
    forms = [
        typed,
        standard_spelling(typed),
        _dotless(typed),
        typed.replace("'", "’"),
        typed.replace("’", "'"),
    ]
    if typed[-1].isalpha() and not _HAN.match(typed[-1]):
        forms += [f"{typed}'s", f"{typed}’s"]
    return list(dict.fromkeys(forms))


def _respelt(text: str, lang: str) -> str:
    """English is left alone: nearly every paragraph would be repeated, for the sake of one ending."""
    if lang == "en":
        return text
    text = _INNER_APOSTROPHE.sub(" ", standard_spelling(text))  # Afrin'de, l'Ukraine
    return _dotless(text) if lang in ("tr", "az") else text


def _dotless(text: str) -> str:
    return text.replace("I", "ı")
