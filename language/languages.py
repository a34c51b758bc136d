"""Which language a text is in, and which module analyses it."""

import re
from functools import cache
from importlib import import_module

from newsloom.language.general import Language, word_set
from newsloom.language.spelling import HAN, lower_case

_MODULES = {"en": "English", "zh": "Chinese", "vi": "Vietnamese", "tr": "Turkish", "de": "German"}
_SAMPLE_CHARACTERS = 1000
_NOT_PROSE = re.compile(r"https?://\S+|www\.\S+|\bRT\b|[@#]\w+|&\w+;")
_HAN = re.compile(f"[{HAN}]")
_KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7a3]")
_TURKISH_SUFFIX = re.compile(r"[A-Z]\w+[a-z]['’](?:[dt][ae]n?|n?[iu]n|y?[ae])\b")
_VARIETIES = {"wuu": "zh", "yue": "zh", "ary": "ar", "arz": "ar", "uzs": "uz", "hbo": "he", "grc": "el"}
_WIDESPREAD = word_set(
    "ar bn cs da de el en es fa fi fr he hi hu id it ja ko nl no pl pt ro ru sv th tl tr uk ur vi zh"
)
_RARITY = 8.0
"""The log-odds against a language with little news: a headline is too short to outweigh chance."""
_LEAD = 12.0
"""The log-odds by which a rival must beat English in a text of plain ASCII letters.

A five-word English headline full of names often scores a little higher in some other language, whereas real
text in another language wins by far, or has letters that English lacks.
"""


@cache
def language_for(code: str, channel: str) -> Language:
    if code not in _MODULES:
        return Language(code, channel)
    # Imported only when needed: each brings its own libraries.
    module = import_module(f"newsloom.language.{_MODULES[code].lower()}")
    language: Language = getattr(module, _MODULES[code])(code, channel)
    return language


def detect(text: str, claimed: str | None = None) -> str:
    """The text's ISO 639 code, or "und" where it has no letters.

    A claim is believed, except that of English for a text full of other letters: feeds make it by default.
    """
    sample = text[:_SAMPLE_CHARACTERS]
    if claimed and (claimed != "en" or sample.isascii()):
        return claimed
    prose = _NOT_PROSE.sub(" ", sample)
    if not any(map(str.isalpha, prose)):
        prose = sample
    letters = "".join(filter(str.isalpha, prose))
    foreign = len(letters) - len(letters.encode("ascii", "ignore"))
    if claimed and foreign <= max(4, len(letters) / 15):
        return claimed
    if not letters:
        return "und"
    han = len(_HAN.findall(letters))
    if han > len(letters) / 4 and len(_KANA_OR_HANGUL.findall(letters)) <= han / 20:
        return "zh"
    return _likeliest(prose, 0 if foreign or _TURKISH_SUFFIX.search(prose) else _LEAD)


def _likeliest(prose: str, english_lead: float) -> str:
    import py3langid

    scores = {
        code: score - _RARITY * (code not in _WIDESPREAD)
        for code, score in py3langid.rank(lower_case(prose))
        if code not in ("zxx", "pcm")  # no language, and a pidgin that shares its words with English
    }
    scores["en"] += english_lead
    best: str = max(scores, key=scores.__getitem__)
    return _VARIETIES.get(best, best)
