"""What a briefing is to cover: one of the settings, or the demo's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from newsloom.core.errors import SettingsError
from newsloom.core.selection import Topic
from newsloom.core.settings import FILE_NAME, Settings

_FOLDER_NAME = re.compile(r"\w(?:[\w -]{0,62}\w)?")


@dataclass(frozen=True, slots=True)
class Plan:
    """A briefing of the settings, with its topics looked up."""

    name: str
    title: str | None
    topics: Mapping[str, Topic]
    forecasts: bool


SAMPLE = Plan(
    "sample",
    "The Halvenia briefing",
    {
        "The oil spill": Topic("Orlavik"),
        "Corruption": Topic("Kaldren OR bribery OR bribes"),
        "Flood recovery": Topic("flood OR Wendle"),
    },
    forecasts=False,
)
SAMPLE_SINCE = date(2025, 6, 13)


def plan_of(settings: Settings, name: str | None, forecasts: bool = False) -> Plan:
    """The name can be left out where the settings have one briefing."""
    if not settings.briefings:
        raise SettingsError(
            f'There are no briefings. Add [briefings.NAME] with topics = ["TOPIC"] to {FILE_NAME}.'
        )
    if name is None and len(settings.briefings) == 1:
        (name,) = settings.briefings
    if name is None or name not in settings.briefings:
        problem = "There are several briefings" if name is None else f"There is no briefing called {name!r}"
        raise SettingsError(f"{problem}. Choose from {', '.join(settings.briefings)}.")
    if not _FOLDER_NAME.fullmatch(name):
        raise SettingsError(
            f"The briefing {name!r} cannot name a folder. Use up to 64 letters, digits and dashes."
        )
    briefing = settings.briefings[name]
    topics = {topic: settings.topic(topic) for topic in briefing.topics}
    return Plan(name, briefing.title, topics, forecasts or briefing.forecasts)
