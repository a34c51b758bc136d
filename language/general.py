"""The path for any language, and the base of those that have a module of their own."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from newsloom.language.dictionary import dictionary
from newsloom.language.document import PUNCTUATION, STOP, Offsets
from newsloom.language.gazetteer import Names, countries
from newsloom.language.mentions import Mention, Passage, Span
from newsloom.language.models import Model
from newsloom.language.recognition import Recogniser
from newsloom.language.sentences import sentence_bounds

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer

_LONGEST_TERM = 60
_LONGEST_CHUNK = 200  # spaCy's rules take quadratic time on a long run of punctuation
_CHUNK = re.compile(r"\S+")
_WORD = re.compile(r"[^\W_]")
_ADDRESS = re.compile(r"://|^www\.|.@|\.\w+/")
_DOTTED = re.compile(r"(?:[^\W\d]\.){2,}")
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_SCRIPT_RUN = re.compile(
    "[\u3400-\u9fff]{1,2}|[\u3040-\u309f]+|[\u30a0-\u30ff]+|[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{1,4}"
    r"|[0-9A-Za-z]+|\S"
)


def word_set(text: str) -> frozenset[str]:
    """A list of words, in which "_" stands for a space."""
    return frozenset(word.replace("_", " ") for word in text.split())


class Language:
    """Tokens by spaCy's rules, terms by simplemma's dictionary, names by spaCy's multilingual model."""

    model: ClassVar[Model] = Model(
        "xx_ent_wiki_sm", "f81ff07a6519e196ff787ecf994ddc613ede0d728347d2ee70035b595a507693"
    )
    openers: ClassVar[frozenset[str]] = frozenset()
    """Words that begin a sentence even after an abbreviation."""
    titles: ClassVar[frozenset[str]] = frozenset()
    """Lower-case words that stand before a person's name and are no part of it."""
    determiners: ClassVar[frozenset[str]] = frozenset()
    """Lower-case words that stand before any name and are no part of it."""
    company_suffixes: ClassVar[frozenset[str]] = frozenset()
    """Lower-case words that follow an organisation's name and are no part of it."""
    not_names: ClassVar[frozenset[str]] = frozenset()
    """Lower-case words that are written with a capital and name no entity."""

    def __init__(self, code: str, channel: str) -> None:
        self.code = code
        self.channel = channel
        self.term = lru_cache(maxsize=300_000)(self._term)
        # spaCy's own cache misses on nearly half of the words of a news article.
        self._split = lru_cache(maxsize=300_000)(self._split_chunk)

    def tokenize(self, text: str) -> Offsets:
        """The start and end of each token. No token is white space or crosses a line."""
        split = self._split
        offsets = [
            start + offset
            for chunk in _CHUNK.finditer(text)
            for start in (chunk.start(),)
            for offset in split(chunk[0])
        ]
        return np.array(offsets, dtype=np.int64).reshape(-1, 2)

    def sentences(self, text: str, tokens: Offsets, words: list[str]) -> Offsets:
        """The first token of each sentence, then the number of tokens."""
        return sentence_bounds(text, tokens, words, self.openers)

    def find_names(self, passages: Sequence[Passage]) -> list[list[Span]]:
        """For each passage, in order of position, at least the first mention of each name."""
        return self._recogniser.find(passages)

    def link_names(self, passage: Passage, spans: Sequence[Span]) -> list[Mention] | None:
        """Every mention, in order, where names do not follow the habits that `names` knows. Else None."""
        return None

    def parts_of_speech(self, passages: Sequence[Passage]) -> list[list[str]]:
        """A universal tag for each token. Without a tagger, any word that carries meaning may be a noun."""
        return [list(map(self._guess_tag, passage.words, passage.document.terms)) for passage in passages]

    def lower(self, word: str) -> str:
        return word.lower()

    def usual_case(self, word: str) -> str:
        """How a word is written where neither a headline nor a sentence's start gives it a capital."""
        if word in self.known_names:
            return word
        return self.lower(word) if self.term(word) == STOP or self._is_common(word) else word

    def lemma(self, word: str) -> str:
        """The dictionary form of a lower-case word."""
        return self.lower(dictionary(self.code).lemma(word))

    @cached_property
    def known_names(self) -> Names:
        """Names that need no model. In a script without capitals, they are all that is found."""
        return countries(self.code)

    @cached_property
    def stop_words(self) -> frozenset[str]:
        try:
            return frozenset(import_module(f"spacy.lang.{self.code}.stop_words").STOP_WORDS)
        except ImportError:
            return frozenset()

    def _guess_tag(self, word: str, term: str) -> str:
        if term == STOP:
            return "X"
        if not any(map(str.isalpha, word)):
            return "NUM"
        return "PROPN" if word in self.known_names or self.usual_case(word)[0].isupper() else "NOUN"

    def _is_common(self, word: str) -> bool:
        """Whether the dictionary has the word, and not as a name."""
        return word in dictionary(self.code) and dictionary(self.code).lemma(word).islower()

    def _split_chunk(self, chunk: str) -> tuple[int, ...]:
        """The starts and ends of the tokens in a stretch without white space."""
        if _UNSPACED.search(chunk):
            # In scripts that are written without spaces, short runs serve as words.
            return tuple(offset for run in _SCRIPT_RUN.finditer(chunk) for offset in run.span())
        if len(chunk) > _LONGEST_CHUNK or (chunk.isalpha() and chunk not in self._tokenizer.rules):
            return 0, len(chunk)
        return tuple(end for token in self._tokenizer(chunk) for end in (token.idx, token.idx + len(token)))

    def _term(self, word: str) -> str:
        if len(word) > _LONGEST_TERM or not _WORD.search(word) or _ADDRESS.search(word):
            return PUNCTUATION
        lower = self.lower(word)
        if _DOTTED.fullmatch(lower):
            return lower.replace(".", "")
        lower = lower.strip(".-—–") or lower
        if lower in self.stop_words:
            return STOP
        lemma = self.lemma(lower)
        return STOP if lemma in self.stop_words else "_".join(lemma.split())

    @cached_property
    def _tokenizer(self) -> "Tokenizer":
        import spacy
        from spacy.tokenizer import Tokenizer

        try:
            tokenizer = spacy.blank(self.code).tokenizer
        except ImportError:  # spaCy has no rules for the language, or they need another package
            tokenizer = None
        return tokenizer if isinstance(tokenizer, Tokenizer) else spacy.blank("xx").tokenizer

    @cached_property
    def _recogniser(self) -> Recogniser:
        return Recogniser(self)
