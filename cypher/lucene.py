"""A user's search, as a Lucene query in which their words can only be words."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable

from newsloom.core.errors import InputError

MOST_WORDS = 100
DEEPEST = 10
_TOKEN = re.compile(r'["“”„]([^"“”„]*)["“”]|([()])|([^\s()"“”„]+)')
_OPERATORS = ("AND", "OR", "NOT")

Spellings = Callable[[str], Iterable[str]]
Token = tuple[str, str]
"""Its kind (an operator, a bracket or "text"), and its text."""


def possessives(text: str) -> list[str]:
    """The index keeps "Trump's" whole, and someone who looks for Trump wants it too."""
    return [text, f"{text}'s", f"{text}’s"] if text[-1].isascii() and text[-1].isalpha() else [text]


def to_lucene(query: str, spellings: Spellings = possessives) -> str | None:
    """None for a query without a letter or digit, which matches nothing."""
    tokens = _tokens(unicodedata.normalize("NFC", query))
    if sum(kind == "text" for kind, _ in tokens) > MOST_WORDS:
        raise InputError(f"A search can have at most {MOST_WORDS} words and phrases. Shorten it.")
    return _Parser(tokens, spellings).alternatives(0)


def _tokens(query: str) -> list[Token]:
    """A bracket or quotation mark without its partner is punctuation, which the index ignores."""
    tokens: list[Token | None] = []
    opened: list[int] = []
    for phrase, bracket, word in _TOKEN.findall(query):
        if bracket == "(":
            opened.append(len(tokens))
            tokens.append(None)
        elif bracket and opened:
            tokens[opened.pop()] = ("(", "")
            tokens.append((")", ""))
        elif word in _OPERATORS:
            tokens.append((word, ""))
        elif any(map(str.isalnum, text := phrase or word)):
            tokens.append(("text", text.strip()))
    return [token for token in tokens if token]


class _Parser:
    """NOT binds tightest, then AND, then OR. An operator with nothing to join is ignored."""

    def __init__(self, tokens: list[Token], spellings: Spellings) -> None:
        self._tokens = deque(tokens)
        self._spellings = spellings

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
        while self._tokens and self._tokens[0][0] not in ("OR", ")"):
            kind, text = self._tokens.popleft()
            if kind == "NOT":
                negated = not negated
            elif kind != "AND":
                if clause := self.alternatives(depth + 1) if kind == "(" else self._phrase(text):
                    clauses.append(("-" if negated else "+") + clause)
                negated = False
        if clauses and all(clause[0] == "-" for clause in clauses):
            clauses.insert(0, "+*:*")  # Lucene can only exclude from something
        return f"({' '.join(clauses)})" if clauses else None

    def _phrase(self, text: str) -> str | None:
        escaped = (re.sub(r'["\\]', " ", spelling) for spelling in dict.fromkeys(self._spellings(text)))
        return _any_of(f'"{spelling}"' for spelling in escaped)


def _any_of(clauses: Iterable[str]) -> str | None:
    joined = " OR ".join(clauses)
    return f"({joined})" if joined else None
