"""Names that are known without a model: countries, and the short forms that no article spells out."""

import csv
from functools import cache
from importlib.resources import files
from typing import cast

from newsloom.language.mentions import EntityType

Names = dict[str, tuple[str, EntityType]]
"""Each way to write a name, with that name and its type."""

_NOT_COUNTRIES = frozenset(["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"])


def country_codes(lang: str) -> dict[str, str]:
    """What the Unicode CLDR calls each country in a language, with its ISO 3166 code."""
    from babel import Locale, localedata

    territories = Locale(lang).territories if localedata.exists(lang) else {}
    return {name: code for code, name in territories.items() if code.isalpha() and code not in _NOT_COUNTRIES}


def countries(lang: str) -> Names:
    return {name: (name, "place") for name in country_codes(lang)}


@cache
def listed_names(file_name: str) -> Names:
    """A table of this package whose rows are a name, its type, and its other forms."""
    lines = files(__package__).joinpath(file_name).read_text(encoding="utf-8").splitlines()
    return {
        form: (name, cast(EntityType, kind))
        for name, kind, *forms in csv.reader(lines, delimiter="\t")
        for form in (name, *forms)
    }
