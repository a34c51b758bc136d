"""The type of a name that stands in another language's text, such as "Elon Musk" in a Chinese article."""

from collections.abc import Iterable

from newsloom.language.entity_model import Reading, read_names
from newsloom.language.general import Language
from newsloom.language.mentions import EntityType


def guess_types(names: Iterable[str], channel: str) -> dict[str, EntityType | None]:
    """The multilingual model reads each name alone: it knows no Chinese or Vietnamese to take a hint from."""
    distinct = sorted(set(names))
    found = read_names(Language.model, channel, [Reading.whole([",", *n.split(), ","]) for n in distinct])
    return {
        name: max(spans, key=lambda span: span.stop - span.first).type if spans else None
        for name, spans in zip(distinct, found, strict=True)
    }
