"""From the spans that a model found to every mention of each entity, within one article.

As in the entity-burst paper, a surname stands for a full name given earlier, and abbreviations are expanded.
Names that only other articles can explain are merged later, by `analytics.entities`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from newsloom.language.general import Language
from newsloom.language.mentions import EntityType, Mention, Passage, Span
from newsloom.language.recognition import is_headline_case
from newsloom.language.sentences import paragraph_numbers
from newsloom.language.spans import POSSESSIVES, tidy
from newsloom.language.spelling import fold, initials, is_acronym, surname

Forms = dict[tuple[str, ...], tuple[str, EntityType]]
"""The words of each way in which the article writes a name, with that name and its type."""


def resolve(
    passage: Passage, spans: Sequence[Span], language: Language, aliases: Mapping[str, str]
) -> list[Mention]:
    """Every mention in the passage, in order. `aliases` maps folded names to the user's own."""
    mentions = language.link_names(passage, spans)
    if mentions is None:
        mentions = _link_capitalised_names(passage, spans, language)
    return _one_spelling([replace(m, name=aliases.get(fold(m.name), m.name)) for m in mentions])


def _link_capitalised_names(passage: Passage, spans: Sequence[Span], language: Language) -> list[Mention]:
    headlines = _headline_tokens(passage)
    found = [mention for span in spans if (mention := tidy(passage, span, language, headlines))]
    forms = _forms(passage, [m for m in found if m.first not in headlines], language)
    mentions = _occurrences(passage, forms, spans, headlines, language)
    # The model misreads headlines, so it is believed there only about what the body does not explain.
    taken = {index for mention in mentions for index in range(mention.first, mention.stop)}
    mentions += [m for m in found if m.first in headlines and taken.isdisjoint(range(m.first, m.stop))]
    mentions.sort(key=lambda mention: mention.first)
    return _expand_abbreviations(_expand_surnames(passage, mentions), language)


def _headline_tokens(passage: Passage) -> set[int]:
    terms = passage.document.terms
    return {
        index
        for first, stop in pairwise(passage.document.sentence_bounds.tolist())
        if is_headline_case(passage.words[first:stop], terms[first:stop])
        for index in range(first, stop)
    }


def _forms(passage: Passage, found: Sequence[Mention], language: Language) -> Forms:
    forms: Forms = {}
    for mention in found:
        words = tuple(passage.words[mention.first : mention.stop])
        # The model's usual slip is to take a person for a firm.
        if words not in forms or (forms[words][1], mention.type) == ("organisation", "person"):
            forms[words] = mention.name, mention.type
    with_article = {m.name for m in found if passage.words[m.first - 1].lower() in language.determiners}
    for words, (name, _) in list(forms.items()):
        if _is_called_by_surname(words, forms, with_article):
            forms[words] = name, "person"
    for words in [words for words in forms if _is_possession(words, forms, language)]:
        del forms[words]
    for name, kind in list(forms.values()):
        if kind == "person" and (last := surname(name)):
            if (last,) not in forms or forms[(last,)][1] == "organisation":
                forms[(last,)] = last, kind
        elif kind != "person" and name not in language.known_names:
            for short in initials(name):
                if len(short) > 2:
                    forms.setdefault((short,), (short, kind))
    return forms


def _is_called_by_surname(words: tuple[str, ...], forms: Forms, with_article: set[str]) -> bool:
    """People go by their last name for short; firms go by their first, and teams and bodies take "the"."""
    if len(words) != 2 or words[1:] not in forms:
        return False
    (name, kind), (short, short_kind) = forms[words], forms[words[1:]]
    if short_kind == "person":
        return name not in with_article
    is_plain = all(word.isalpha() and word.istitle() for word in words) and words[:1] not in forms
    return kind == short_kind == "organisation" and is_plain and with_article.isdisjoint([name, short])


def _is_possession(words: tuple[str, ...], forms: Forms, language: Language) -> bool:
    """Tells "Trump's White House", which is two names, from "St. Mary's Hospital"."""
    cut = next((index for index, word in enumerate(words) if word in POSSESSIVES), 0)
    return cut > 0 and (words[:cut] in forms or " ".join(words[:cut]) in language.known_names)


