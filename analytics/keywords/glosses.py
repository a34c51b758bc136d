"""Chinese news gives a foreign name's own spelling once, in brackets: 凯尔德比（Kelderby）.

That mends a name which the segmenter cut up, in all the articles that are read together, and translates it.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rapidfuzz.distance import Indel

from newsloom.analytics.conventions import GLOSS
from newsloom.analytics.keywords.press import CLASSES, OTHER, Name, Text
from newsloom.language.chinese.words import is_transcription
from newsloom.language.simplified import simplified_text
from newsloom.language.transliteration import consonants

_GLOSSED = re.compile(r"([\u3400-\u9fff·]{2,16})" + GLOSS.pattern)
_LONGEST_KIND = 4
"""Characters that may follow the sounds, and say what it is: 河, 航运公司."""
_LEAST_LIKENESS = 0.65


def glossed_names(texts: Iterable[Text]) -> dict[str, Name]:
    """Each Chinese name that has a gloss, with the entity that the gloss names."""
    found: dict[str, Name] = {}
    for text in texts:
        document = text.document
        for match in _GLOSSED.finditer(simplified_text(document.text)):
            inside = range(*document.tokens[:, 0].searchsorted(match.span(2)))
            mentions = (name for name in text.names if name.first in inside)
            gloss = next(mentions, Name(0, 0, match[2], "organisation"))
            for form in _forms(match[1], match[2]):
                found.setdefault(form, gloss)
    return found


def _forms(before: str, gloss: str) -> list[str]:
    """The characters that sound most like the gloss, with what follows them and without."""
    sounds = {consonants(gloss), *map(consonants, gloss.split())} - {""}
    phonetic = [char == "·" or is_transcription(char) for char in before]
    options = [
        (Indel.normalized_similarity(consonants(before[start:end]), sound), end - start, start)
        for end in range(max(len(before) - _LONGEST_KIND, 2), len(before) + 1)
        for start in range(end - 1)
        if all(phonetic[start:end]) and (end == len(before) or not phonetic[end])
        for sound in sounds
    ]
    likeness, length, start = max(options, default=(0.0, 0, 0))
    if likeness < _LEAST_LIKENESS:
        return []
    name = before[start : start + length]
    return [before[start:], name, name.rpartition("·")[2] or name]


def with_names(text: Text, names: Mapping[str, Name]) -> Text:
    """Wherever a form fills whole tokens and cuts no longer name, it mentions the entity of its gloss."""
    forms = sorted((form for form in names if len(form) > 1), key=len, reverse=True)
    if not forms:
        return text
    document, classes, found = text.document, list(text.classes), list(text.names)
    firsts = {start: token for token, start in enumerate(document.tokens[:, 0].tolist())}
    stops = {end: token + 1 for token, end in enumerate(document.tokens[:, 1].tolist())}
    for match in re.finditer("|".join(forms), simplified_text(document.text)):
        first, stop = firsts.get(match.start()), stops.get(match.end())
        if first is None or stop is None or set(classes[first:stop]) == {OTHER}:
            continue
        met = [name for name in found if name.first < stop and first < name.stop]
        if all(first <= name.first and name.stop <= stop for name in met):
            found = [name for name in found if name not in met]
            found.append(names[match[0]]._replace(first=first, stop=stop))
            classes[first:stop] = CLASSES["PROPN"] * (stop - first)
    return replace(text, classes="".join(classes), names=sorted(found))
