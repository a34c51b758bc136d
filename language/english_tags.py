"""English parts of speech, by Brill's lexicon and a few rules of context.

Keywords need only nouns, verbs and adjectives told apart, and a trained tagger would take most of their time.
The lexicon is read straight from TextBlob's wheel: importing the package would import NLTK.
"""

from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path

from newsloom.language.document import PUNCTUATION
from newsloom.language.mentions import Passage
from newsloom.language.recognition import is_headline_case

_UNIVERSAL = {
    tag: universal
    for universal, tags in {
        "NOUN": "NN NNS",
        "PROPN": "NNP NNPS",
        "VERB": "VB VBD VBG VBN VBP VBZ",
        "AUX": "MD",
        "ADJ": "JJ JJR JJS",
        "ADV": "RB RBR RBS WRB",
        "NUM": "CD",
        "ADP": "IN RP",
        "DET": "DT PDT WDT",
        "PRON": "PRP PRP$ WP WP$ EX",
        "CCONJ": "CC",
        "PART": "TO POS",
        "INTJ": "UH",
    }.items()
    for tag in tags.split()
}
_SUFFIXES = {"ed": "VBN", "ing": "VBG", "ly": "RB", "al": "JJ", "ous": "JJ", "ive": "JJ", "s": "NNS"}
_HONORIFICS = frozenset(["Mr", "Mrs", "Ms", "Dr", "Sen", "Rep", "Gov"])
_AMBIGUOUS = frozenset(["NN", "NNS", "VB", "VBP", "VBZ", "VBG", "VBN"])
_BEFORE_NOUN = frozenset(["DT", "PRP$", "POS", "JJ", "JJS", "IN"])
_STARTS_OBJECT = frozenset(["DT", "PRP$", "PRP", "NNP", "JJ", "CD", "NNS"])


def english_tags(passage: Passage) -> list[str]:
    """A universal tag for each token."""
    words, terms = passage.words, passage.document.terms
    tags = list(map(_usual_tag, words))
    for first, stop in pairwise(passage.document.sentence_bounds.tolist()):
        opening = first + (terms[first] == PUNCTUATION and first + 1 < stop)
        is_headline = is_headline_case(words[first:stop], terms[first:stop])
        for place in range(first, stop) if is_headline else [opening]:
            tags[place] = _tag_despite_capital(words[place])
    tags.append(".")
    for place, tag in enumerate(tags):
        if tag in _AMBIGUOUS:
            tags[place] = _in_context(words[place].lower(), tag, tags[place - 1], tags[place + 1])
    return [_UNIVERSAL.get(tag, "X") for tag in tags[:-1]]


def _in_context(word: str, tag: str, before: str, after: str) -> str:
    if tag == "NN":  # "to force", but "to school"
        is_verb = before in ("TO", "MD", "PRP") or (before == "NNS" and after in _STARTS_OBJECT)
        is_verb |= before == "NNP" and after in ("DT", "PRP$")  # "the Nile burst its banks"
        return "VB" if is_verb and _may_be_verb(word) else tag
    if tag == "NNS":  # "the storm hits the coast"
        is_verb = before == "PRP" or (before in ("NN", "NNP") and after in _STARTS_OBJECT)
        return "VBZ" if is_verb and _may_be_verb(word[:-1]) else tag
    if tag in ("VB", "VBP"):  # "the spill", "oil spill"
        return "NN" if before in _BEFORE_NOUN or before == "NN" else tag
    if tag == "VBZ":
        return "NNS" if before in ("JJ", "PRP$", "POS", "IN") else tag
    if before in _BEFORE_NOUN and after in ("NN", "NNS") and (tag == "VBN" or before != "IN"):
        return "JJ"  # "the flooded town"
    is_noun = tag == "VBG" and before in ("DT", "JJ", "NN") and after in (".", ",", "VBZ", "VBD", "MD", "CC")
    return "NN" if is_noun else tag  # "global warming"


@lru_cache(maxsize=300_000)
def _usual_tag(word: str) -> str:
    if word.rstrip(".") in _HONORIFICS:
        return "SYM"
    known = _lexicon().get(word.replace("’", "'"))
    if word[0].isupper():
        return known if known in ("JJ", "PRP", "DT") else "NNP"
    if known:
        return known
    if not any(map(str.isalpha, word)):
        return "CD" if any(map(str.isdigit, word)) else "."
    return next((tag for suffix, tag in _SUFFIXES.items() if word.endswith(suffix)), "NN")


def _tag_despite_capital(word: str) -> str:
    """Where any word has a capital, a name is one that the lexicon does not know without."""
    return "SYM" if (tag := _usual_tag(word)) == "SYM" else _lexicon().get(word.lower(), tag)


@lru_cache(maxsize=100_000)
def _may_be_verb(word: str) -> bool:
    stems = (word, word.removesuffix("e"), word + word[-1:])
    return any(_lexicon().get(stem + "ing") == "VBG" for stem in stems)


@cache
def _lexicon() -> dict[str, str]:
    """Each word's most frequent Penn Treebank tag."""
    path = Path(str(distribution("textblob").locate_file("textblob/en/en-lexicon.txt")))
    rows = map(str.split, path.read_text(encoding="utf-8").splitlines())
    return {row[0]: row[1] for row in rows if len(row) > 1}
