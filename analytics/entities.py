"""Merging the names that only other articles can explain: "Trump", "Senator Donald Trump", "DONALD TRUMP"."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from newsloom.core.errors import InputError
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import Changes, begin_change, mark_done
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.spelling import alias_table, fold, initials, is_acronym, surname

_DOMINANT = 0.7
"""The share of a short name's possible meanings that one must have to be taken for it."""
_FAR_COMMONER = 3
_NATIONS = frozenset(["us", "uk", "british"])
"""As in "U.S. Senate", which is the "Senate" unless another nation has one too."""

Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    type: str
    articles: int


def update_entities(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    with progress.task("Merging names"):
        (row,) = graph.read("entities/names")

        def attested(pairs: list[Pair]) -> set[Pair]:
            (found,) = graph.read("entities/attested", pairs=[list(pair) for pair in pairs])
            return {(short, full) for short, full in found["pairs"]}

        merged = merge_names([Name(*name) for name in row["names"]], alias_table(settings.aliases), attested)
        stored = dict(row["links"])
        links = [[name, merged.get(name)] for name in merged | stored if merged.get(name) != stored.get(name)]

        def store(transaction: Transaction) -> None:
            begin_change(transaction)
            transaction.run("entities/store", links=links)
            mark_done(transaction, "entities", changes.revision)

        with graph.lock("findings"):
            graph.transaction(store)


def family_of(graph: Graph, typed: str) -> tuple[str, list[str]]:
    """The stored spelling of a name, and all the names of its entity, the usual one first."""
    (row,) = graph.read("entities/names")
    names, links = [Name(*name) for name in row["names"]], dict(row["links"])
    commonest = sorted(names, key=lambda name: (-name.articles, name.text))
    known = list(dict.fromkeys([*(name.text for name in commonest), *links.values()]))
    spelt = [name for name in known if fold(name) == fold(typed)]
    if not spelt:
        near = [name for name in known if fold(typed) in fold(name)][:3] or get_close_matches(typed, known)
        hint = f"Did you mean {' or '.join(map(repr, near))}?" if near else "Check its spelling."
        raise InputError(f"No article names {typed!r}. {hint}")
    stored = typed if typed in spelt else spelt[0]
    usual = links.get(stored, stored)
    variants = [name for name in known if links.get(name) == usual]
    # No article may have written the surname alone yet, but one will.
    if (last := surname(usual)) and last not in known:
        free = [Name(last, "person", 0)]
        kept = [name for name in names if name.text not in links]
        variants += [short for short, full in _merge_surnames(free, kept) if full == usual]
    return stored, [usual, *variants]


def merge_names(
    names: Iterable[Name], aliases: Mapping[str, str], attested: Callable[[list[Pair]], Collection[Pair]]
) -> dict[str, str]:
    """Each variant, with the name that it is the same as.

    `attested` says which (abbreviation, full name) pairs some article has used as one.
    """
    merged, spellings = _merge_spellings(names, aliases)
    free = [name for name in spellings if fold(name.text) not in aliases]
    merged |= dict(_merge_long_names(free, spellings))
    kept = [name for name in spellings if name.text not in merged]
    merged |= dict(_merge_surnames(free, kept))
    merged |= dict(_merge_abbreviations(free, kept, attested))
    for variant in merged:
        while merged[variant] in merged:
            merged[variant] = merged[merged[variant]]
    return merged


def _merge_spellings(names: Iterable[Name], aliases: Mapping[str, str]) -> tuple[dict[str, str], list[Name]]:
    groups: defaultdict[str, list[Name]] = defaultdict(list)
    for name in names:
        folded = fold(name.text)
        groups[fold(aliases[folded]) if folded in aliases else folded].append(name)
    merged: dict[str, str] = {}
    spellings: list[Name] = []
    for folded, group in groups.items():
        usual = max(group, key=lambda name: (name.articles, name.text))
        text = aliases.get(folded, usual.text)
        merged |= {name.text: text for name in group if name.text != text}
        spellings.append(Name(text, usual.type, sum(name.articles for name in group)))
    return merged, spellings


def _merge_long_names(free: list[Name], all_names: list[Name]) -> Iterator[Pair]:
    """A name with something added or turned round, where the plain name is far commoner."""
    known = {(name.text, name.type): name for name in all_names}
    folded = {fold(name.text) for name in all_names}
    for name in free:
        plainer = [known.get((" ".join(words), name.type)) for words in _plainer_forms(name, folded)]
        best = max(filter(None, plainer), key=lambda plain: plain.articles, default=None)
        if best and best.articles >= _FAR_COMMONER * name.articles:
            yield name.text, best.text


def _plainer_forms(name: Name, folded: Collection[str]) -> list[list[str]]:
    words = name.text.split()
    if name.type != "person":
        if len(words) < 2 or fold(words[0]) not in _NATIONS:
            return []
        owners = sum(nation + fold(" ".join(words[1:])) in folded for nation in _NATIONS)
        return [words[1:]] if owners == 1 else []
    # "Jr." and the initials of "George H.W. Bush" are there to tell relatives apart.
    if surname(name.text) != words[-1] or any(word.count(".") > 1 for word in words):
        return []
    return [words[::-1]] if len(words) == 2 else [words[-2:], words[:2], [words[0], words[-1]]]


def _merge_surnames(free: list[Name], kept: list[Name]) -> Iterator[Pair]:
    """A lone word may also be a first name, or short for a firm: each of those competes for it."""
    meanings: defaultdict[str, list[Name]] = defaultdict(list)
    for name in kept:
        if last := surname(name.text):
            for word in {name.text.split()[0], last} if name.type == "person" else {name.text.split()[0]}:
                meanings[word].append(name)
    for name in free:
        full = _dominant(meanings[name.text]) if name.type == "person" and name.text in meanings else None
        if full and full.type == "person":
            yield name.text, full.text


def _merge_abbreviations(
    free: list[Name], kept: list[Name], attested: Callable[[list[Pair]], Collection[Pair]]
) -> Iterator[Pair]:
    shorts = {name.text for name in free if name.type != "person" and is_acronym(name.text)}
    candidates = [
        (short, name)
        for name in kept
        if name.type != "person"
        for short in initials(name.text)
        if short in shorts
    ]
    used = attested([(short, name.text) for short, name in candidates])
    meanings: defaultdict[str, list[Name]] = defaultdict(list)
    for short, name in candidates:
        if (short, name.text) in used:
            meanings[short].append(name)
    for short, names in meanings.items():
        if full := _dominant(names):
            yield short, full.text


def _dominant(meanings: list[Name]) -> Name | None:
    """One article's "John Smith" does not explain another's "Smith": it takes two to make a name known."""
    best = max(meanings, key=lambda name: name.articles)
    share = best.articles / sum(name.articles for name in meanings)
    return best if best.articles > 1 and share >= _DOMINANT else None
