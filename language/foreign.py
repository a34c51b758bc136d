"""The type of a name that stands in another language's text, such as "Elon Musk" in a Chinese article."""

from collections.abc import Iterable

from newsloom.language.general import Language
from newsloom.language.mentions import EntityType
from newsloom.language.models import load
from newsloom.language.recognition import TYPES


def guess_types(names: Iterable[str], channel: str) -> dict[str, EntityType | None]:
    """The multilingual model reads each name alone: it knows no Chinese or Vietnamese to take a hint from."""
    from spacy.tokens import Doc

    distinct = sorted(set(names))
    if not distinct:
        return {}
    nlp = load(Language.model, channel, "ner")
    docs = nlp.pipe((Doc(nlp.vocab, words=[",", *name.split(), ","]) for name in distinct), batch_size=256)
    return {
        name: TYPES.get(max(doc.ents, key=len).label_) if doc.ents else None
        for name, doc in zip(distinct, docs, strict=True)
    }