def _occurrences(
    passage: Passage, forms: Forms, spans: Sequence[Span], headlines: set[int], language: Language
) -> list[Mention]:
    """Each place where one of the forms, or a name that everyone knows, is written; the longest wins."""
    words = passage.words
    openings: defaultdict[str, list[tuple[str, ...]]] = defaultdict(list)
    for form in sorted(forms, key=len, reverse=True):
        for opening in {form[0], form[0].upper()}:
            openings[opening].append(form)
    # "Nobel Peace Prize" mentions no Mr Nobel.
    inside_other = {
        index
        for span in spans
        if span.type is None and span.stop - span.first > 1 and span.first not in headlines
        for index in range(span.first, span.stop)
    }
    sentence_starts = set(passage.document.sentence_bounds.tolist())
    mentions: list[Mention] = []
    position = 0
    for index, word in enumerate(words):
        if index < position or (word not in openings and word not in language.known_names):
            continue
        for form, (name, kind) in _candidates(word, openings, forms, index in headlines, language):
            stop = index + len(form)
            written = tuple(words[index:stop])
            if (
                (written == form or written == tuple(map(str.upper, form)))
                and not (len(form) == 1 and index in inside_other and word not in language.known_names)
                and sentence_starts.isdisjoint(range(index + 1, stop))
            ):
                mentions.append(Mention(index, stop, name, kind))
                position = stop
                break
    return mentions


def _candidates(
    word: str,
    openings: Mapping[str, list[tuple[str, ...]]],
    forms: Forms,
    in_headline: bool,
    language: Language,
) -> Iterator[tuple[tuple[str, ...], tuple[str, EntityType]]]:
    for form in openings.get(word, ()):
        yield form, forms[form]
    # In a headline, "WHO" and "Fed" may be the ordinary words.
    if word in language.known_names and not (in_headline and word.isalpha()):
        yield (word,), (word, language.known_names[word][1])


def _expand_surnames(passage: Passage, mentions: list[Mention]) -> list[Mention]:
    """Give a lone surname or first name the full name that the article means by it."""
    starts = passage.document.tokens[[mention.first for mention in mentions], 0]
    paragraphs = paragraph_numbers(passage.document.text, starts).tolist()
    first_meant: dict[str, str] = {}
    last_meant: dict[str, tuple[str, int]] = {}
    resolved = list(mentions)
    # The title comes last: it leans on names that the body introduces.
    for index in sorted(range(len(mentions)), key=lambda i: paragraphs[i] == 0):
        mention, paragraph = mentions[index], paragraphs[index]
        if mention.type == "person" and (last := surname(mention.name)):
            for part in (last, mention.name.split()[0]):
                first_meant.setdefault(part, mention.name)
                last_meant[part] = mention.name, paragraph
        elif " " not in mention.name:
            # "Trump", used before "Ivanka Trump" is, goes on meaning someone else.
            name = first_meant.setdefault(mention.name, mention.name)
            if name != mention.name and (mention.type != "place" or surname(name) == mention.name):
                latest, where = last_meant[mention.name]
                resolved[index] = replace(mention, name=latest if where == paragraph else name, type="person")
    return resolved


def _expand_abbreviations(mentions: list[Mention], language: Language) -> list[Mention]:
    spelt_out: dict[str, Mention] = {}
    for mention in mentions:
        if mention.type != "person":
            for short in initials(mention.name):
                spelt_out.setdefault(short, mention)
    # "World Health Organization (WHO)" outranks a chance match of initials, and our own list.
    defined = {
        after.name: before
        for before, after in pairwise(mentions)
        if after.first == before.stop + 1 and after.name.replace(".", "") in initials(before.name)
    }

    def expand(mention: Mention) -> Mention:
        full = defined.get(mention.name)
        if full is None and is_acronym(mention.name) and mention.name not in language.known_names:
            full = spelt_out.get(mention.name.replace(".", ""))
        full = full or mention
        name, kind = language.known_names.get(full.name, (full.name, full.type))
        return replace(mention, name=name, type=kind)

    return [expand(mention) for mention in mentions]


def _one_spelling(mentions: list[Mention]) -> list[Mention]:
    """Give the mentions of one name its commonest spelling and type in the article."""
    groups: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in mentions:
        groups[fold(mention.name)].append(mention)
    agreed: list[Mention] = []
    for group in groups.values():
        name = Counter(mention.name for mention in reversed(group)).most_common(1)[0][0]
        kind = Counter(mention.type for mention in group).most_common(1)[0][0]
        agreed.extend(Mention(mention.first, mention.stop, name, kind) for mention in group)
    return sorted(agreed, key=lambda mention: mention.first)
