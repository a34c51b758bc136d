"""Exports of Nexis Uni (DOCX or TXT) and of the older LexisNexis (TXT or HTML)."""

import re
from collections.abc import Iterator

from newsloom.core.errors import InputError
from newsloom.ingest.clean import one_line, plain_text
from newsloom.ingest.files.documents import text_record, unwrapped
from newsloom.ingest.files.file import File, Item, Record
from newsloom.ingest.files.office import word_paragraphs
from newsloom.ingest.pages import decode_page

_UNI_END = re.compile(r"^[^\S\n]*End of Document[^\S\n]*$", re.M)
_CLASSIC_START = re.compile(
    r"^[^\S\n]*(?:\d+ (?:of|de|van) \d+ DOCUMENT\w*|Do[ck]ument \d+ (?:von|de) \d+)[^\S\n]*$", re.M
)

# The day alone: a weekday and an edition follow it, and then perhaps a time.
_DAY = re.compile(
    r"(?:[^\W\d]+,? )??([^\W\d]+\.? \d\d?, \d{4}|(?<!\d)\d\d?\.? (?:de )?[^\W\d]+\.? (?:de )?\d{4})\b"
)
_TIME = re.compile(r"\d\d?:\d\d(?: [AP]M)?(?: [A-Z]{2,4}\b)?")
_LABEL = re.compile(r"([A-Z][A-Za-z -]{2,30}): ?(.*)", re.S)
_UNI_TAIL = re.compile(r"(Classification|Graphic|Notes|Correction|Load-Date:.*)")

# A closed list, since a transcript's "SMITH:" looks just like a label.
_CLASSIC_LABELS = frozenset(
    "BYLINE SECTION LENGTH DATELINE HIGHLIGHT HEADLINE LOAD-DATE LANGUAGE PUBLICATION-TYPE DOCUMENT-TYPE "
    "JOURNAL-CODE GRAPHIC URL SUBJECT PERSON COMPANY ORGANIZATION INDUSTRY TICKER GEOGRAPHIC COUNTRY "
    "STATE CITY TYPE SERIES SOURCE NOTES GUESTS CORRECTION CORRECTION-DATE DISTRIBUTION "
    "AUTEUR RUBRIQUE LONGUEUR ENCART ORIGINE-DEPECHE SUJET SOCIETE PERSONNE ORGANISATION SYMBOLE-BOURSIER "
    "SECTEUR-ACTIVITE LOCALISATION-GEO DATE-CHARGEMENT LANGUE TYPE-PUBLICATION GRAPHIQUE CODE-REVUE "
    "AUTOR RUBRIK LÄNGE UPDATE SPRACHE GRAFIK PUBLIKATIONSTYP ZEITUNGS-CODE".split()
)
_RENAMED = {
    "AUTEUR": "BYLINE",
    "AUTOR": "BYLINE",
    "RUBRIQUE": "SECTION",
    "RUBRIK": "SECTION",
    "SPRACHE": "LANGUAGE",
    "SOURCE": "CREDIT",
}
_CLASSIC_LAST_LABELS = frozenset({"LOAD-DATE", "DATE-CHARGEMENT", "LANGUAGE", "LANGUE", "SPRACHE"})


def read(file: File) -> Iterator[Item]:
    """A Word document that is no export is one article."""
    text = _text(file)
    if _UNI_END.search(text):
        parse, documents = _uni, _UNI_END.split(text)
    elif _CLASSIC_START.search(text):
        parse, documents = _classic, _CLASSIC_START.split(text)[1:]
    elif file.options.format:
        raise InputError("no 'End of Document' or '1 of 9 DOCUMENTS' was found; give another --format")
    else:
        yield text_record(text)
        return
    for number, document in enumerate(filter(str.strip, documents), 1):
        try:
            yield Record(number, parse(document))
        except InputError as error:
            yield file.reject(number, error)


def _text(file: File) -> str:
    if file.head().startswith(b"PK"):
        return "\n\n".join(word_paragraphs(file))
    if not file.head_text().lstrip().startswith("<"):
        return "\n".join(file.text().splitlines())
    # The HTML has a DIV for each block of the text export.
    blocks = re.split(r"(?i)(?=<div\b)", decode_page(file.content(), file.options.encoding))
    return "\n\n".join(plain_text(f"<p>{block}") for block in blocks)


def _uni(document: str) -> dict[str, str]:
    """Title, source, date, copyright, labels, "Body", the text, and more labels."""
    head, body = [*re.split(r"(?m)^\s*Body\s*$", document, maxsplit=1), ""][:2]
    lines = [line for line in map(one_line, head.split("\n")) if line]
    # From the end, because the first article follows a cover page that may hold anything.
    dated = [index for index, line in enumerate(lines) if index >= 2 and _DAY.match(line)]
    if not dated:
        raise InputError("no title, source and date line were found above 'Body'; export it again")
    at = dated[-1]
    paragraphs = [line for line in map(one_line, unwrapped(body).split("\n")) if line]
    end = next((index for index, line in enumerate(paragraphs) if _UNI_TAIL.fullmatch(line)), len(paragraphs))
    labels = (_LABEL.fullmatch(line) for line in (*lines[at + 1 :], *paragraphs[end:]))
    return {label[1].lower(): label[2] for label in labels if label} | {
        "title": lines[at - 2],
        "source": lines[at - 1],
        "published": _published(lines[at]),
        "text": "\n".join(paragraphs[:end]),
        "end matter": "\n".join(line for line in paragraphs[end:] if not _LABEL.fullmatch(line)),
    }


def _classic(document: str) -> dict[str, str]:
    """Blocks between blank lines: source, date, title, labels, the text, more labels, copyright."""
    blocks = [block.strip() for block in re.split(r"\n\s*\n", document) if block.strip()]
    at = next((index for index, block in enumerate(blocks[:5]) if _DAY.search(one_line(block))), None)
    if at is None:
        raise InputError("no date line was found under its source; export it again")
    values: dict[str, str] = {}
    prose: list[str] = []
    ended = False
    for block in blocks[at + 1 :]:
        label, colon, value = block.partition(":")
        if colon and label in _CLASSIC_LABELS:
            values[_RENAMED.get(label, label).lower()] = one_line(value)
            ended = ended or label in _CLASSIC_LAST_LABELS
        elif not values and not prose:
            values["headline"] = block
        elif not ended and not (block is blocks[-1] and block.startswith("Copyright")):
            prose.append(block)
    return values | {
        "source": one_line(blocks[at - 1]) if at else "",
        "published": _published(one_line(blocks[at])),
        "text": unwrapped("\n\n".join(prose)),
    }


def _published(line: str) -> str:
    day, time = _DAY.search(line), _TIME.search(line)
    return f"{day[1] if day else line} {time[0] if time else ''}"
