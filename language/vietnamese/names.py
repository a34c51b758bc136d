"""From the Vietnamese names in an article to what each is, and whom a short one means."""

from collections.abc import Sequence
from dataclasses import replace

from newsloom.language.foreign import guess_types
from newsloom.language.mentions import Mention, Passage, Span
from newsloom.language.vietnamese.recognition import Recogniser
from newsloom.language.vietnamese.words import is_native, is_native_name, is_word, known_names, standard


def find(passages: Sequence[Passage], channel: str) -> list[list[Span]]:
    """Every mention. What an article says of a name once holds for all of them."""
    found = [[(_written(passage, span), span) for span in _unsigned(passage)] for passage in passages]
    told = [{name: span.type for name, span in named if span.type} for named in found]
    unknown = {
        name for named, types in zip(found, told, strict=True) for name, _ in named if name not in types
    }
    guesses = guess_types((name for name in unknown if not is_native_name(name)), channel)
    # Most of the rest are people who go without their family name: singers, footballers, reporters.
    guesses |= {name: "person" for name in unknown if is_native_name(name) and not is_word(name)}
    return [
        [replace(span, type=types.get(name) or guesses.get(name)) for name, span in named]
        for named, types in zip(found, told, strict=True)
    ]


def link(passage: Passage, spans: Sequence[Span]) -> list[Mention]:
    """A person is called by the end of their name ("ông Trọng"), or if Chinese or Korean by its start."""
    names = [_written(passage, span) for span in spans]
    people = [name for name, span in zip(names, spans, strict=True) if span.type == "person" and " " in name]
    endings: dict[str, str] = {}
    beginnings: dict[str, str] = {}
    for person in people:
        syllables = person.split()
        beginnings.setdefault(syllables[0], person)
        for cut in range(1, len(syllables)):
            endings.setdefault(" ".join(syllables[cut:]), person)
    mentions = []
    for name, span in zip(names, spans, strict=True):
        is_person = span.type == "person"
        if name in known_names() and not is_person:
            mentions.append(Mention(span.first, span.stop, *known_names()[name]))
        elif full := endings.get(name) or (beginnings.get(name) if is_person else None):
            mentions.append(Mention(span.first, span.stop, endings.get(full, full), "person"))
        elif span.type and _is_whole(name):
            mentions.append(Mention(span.first, span.stop, name, span.type))
    return mentions


def _unsigned(passage: Passage) -> list[Span]:
    """The mentions before the byline: one of the last lines, of nothing but the reporters' names."""
    text = passage.document.text
    end = len(text)
    for line in reversed(text.split("\n")[2:][-3:]):
        words = line.partition("(")[0].replace("-", " ").replace(",", " ").split()
        if 2 <= len(words) <= 8 and all(word.isalpha() and word.istitle() for word in words):
            end = text.rindex(line)
    return [span for span in Recogniser(passage).spans() if passage.document.tokens[span.first, 0] < end]


def _written(passage: Passage, span: Span) -> str:
    return standard(passage.document.written(span.first, span.stop))


def _is_whole(name: str) -> bool:
    """One native syllable names thousands of people."""
    return len(name) > 2 and (" " in name or not is_native(name))
