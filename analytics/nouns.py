"""English nouns, told by their neighbours and endings. A tagger would take longer than a whole analysis."""

import re

BEFORE_A_NOUN = frozenset(
    "a an the this his her its our their 's ’s of in on at for from with by about after over against".split()
)
VERBAL = re.compile(r"\b[a-z]{2,}(?:[^e]ed|ly)$")
"""A last word that is more likely a verb or an adverb."""
