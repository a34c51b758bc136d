"""Made-up news: a routine of small items, and stories to break into it."""

import random
from datetime import timedelta

from support import write_jsonl

SOURCES = ["Harbour Times", "Upland Post", "Civic Wire", "Evening Lantern"]
_PLACES = ["Paris", "Berlin", "Madrid", "London", "Vienna", "Dublin", "Rome", "Warsaw", "Prague", "Athens"]
_THINGS = (
    "budget library market bridge school museum harvest railway clinic garden theatre factory tunnel "
    "stadium airport orchard harbour bakery archive canal academy vineyard observatory festival"
)
_QUAKE = ("Earthquake", "Lisbon", "Maria Santos", "rescue teams")
_STRIKE = ("Walkout", "Oslo", "Henrik Larsen", "dock workers")
STORIES = {"quake": _QUAKE, "strike": _STRIKE}


def _filler(chance):
    return " ".join(
        "The {} is near the {} and the {}.".format(*chance.sample(_THINGS.split(), 3)) for _ in range(4)
    )


def routine(until, days=15):
    """Four items on each of so many days before a moment."""
    chance = random.Random(1)
    return [
        {
            "id": f"routine-{day}-{number}",
            "published": (until - timedelta(days=day, hours=number)).isoformat(),
            "title": f"A new {chance.choice(_THINGS.split())} opens in {place}",
            "text": f"Officials in {place} met on the matter. {_filler(chance)}",
            "source": source,
        }
        for day in range(1, days + 1)
        for number, (source, place) in enumerate(zip(SOURCES, chance.sample(_PLACES, 4), strict=True))
    ]


def story(name, moment, numbers=range(6), suffix=""):
    """Reports a minute apart, from all of the sources."""
    what, place, person, people = STORIES[name]
    return [
        {
            "id": f"{name}-{number}",
            "published": (moment + timedelta(minutes=number)).isoformat(),
            "title": f"{what} brings the centre of {place} to a halt{suffix}",
            "text": f"Mayor {person} praised the {people} in {place} after the {what.lower()}. "
            + _filler(random.Random(f"{name}{number}")),
            "source": SOURCES[number % 4],
            "url": f"https://news.example/{name}/{number}",
        }
        for number in numbers
    ]


def add(workspace, records):
    """Ingest and analyse, and return the bursts."""
    workspace.ingest(write_jsonl(workspace.path / f"{records[0]['id']}.jsonl", records))
    workspace.analyze(["bursts"])
    return workspace.bursts()
