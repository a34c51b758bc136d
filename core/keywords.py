"""Keywords, and their settings."""

from newsloom.core.section import Section


class KeywordSettings(Section, frozen=True):
    dictionaries: tuple[str, ...] = ()
