"""A language's dictionary of word forms, from simplemma."""

from functools import cache

from simplemma import Lemmatizer
from simplemma.strategies import DefaultDictionaryFactory, DefaultStrategy, DictionaryLookupStrategy
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES
from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamDictionaryFactory


class Dictionary:
    """simplemma's own functions keep eight languages, so a mixed corpus would load them over and over."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._exists = code in SUPPORTED_LANGUAGES
        # Unpacked, an inflecting language takes hundreds of megabytes in every worker. English is small.
        factory = DefaultDictionaryFactory() if code == "en" else StreamDictionaryFactory()
        self._lookup = DictionaryLookupStrategy(factory)
        self._lemmatizer = Lemmatizer(lemmatization_strategy=DefaultStrategy(dictionary_factory=factory))

    def __contains__(self, word: str) -> bool:
        return self._exists and self._lookup.get_lemma(word, self._code) is not None

    def lemma(self, word: str) -> str:
        return self._lemmatizer.lemmatize(word, self._code) if self._exists else word


dictionary = cache(Dictionary)
