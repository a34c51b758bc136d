"""Parts of speech, which are not stored: only keywords need them."""

from collections.abc import Sequence
from itertools import pairwise

from newsloom.language.document import PUNCTUATION, Document
from newsloom.language.general import Language
from newsloom.language.languages import language_for
from newsloom.language.mentions import Passage
from newsloom.language.models import load
from newsloom.language.recognition import is_headline_case

_PENN = {
    tag: universal
    for universal, tags in {
        "NOUN": "NN NNS",
        "PROPN": "NNP NNPS",
        "VERB": "VB VBD VBG VBN VBP VBZ",
        "AUX": "MD",
        "ADJ": "JJ JJR JJS AFX",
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


def tag(documents: Sequence[Document], lang: str, channel: str) -> list[list[str]]:
    """For each document, one Universal Dependencies tag a token. Models come from the conda `channel`."""
    language = language_for(lang, channel)
    passages = [Passage(d, [d.text[start:end] for start, end in d.tokens.tolist()]) for d in documents]
    found = _english(passages, language) if lang == "en" else language.parts_of_speech(passages)
    return [
        ["PUNCT" if term == PUNCTUATION else tag for term, tag in zip(document.terms, tags, strict=True)]
        for document, tags in zip(documents, found, strict=True)
    ]


def _english(passages: Sequence[Passage], language: Language) -> list[list[str]]:
    """The tagger alone: the rules that would turn its tags into universal ones take as long again."""
    from spacy.tokens import Doc

    nlp = load(language.model, language.channel, "tok2vec", "tagger")
    docs = (Doc(nlp.vocab, words=_in_usual_case(passage, language)) for passage in passages)
    return [[_PENN.get(token.tag_, "X") for token in doc] for doc in nlp.pipe(docs, batch_size=8)]


def _in_usual_case(passage: Passage, language: Language) -> list[str]:
    """The tagger takes every word of A Headline Like This for a name."""
    words = list(passage.words)
    for first, stop in pairwise(passage.document.sentence_bounds.tolist()):
        if is_headline_case(words[first:stop], passage.document.terms[first:stop]):
            words[first:stop] = map(language.usual_case, words[first:stop])
    return words
