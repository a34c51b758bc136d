"""Simplified and Traditional characters."""

from functools import cache, lru_cache

from opencc import OpenCC

_NARROW = {
    **{ord(char) + 0xFEE0: char for char in map(chr, range(128)) if char.isalnum() or char == "%"},
    **dict.fromkeys(map(ord, "•‧・"), "·"),
    0: " ",  # would end the string for OpenCC
}


@cache
def _converter(name: str) -> OpenCC:
    return OpenCC(name)


def simplified_text(text: str) -> str:
    """Character for character, so that offsets hold. Full-width letters and digits become plain ones."""
    text = text.translate(_NARROW)
    plain: str = _converter("t2s").convert(text)
    if plain != text:
        # Taiwan's variants, such as 著 for 着, are other characters in a Simplified text.
        plain = _converter("t2s").convert(_converter("tw2t").convert(text.replace("么", "麼")))
    return plain if len(plain) == len(text) else text


simplified = lru_cache(maxsize=300_000)(simplified_text)
"""The same for words, which recur."""
