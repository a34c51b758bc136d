"""Run a rule over the blocks of a stream, each against its own past alone."""

from collections.abc import Callable, Iterator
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
    stream: Stream, since: int, seconds: int, settings: BurstSettings, rule: RuleMaker | None = None
) -> Iterator[PeakingBlock]:
    """The blocks from `since` on in which some entity peaks."""
    starts = sorted({floor(time, seconds) for time in stream.times[stream.at(since) :].tolist()})
    for week, of_week in groupby(starts, key=lambda start: floor(start, WEEK)):
        view = View.of(stream, week - history_seconds(seconds, settings), week, week + WEEK)
        detector = (rule or RULES[settings.rule])(view, seconds, settings)
        for start in of_week:
            if peaks := sorted(detector.peaks(start), key=lambda peak: (-peak.score, peak.entity)):
                yield PeakingBlock(view, start, peaks)
