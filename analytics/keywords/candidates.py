"""What could be a keyword: a name, a noun phrase, a run of words that recurs, or one word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from newsloom.analytics.keywords.press import Name, Press, Span
from newsloom.analytics.phrases import mine_phrases
from newsloom.analytics.terms import PUNCTUATION_ID

_LONGEST_CHUNK = 4
_BRIEF = 3  # sentences
_NOUN_CHUNK = re.compile(r"(?:(?:[^-]-){1,3}[^-]|[NPA]){0,12}(?:[^-]-){0,3}[NP](?!-)")


@dataclass(frozen=True, slots=True)
class Grammar:
    """How a language makes phrases, and what its readers take for a keyword."""

    phrase: re.Pattern[str]
    """The parts of speech of a phrase of several words."""
    chunks: bool = False
    """Whether a run of adjectives and nouns is a phrase even if it is written only once."""
    short: re.Pattern[str] = re.compile(".")
    """The terms that are too short to be specific."""
    # What a candidate's score is multiplied by:
    part: float = 1.0
    """Where it is inside a longer run of nouns."""
    lone_word: float = 1.0
    once: float = 0.5
    verb: float = 0.3
    person: float = 2.0
    other_name: float = 2.0

    def is_short(self, key: str, entity_type: str | None) -> bool:
        return entity_type is None and self.short.fullmatch(key) is not None


_GRAMMARS = {
    "en": Grammar(
        re.compile("[NPA]+[NP]"), True, part=0.15, lone_word=0.25, once=1, verb=0.15, person=0.6, other_name=1
    ),
    "zh": Grammar(re.compile("[NPA][NP]{1,2}|VN"), part=0.8, person=5, other_name=4),
    "vi": Grammar(
        re.compile("N[NA]{0,2}P*|[NV][NVA]{1,2}|P+"),
        short=re.compile("[^_ ]+"),
        lone_word=0.6,
        person=3,
        other_name=4,
    ),
}
_ANY_GRAMMAR = Grammar(re.compile("[NP]+"))


@dataclass(slots=True)
class Candidate:
    key: str
    """Its terms with spaces between them, or its entity's name."""
    type: str | None
    """That of its entity, if it is one."""
    spans: list[Span] = field(default_factory=list)

    def wording(self, press: Press) -> str:
        """As it is most often written, except that a person is named in full."""
        forms = press.wordings(self.spans)
        return self.key if self.type == "person" and self.key in forms else forms[0]


def grammar_of(lang: str) -> Grammar:
    return _GRAMMARS.get(lang, _ANY_GRAMMAR)


def find_candidates(press: Press) -> list[Candidate]:
    """Every mention of an entity is one candidate, under whichever name. No other cuts a name."""
    grammar = grammar_of(press.lang)
    in_name = np.zeros(len(press.letters) + 1, dtype=bool)
    for first, stop, *_ in press.names:
        in_name[first + 1 : stop] = True
    terms = [term for text in press.texts for term in text.document.terms]
    named = {(name.first, name.stop): name for name in press.names}
    by_terms: dict[str, Name] = {" ".join(terms[first:stop]): name for (first, stop), name in named.items()}
    spans = {*named, *_recurring(press, grammar), *(_chunks(press) if grammar.chunks else ())}
    last_tokens = {name.stop - 1 for name in press.names if name.type == "person"}
    found: dict[str, Candidate] = {}
    for first, stop in sorted(spans):
        # "Senator Jo Lee" is only Jo Lee, though English has "the Lee report".
        is_titled = not last_tokens.isdisjoint(range(stop - 1 if grammar.chunks else first, stop))
        if (first, stop) in named or not (in_name[first] or in_name[stop] or is_titled):
            key = " ".join(terms[first:stop])
            # A lone common word may only be spelt like a name: "turkey".
            may_be_name = press.letters[first] == b"P" or stop - first > 1 or press.lang == "zh"
            name = named.get((first, stop)) or (by_terms.get(key) if may_be_name else None)
            key = name.entity if name else key
            if key not in found:
                found[key] = Candidate(key, name.type if name else None)
            found[key].spans.append((first, stop))
    return list(found.values())


def _recurring(press: Press, grammar: Grammar) -> Iterator[Span]:
    """The runs that recur and are no fragment of a longer one, and each noun and verb."""
    terms, letters = press.terms, press.letters.tobytes().decode()
    usable = press.of_class("NPA" if grammar.chunks else "NPAV")
    phrases = mine_phrases(replace(terms, ids=np.where(usable, terms.ids, PUNCTUATION_ID)))
    for first, stop in zip(phrases.starts.tolist(), (phrases.starts + phrases.lengths).tolist(), strict=True):
        if grammar.phrase.fullmatch(letters, first, stop) and press.is_unbroken(first, stop):
            yield first, stop
    yield from ((token, token + 1) for token in np.flatnonzero(press.of_class("NPV")).tolist())


def _chunks(press: Press) -> Iterator[Span]:
    letters = press.letters.copy()
    letters[press.hyphens] = b"-"
    text = letters.tobytes().decode()
    for start, end in press.sentence_spans():
        # Headlines pile up nouns, and their verbs look like more. The body says it properly.
        if press.paragraphs[start] == 0 and len(press.texts[press.terms.rows[start]].document) > _BRIEF:
            continue
        for chunk in _NOUN_CHUNK.finditer(text, start, end):
            if len(chunk[0]) - 2 * chunk[0].count("-") <= _LONGEST_CHUNK:
                yield chunk.span()
