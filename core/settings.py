"""A workspace's settings, read from its `newsloom.toml`. docs/settings.md describes each one."""

import os
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from newsloom.core.briefings import Briefing
from newsloom.core.bursts import AlertSettings, BurstSettings
from newsloom.core.errors import SettingsError
from newsloom.core.keywords import KeywordSettings
from newsloom.core.section import Positive, Section
from newsloom.core.selection import Topic

FILE_NAME = "newsloom.toml"


class DatabaseSettings(Section, frozen=True):
    idle_minutes: Annotated[float, msgspec.Meta(gt=0)] = 10
    heap_mb: Positive | None = None
    page_cache_mb: Positive | None = None
    maven_mirror: str | None = None


class IngestSettings(Section, frozen=True):
    workers: Positive | None = None
    conda_channel: str = "conda-forge"


class FeedSettings(Section, frozen=True):
    allow_private: bool = False
    full_text: bool = True
    silent_days: Positive = 7
    per_host: Positive = 4
    timeout_seconds: Annotated[float, msgspec.Meta(gt=0)] = 20


class WatchSettings(Section, frozen=True):
    poll: str = "15m"
    report: str | None = None
    retention_days: Positive | None = None


class Settings(Section, frozen=True):
    timezone: str = "UTC"
    source_timezones: dict[str, str] = msgspec.field(default_factory=dict)
    join_languages: bool = True
    aliases: dict[str, list[str]] = msgspec.field(default_factory=dict)
    topics: dict[str, str | Topic] = msgspec.field(default_factory=dict)
    groups: dict[str, list[str]] = msgspec.field(default_factory=dict)
    briefings: dict[str, Briefing] = msgspec.field(default_factory=dict)
    database: DatabaseSettings = DatabaseSettings()
    ingest: IngestSettings = IngestSettings()
    feeds: FeedSettings = FeedSettings()
    watch: WatchSettings = WatchSettings()
    bursts: BurstSettings = BurstSettings()
    alerts: AlertSettings = AlertSettings()
    keywords: KeywordSettings = KeywordSettings()

    def __post_init__(self) -> None:
        for name in (self.timezone, *self.source_timezones.values()):
            try:
                ZoneInfo(name)
            except (ZoneInfoNotFoundError, ValueError, OSError):
                raise ValueError(f"{name!r} is not a time zone; use a name such as 'Europe/Paris'") from None

    @property
    def zone(self) -> ZoneInfo:
        """The zone in which calendar days are counted."""
        return ZoneInfo(self.timezone)

    @property
    def oldest_kept(self) -> date | None:
        """The first day of the retention period, if there is one."""
        days, today = self.watch.retention_days, datetime.now(self.zone).date()
        return None if days is None or days >= today.toordinal() else today - timedelta(days=days)

    def topic(self, name: str) -> Topic:
        if name not in self.topics:
            known = (
                f"Choose from {', '.join(self.topics)}"
                if self.topics
                else f"Add it under [topics] in {FILE_NAME}"
            )
            raise SettingsError(f"There is no topic called {name!r}. {known}.")
        topic = self.topics[name]
        return Topic(query=topic) if isinstance(topic, str) else topic


def load_settings(workspace: Path) -> Settings:
    path = workspace / FILE_NAME
    if not path.is_file():
        return Settings()
    try:
        settings = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SettingsError(f"{path}: {error}. Correct that setting or remove it.") from error
    return msgspec.structs.replace(settings, keywords=settings.keywords.beside(workspace))


def create_workspace(workspace: Path) -> None:
    """Make the folder and, unless it has one, a settings file, which also marks it as a workspace."""
    workspace.mkdir(parents=True, exist_ok=True)
    # The file may come to hold a webhook's secret address.
    with (
        suppress(FileExistsError),
        open(workspace / FILE_NAME, "x", encoding="utf-8", opener=_private) as file,
    ):
        file.write("# This workspace's settings. docs/settings.md lists them; each has a default.\n")


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
