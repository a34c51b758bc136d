"""The original articles in order of publication, with the entities that each names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsloom.analytics.entities import Name, merge_names
from newsloom.analytics.sentences import outlet_key
from newsloom.analytics.vectors import Floats, Indices, sparse
from newsloom.cypher.graph import Row
from newsloom.language.spelling import fold, surname


@dataclass(frozen=True)
class Stream:
    """Names and sources are numbered in alphabetical order, so ties fall alike whatever period was read."""

    keys: list[str]
    times: Indices
    sources: Indices
    backlog: NDArray[np.bool_]
    """Whether the article is older than the subscription to its feed."""
    source_names: list[str]
    names: list[str]
    outlet_names: list[list[int]]
    """For each source, the names that mean it."""
    identities: list[str]
    """The distinct names without case, punctuation or alias."""
    identity: Indices
    """Of each name."""
    aliases: Mapping[str, str]
    rows: Indices
    """This and the rest have an entry for each name in each article."""
    mentioned: Indices
    counts: Floats
    degrees: Floats
    is_person: NDArray[np.bool_]

    @classmethod
    def of(cls, articles: Sequence[Row], aliases: Mapping[str, str]) -> Self:
        """Take the rows of cypher/bursts/stream.cypher. An outlet's mentions of itself are left out."""
        articles = sorted(articles, key=lambda article: (article["time"], article["key"]))

        def column(name: str, kind: type) -> NDArray[np.generic]:
            return np.fromiter(chain.from_iterable(article[name] for article in articles), dtype=kind)

        source_names, sources = _numbered([article["source"] for article in articles])
        names, mentioned = _numbered([name for article in articles for name in article["names"]])
        identities, identity = _numbered([fold(aliases.get(fold(name), name)) for name in names])
        _, outlets = _numbered([outlet_key(name) for name in (*names, *source_names)])
        named, publishing = outlets[: len(names)], outlets[len(names) :]
        rows = np.repeat(np.arange(len(articles)), [len(article["names"]) for article in articles])
        kept = np.lexsort((mentioned, rows))
        kept = kept[(named[mentioned] != publishing[sources[rows]])[kept]]
        return cls(
            keys=[article["key"] for article in articles],
            times=np.array([article["time"] for article in articles], dtype=np.int64),
            sources=sources,
            backlog=np.array([article["backlog"] for article in articles], dtype=bool),
            source_names=source_names,
            names=names,
            outlet_names=[np.flatnonzero(named == outlet).tolist() for outlet in publishing],
            identities=identities,
            identity=identity,
            aliases=aliases,
            rows=rows[kept],
            mentioned=mentioned[kept],
            counts=column("counts", float)[kept].astype(float),
            degrees=column("degrees", float)[kept].astype(float),
            is_person=column("people", bool)[kept].astype(bool),
        )

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {identity: number for number, identity in enumerate(self.identities)}

    @cached_property
    def families(self) -> Indices:
        """For each name, a number that those with the same surname share."""
        return _numbered([fold(surname(name) or name) for name in self.names])[1]

    def outlets(self, first: int, stop: int) -> set[int]:
        """The names of the sources of the articles first to stop - 1."""
        return {name for source in np.unique(self.sources[first:stop]) for name in self.outlet_names[source]}

    def people(self, first: int, stop: int) -> Indices:
        """The name of each person in each of the articles first to stop - 1."""
        part = self.mentions(first, stop)
        return self.mentioned[part][self.is_person[part]]

    def at(self, time: int) -> int:
        """The number of the first article from this time on."""
        return int(self.times.searchsorted(time))

    def mentions(self, first: int, stop: int) -> slice:
        """The mentions in articles first to stop - 1."""
        return slice(*self.rows.searchsorted([first, stop]))


@dataclass(frozen=True)
class View:
    """A week and its history, with names merged as they could have been when the week began.

    SAME_AS is derived from all stored articles, later ones included, so the detector cannot use it.
    """

    stream: Stream
    first: int
    stop: int
    person: Indices
    """For each identity, the one that it stands for where it names a person."""

    @classmethod
    def of(cls, stream: Stream, history_start: int, week_start: int, week_end: int) -> Self:
        first, now, stop = map(stream.at, (history_start, week_start, week_end))
        names = _namesakes(stream, stream.people(first, now), stream.people(now, stop))
        person = np.arange(len(stream.identities))
        for pair in merge_names(names, stream.aliases).items():
            variant, name = (stream.numbers.get(fold(text)) for text in pair)
            if variant is not None and name is not None and variant != name:
                person[variant] = name
        return cls(stream, first, stop, person)

    def entities(self, mentions: slice) -> Indices:
        identities = self.stream.identity[self.stream.mentioned[mentions]]
        return np.where(self.stream.is_person[mentions], self.person[identities], identities)

    @cached_property
    def degrees(self) -> csr_array:
        """Articles, from `first`, x entities: what each adds to the entity's weighted degree."""
        part = self.stream.mentions(self.first, self.stop)
        rows, entities = self.stream.rows[part] - self.first, self.entities(part)
        shape = (self.stop - self.first, len(self.stream.identities))
        return sparse(self.stream.degrees[part], rows, entities, shape)

    @property
    def times(self) -> Indices:
        return self.stream.times[self.first : self.stop]

    def at(self, time: int) -> int:
        return int(self.times.searchsorted(time))


def _namesakes(stream: Stream, known: Indices, current: Indices) -> list[Name]:
    """The known people whose merging can matter: their family is in the news, and under several names."""
    sizes = np.bincount(stream.families[np.union1d(known, current)])
    active = np.unique(stream.families[current])
    people, articles = np.unique(
        known[np.isin(stream.families[known], active[sizes[active] > 1])], return_counts=True
    )
    names = [
        Name(stream.names[n], "person", count)
        for n, count in zip(people.tolist(), articles.tolist(), strict=True)
    ]
    # A surname may be written on its own for the first time this week.
    surnames = {surname(name.text) for name in names if name.articles > 1}
    return names + [Name(last, "person", 0) for last in surnames if last]


def _numbered(texts: list[str]) -> tuple[list[str], Indices]:
    distinct = sorted(set(texts))
    numbers = {text: number for number, text in enumerate(distinct)}
    return distinct, np.fromiter(map(numbers.__getitem__, texts), dtype=np.int64, count=len(texts))
