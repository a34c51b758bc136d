"""A user's search, as a Lucene query in which their words can only be words."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice, takewhile

from newsloom.core.errors import InputError

MOST_WORDS = 100
DEEPEST = 10
EVERYTHING = "*:*"
_MOST_CLAUSES = 1024  # Lucene's limit
_FIELDS = 3  # of the index article_text; Lucene makes a clause for each
_LONGEST_NAME = 6  # words
_TOKEN = re.compile(r'["“”„]([^"“”„]*)["“”]|([()])|([^\s()"“”„]+)')
_OPERATORS = ("AND", "OR", "NOT")

Spellings = Callable[[str], Iterable[str]]
Codes = Mapping[str, Sequence[str]]
"""For a name in the search, the words of `search_text` that also count as finding it."""
Token = tuple[str, str]
"""Its kind (an operator, a bracket, "word" or "phrase"), and its text."""


def texts(query: str) -> list[str]:
    """Its words and phrases."""
    return [text for _, text in _tokens(query) if text]


def possible_names(query: str) -> list[str]:
    """Each word, phrase and run of words: people leave the quotation marks off a name."""
    tokens = _tokens(query)
    return [" ".join(run) for first in range(len(tokens)) for run in _runs(tokens[first:])]


def to_lucene(
    queries: Sequence[str], spellings: Spellings, codes: Codes, entities: Sequence[Sequence[str]]
) -> str | None:
    """What matches all of the queries, and a code of each of the entities, which adds nothing to a score.

    None if nothing can match: a query has no letter or digit, or an entity has no code.
    """
    parsers = [_Parser(_tokens(query), spellings, codes) for query in queries]
    required = [parser.alternatives(0) for parser in parsers]
    required += [f"{_any_of(map(_coded, own))}^0" if own else None for own in entities]
    if sum(parser.clauses for parser in parsers) + sum(map(len, entities)) > _MOST_CLAUSES:
        raise InputError("That search has too many spellings and translations to look for. Shorten it.")
    return " ".join(f"+{clause}" for clause in required) if all(required) else None


def _tokens(query: str) -> list[Token]:
    """A bracket or quotation mark without its partner is punctuation, which the index ignores."""
    tokens: list[Token | None] = []
    opened: list[int] = []
    for phrase, bracket, word in _TOKEN.findall(unicodedata.normalize("NFC", query)):
        if bracket == "(":
            opened.append(len(tokens))
            tokens.append(None)
        elif bracket and opened:
            tokens[opened.pop()] = ("(", "")
            tokens.append((")", ""))
        elif word in _OPERATORS:
            tokens.append((word, ""))
        elif any(map(str.isalnum, text := phrase or word)):
            tokens.append(("phrase" if phrase else "word", " ".join(text.split())))
    found = [token for token in tokens if token]
    if sum(bool(text) for _, text in found) > MOST_WORDS:
        raise InputError(f"A search can have at most {MOST_WORDS} words and phrases. Shorten it.")
    return found


def _runs(tokens: Iterable[Token]) -> list[list[str]]:
    """What could be a name at the start of these tokens, the longest first."""
    start = list(islice(tokens, _LONGEST_NAME))
    if start[0][0] == "phrase":
        return [[start[0][1]]]
    words = [text for _, text in takewhile(lambda token: token[0] == "word", start)]
    return [words[:length] for length in range(len(words), 0, -1)]


class _Parser:
    """NOT binds tightest, then AND, then OR. An operator with nothing to join is ignored."""

    def __init__(self, tokens: list[Token], spellings: Spellings, codes: Codes) -> None:
        self._tokens = deque(tokens)
        self._spellings = spellings
        self._codes = codes
        self.clauses = 0

    def alternatives(self, depth: int) -> str | None:
        if depth > DEEPEST:
            raise InputError(f"A search can nest brackets {DEEPEST} deep at most. Simplify it.")
        choices = [self._requirements(depth)]
        while self._tokens and self._tokens.popleft()[0] == "OR":
            choices.append(self._requirements(depth))
        return _any_of(filter(None, choices))

    def _requirements(self, depth: int) -> str | None:
        clauses: list[str] = []
        negated = False
        while self._tokens and (kind := self._tokens[0][0]) not in ("OR", ")"):
            if kind in ("NOT", "AND"):
                negated ^= self._tokens.popleft()[0] == "NOT"
                continue
            if clause := self._bracket(depth) if kind == "(" else self._words(only_one=negated):
                clauses.append(("-" if negated else "+") + clause)
            negated = False
        if clauses and all(clause[0] == "-" for clause in clauses):
            clauses.insert(0, f"+{EVERYTHING}")  # Lucene can only exclude from something
            self.clauses += 1
        return f"({' '.join(clauses)})" if clauses else None

    def _bracket(self, depth: int) -> str | None:
        self._tokens.popleft()
        return self.alternatives(depth + 1)

    def _words(self, *, only_one: bool) -> str | None:
        """The next word or phrase or, if they make a name that has codes, the next few words."""
        *longer, single = _runs(self._tokens)
        run = next((run for run in longer if not only_one and " ".join(run) in self._codes), single)
        written = " ".join(f"+{self._phrase(self._tokens.popleft()[1])}" for _ in run)
        codes = self._codes.get(" ".join(run), ())
        self.clauses += len(codes)
        return _any_of([f"({written})", *map(_coded, codes)])

    def _phrase(self, text: str) -> str | None:
        escaped = [re.sub(r'["\\]', " ", spelling) for spelling in self._spellings(text)]
        self.clauses += _FIELDS * len(escaped)
        return _any_of(f'"{spelling}"' for spelling in escaped)


def _coded(code: str) -> str:
    return f"search_text:{code}"


def _any_of(clauses: Iterable[str]) -> str | None:
    joined = " OR ".join(clauses)
    return f"({joined})" if joined else None
