"""Keywords, comparisons of two groups' wording, and their settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from newsloom.core.events import Event
from newsloom.core.section import Section

TOP = 15
"""Keywords for each language or group, unless more are asked for."""
TOP_PER_ARTICLE = 10


class KeywordSettings(Section, frozen=True):
    dictionaries: tuple[str, ...] = ()

    def beside(self, workspace: Path) -> Self:
        """With each relative path taken from the workspace, wherever the command was started."""
        return type(self)(tuple(str(workspace / Path(name).expanduser()) for name in self.dictionaries))


@dataclass(frozen=True, slots=True)
class Keyword:
    keyword: str
    """As the articles most often write it."""
    lang: str
    score: float
    """1 for the best of its language."""
    translations: list[str]
    """How the articles in other languages word it."""
    one_sided: bool
    """There are articles in other languages, and they say nothing like it."""


@dataclass(frozen=True, slots=True)
class ArticleKeywords:
    article: str
    keywords: list[str]


@dataclass(frozen=True, slots=True)
class Contrast:
    """A word that one group uses in more of its articles than the other does."""

    keyword: str
    lang: str
    score: float
    """How many standard errors apart the two groups are, allowing for their sizes."""
    share: float
    other_share: float
    translations: list[str]


@dataclass(frozen=True, slots=True)
class Side:
    """One of two groups that are compared."""

    group: str
    articles: int
    keywords: list[Contrast]
    events: list[Event]
    """Those that the other group did not cover, the most important first."""
