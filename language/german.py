"""German."""

from collections.abc import Sequence
from dataclasses import replace

from newsloom.language.dictionary import dictionary
from newsloom.language.general import Language, word_set
from newsloom.language.mentions import Passage, Span

_ARTICLES = word_set("der die das den dem des ein eine einen einem einer eines im am zum zur vom beim ins")


class German(Language):
    """The general path, for a language in which every noun has a capital."""

    titles = word_set(
        "herr frau dr prof präsident präsidentin kanzler kanzlerin bundeskanzler bundeskanzlerin"
    )

    def find_names(self, passages: Sequence[Passage]) -> list[list[Span]]:
        return [
            [replace(span, type=None) if self._is_noun(passage, span) else span for span in spans]
            for passage, spans in zip(passages, super().find_names(passages), strict=True)
        ]

    def lemma(self, word: str) -> str:
        # A noun is in the dictionary with its capital: "Wahlen" gives "Wahl".
        return super().lemma(word if word in dictionary("de") else word.capitalize())

    def _is_noun(self, passage: Passage, span: Span) -> bool:
        """Tells "die Polizei" from "die Türkei", "die SPD" and "Merkel"."""
        word = passage.words[span.first]
        after_article = span.first > 0 and passage.words[span.first - 1].lower() in _ARTICLES
        is_lone = span.stop - span.first == 1 and word.istitle() and word not in self.known_names
        return is_lone and after_article and word in dictionary("de")
