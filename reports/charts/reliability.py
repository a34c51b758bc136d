"""How often things happened, against how likely they were said to be."""

from math import sqrt

from markupsafe import Markup

from newsloom.reports.charts.vega import NARROW, Item, Layer, draw, scaled, value_axis
from newsloom.reports.forecasts import Scorecard
from newsloom.reports.wording import counted, percent


def reliability_chart(card: Scorecard) -> Markup:
    most = max(card.bin_counts, default=1)
    bins = [
        Item(
            {"said": said, "happened": happened, "size": 30 + 300 * sqrt(total / most)},
            f"{counted(total, 'forecast')} of about {percent(said)}: {percent(happened)} came true",
        )
        for said, happened, total in zip(
            card.bin_probabilities, card.bin_frequencies, card.bin_counts, strict=True
        )
    ]
    at = {"x": scaled("x", "said"), "y": scaled("y", "happened")}
    diagonal = {"x": {"value": 0}, "y": {"signal": "height"}, "x2": {"signal": "width"}, "y2": {"value": 0}}
    shares = {"format": ".0%", "tickCount": 5}
    return draw(
        "Reliability: the share that came true, against the probability given",
        [
            Layer("ideal", "rule", [Item({})], diagonal),
            Layer("curve", "line", bins, at),
            Layer("summit", "symbol", bins, at | {"size": {"field": "size"}}),
        ],
        (NARROW, NARROW - 10),
        {"left": 58, "right": 16, "top": 12, "bottom": 46},
        scales=[
            {"name": "x", "domain": [0, 1], "range": "width"},
            {"name": "y", "domain": [0, 1], "range": "height"},
        ],
        axes=[
            value_axis(**shares, title="Came true", titleX=-46),
            value_axis(
                **shares,
                scale="x",
                orient="bottom",
                labelOffset=0,
                labelPadding=18,
                title="Probability given",
                titleY=40,
            ),
        ],
    )
