"""Numbers, dates and excerpts as a reader would write them."""

import re
from datetime import date
from functools import cache
from unicodedata import east_asian_width


def number(value: int) -> str:
    return f"{value:,}"


def counted(value: int, noun: str, plural: str = "") -> str:
    return f"{value:,} {noun if value == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Never rounds some to none, or most to all."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def day(value: date | None) -> str:
    return f"{value.day} {value:%b} {value.year}" if value else "Undated"


def span(first: date, last: date) -> str:
    if first == last:
        return day(first)
    if first.year != last.year:
        return f"{day(first)} – {day(last)}"
    if first.month != last.month:
        return f"{first.day} {first:%b} – {day(last)}"
    return f"{first.day}–{day(last)}"


@cache
def language_name(lang: str, reader: str = "en") -> str:
    """What a language is called in the reader's, or else its code."""
    from babel import Locale, localedata

    return str(Locale(reader if localedata.exists(reader) else "en").languages.get(lang, lang))


def heading_of(name: str) -> str:
    """A key of the settings, such as `oil_spills`. Capitals of the user's own are left alone."""
    words = name.replace("_", " ")
    return words.capitalize() if words.islower() else words


def columns(text: str) -> int:
    """The width of a text, where a Chinese character counts as two letters."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def shorten(text: str, width: int) -> str:
    """One line of at most `width` columns."""
    line = " ".join(text.split())
    if _fitting(line, width) == line:
        return line
    return _fitting(line, width - 1).rstrip(" ,;:.–—-，、") + "…"


def two_lines(text: str, width: int) -> list[str]:
    line = " ".join(text.split())
    first = _fitting(line, width)
    if line[len(first) :].startswith(tuple("，、。：；！？”）》")):  # No Chinese line starts with one.
        first = first[:-1]
    return [first] if first == line else [first, shorten(line[len(first) :], width)]


def _fitting(line: str, width: int) -> str:
    """As much of its start as fits, ending between words where the language has spaces."""
    cut = line[:width]
    while not cut.isascii() and (excess := columns(cut) - width) > 0:
        cut = cut[: -max(excess // 2, 1)]
    if cut == line:
        return line
    words = line[: len(cut) + 1].rpartition(" ")[0]
    return words if len(words) > 0.6 * len(cut) else cut


def markdown(text: str) -> str:
    """One line that Markdown shows as it is."""
    line = re.sub(r"([\\`*_\[\]<>&#|~$!])", r"\\\1", " ".join(text.split()))
    # At the start of a list item or a quotation, these would open a list or draw a rule.
    return re.sub(r"^(?=[-+=])|^(\d+)(?=[.)](?: |$))", r"\1\\", line)
