"""A timeline as a document of its own."""

from typing import Literal

from newsloom.core.stories import Timeline
from newsloom.reports.charts.river import river_charts, turning_points
from newsloom.reports.templating import render


def render_timeline(timeline: Timeline, format: Literal["markdown", "html"], fictional: bool = False) -> str:
    """Markdown, or one HTML page that needs no other file and runs no script."""
    if format == "markdown":
        return render("timeline.md", timeline=timeline, fictional=fictional)
    charts, turns = river_charts(timeline), turning_points(timeline)
    return render("timeline.html", timeline=timeline, fictional=fictional, charts=charts, turns=turns)
