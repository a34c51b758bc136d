"""Merging the names that only other articles can explain: "Trump", "Senator Donald Trump", "DONALD TRUMP"."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import Changes, begin_change, mark_done
from newsloom.cypher.graph import Graph, Transaction
from newsloom.language.spelling import alias_table, fold, initials, surname

_DOMINANT = 0.7
"""The share of a short name's possible meanings that one must have to be taken for it."""
_FAR_COMMONER = 3
_NATIONS = frozenset(["us", "uk", "british"])
"""As in "U.S. Senate", which is the "Senate" unless another nation has one too."""

Pair = tuple[str, str]


class Name(NamedTuple):
    text: str
    type: str
    articles: int


def update_entities(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    with progress.task("Merging names"):
        (row,) = graph.read("entities/names")
        names = [Name(*name) for name in row["names"]]
        merged = merge_names(names, alias_table(settings.aliases), row["abbreviations"])
        stored = dict(row["links"])
        links = [[name, merged.get(name)] for name in merged | stored if merged.get(name) != stored.get(name)]

        def store(transaction: Transaction) -> None:
            begin_change(transaction)
            transaction.run("entities/store", links=links, unwritten=row["unwritten"])
            mark_done(transaction, "entities", changes.revision)

        with graph.lock("findings"):
            graph.transaction(store)


def unwritten_surname(graph: Graph, usual: str) -> str | None:
    """The surname of this entity, if no article has written it alone yet but one would mean it by that."""
    if not (last := surname(usual)):
        return None
    (row,) = graph.read("entities/names")
    names, links = [Name(*name) for name in row["names"]], dict(row["links"])
    if last in links.values() or any(name.text == last for name in names):
        return None
    kept = [name for name in names if name.text not in links]
    return last if (last, usual) in _merge_surnames([Name(last, "person", 0)], kept) else None


def merge_names(
    names: Iterable[Name], aliases: Mapping[str, str], abbreviations: Iterable[Pair] = ()
) -> dict[str, str]:
    """Each variant, with the name that it is the same as.

    `abbreviations` are the (abbreviation, full name) pairs that some article has used as one.
    """
    merged, spellings = _merge_spellings(names, aliases)
    free = [name for folded, name in spellings.items() if folded not in aliases]
    merged |= dict(_merge_long_names(free, spellings))
    kept = [name for name in spellings.values() if name.text not in merged]
    merged |= dict(_merge_surnames(free, kept))
    merged |= dict(_merge_abbreviations(free, kept, abbreviations))
    for variant in merged:
        while merged[variant] in merged:
            merged[variant] = merged[merged[variant]]
    return merged


def _merge_spellings(
    names: Iterable[Name], aliases: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, Name]]:
    """The merges, and for each folded name its usual spelling, with the articles of them all."""
    groups: defaultdict[str, list[Name]] = defaultdict(list)
    for name in names:
        folded = fold(name.text)
        groups[fold(aliases[folded]) if folded in aliases else folded].append(name)
    merged: dict[str, str] = {}
    spellings = {folded: group[0] for folded, group in groups.items()}
    for folded, group in groups.items():
        if len(group) > 1 or folded in aliases:
            usual = max(group, key=lambda name: (name.articles, name.text))
            text = aliases.get(folded, usual.text)
            merged |= {name.text: text for name in group if name.text != text}
            spellings[folded] = Name(text, usual.type, sum(name.articles for name in group))
    return merged, spellings


def _merge_long_names(free: list[Name], spellings: Mapping[str, Name]) -> Iterator[Pair]:
    """A name with something added or turned round, where the plain name is far commoner."""
    known = {name.text: name for name in spellings.values()}
    for name in free:
        if forms := _plainer_forms(name, spellings):
            written = filter(None, map(known.get, map(" ".join, forms)))
            if plainer := [plain for plain in written if plain.type == name.type]:
                best = max(plainer, key=lambda plain: plain.articles)
                if best.articles >= _FAR_COMMONER * name.articles:
                    yield name.text, best.text


def _plainer_forms(name: Name, folded: Collection[str]) -> list[list[str]]:
    words = name.text.split()
    if len(words) < 2:
        return []
    if name.type != "person":
        if fold(words[0]) not in _NATIONS:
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


def _merge_abbreviations(free: list[Name], kept: list[Name], abbreviations: Iterable[Pair]) -> Iterator[Pair]:
    shorts = {name.text for name in free if name.type != "person"}
    fulls = {name.text: name for name in kept if name.type != "person"}
    meanings: defaultdict[str, list[Name]] = defaultdict(list)
    for short, written_out in abbreviations:
        if short in shorts and written_out in fulls and short in initials(written_out):
            meanings[short].append(fulls[written_out])
    for short, names in meanings.items():
        if full := _dominant(names):
            yield short, full.text


def _dominant(meanings: list[Name]) -> Name | None:
    """One article's "John Smith" does not explain another's "Smith": it takes two to make a name known."""
    best = max(meanings, key=lambda name: name.articles)
    share = best.articles / sum(name.articles for name in meanings)
    return best if best.articles > 1 and share >= _DOMINANT else None
