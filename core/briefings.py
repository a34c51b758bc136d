"""Briefings, and their settings."""

from newsloom.core.section import Section


class Briefing(Section, frozen=True):
    topics: tuple[str, ...]
