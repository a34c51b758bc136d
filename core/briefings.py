"""Briefings: their settings, and their editions."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec

from newsloom.core.section import Section


class Briefing(Section, frozen=True):
    topics: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    """Names from the settings' topics, in the order of their sections."""
    title: str | None = None
    schedule: str | None = None
    """When `watch` makes an edition. Without one, it is made only on demand."""
    forecasts: bool = False


@dataclass(frozen=True, slots=True)
class Edition:
    briefing: str
    number: int | None
    """None for a preview."""
    made: datetime
    html: Path
    markdown: Path
    articles: list[str]
    """Their ids, the oldest first."""
    passed_over: int
    """How many matching articles were too old for it, and will be in no edition."""
