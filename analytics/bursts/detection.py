"""Run a rule over the blocks of a stream, each against its own past alone."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from newsloom.analytics.bursts.blocks import WEEK, floor
from newsloom.analytics.bursts.peaks import PaperRule, Peak
from newsloom.analytics.bursts.stream import Stream, View
from newsloom.analytics.bursts.surprise import SurpriseRule
from newsloom.core.bursts import BurstSettings


class Rule(Protocol):
    def peaks(self, start: int) -> Iterator[Peak]: ...


RuleMaker = Callable[[View, int, BurstSettings], Rule]
RULES: dict[str, RuleMaker] = {"surprise": SurpriseRule, "paper": PaperRule}


@dataclass(frozen=True, slots=True)
class PeakingBlock:
    view: View
    start: int
    peaks: list[Peak]
    """The highest first."""


def history_seconds(seconds: int, settings: BurstSettings) -> int:
    """How far before a block's week its history begins: whole weeks, which hold the paper's window too."""
    return max(settings.history_weeks, -(-(settings.window + 1) * seconds // WEEK)) * WEEK


def peaking_blocks(
    stream: Stream, since: int, seconds: int, settings: BurstSettings
) -> Iterator[PeakingBlock]:
    """The blocks from `since` on in which some entity peaks."""
    starts = {floor(time, seconds) for time in stream.times[stream.at(since) :].tolist()}
    for view, of_week in weekly_views(stream, starts, history_seconds(seconds, settings)):
        rule = RULES[settings.rule](view, seconds, settings)
        for start in of_week:
            if peaks := highest_first(rule.peaks(start)):
                yield PeakingBlock(view, start, peaks)


def weekly_views(stream: Stream, starts: Iterable[int], history: int) -> Iterator[tuple[View, list[int]]]:
    """The starts of blocks by calendar week, with each week's view."""
    for week, of_week in groupby(sorted(starts), key=lambda start: floor(start, WEEK)):
        yield View.of(stream, week - history, week, week + WEEK), list(of_week)


def highest_first(peaks: Iterable[Peak]) -> list[Peak]:
    return sorted(peaks, key=lambda peak: (-peak.score, peak.entity))
