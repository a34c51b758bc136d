"""`newsloom forecast`."""

from typing import TYPE_CHECKING, Any, get_args

import click

from newsloom.cli.opening import pass_workspace
from newsloom.cli.options import listing_options, refuse_beside, row_limit, topic_option
from newsloom.cli.output import print_json, print_table
from newsloom.cli.terminal import say
from newsloom.core.forecasts import Backtest, Outlook, Representation, Score, Skill, TrackRecord

if TYPE_CHECKING:
    from newsloom.workspace import Workspace

_OPTIONS = {
    "a list of forecasts": {"as_of", "limit", "since", "until", "topic"},
    "--backtest": {"backtest", "as_of", "representation"},
    "--track-record": {"track_record"},
    "--similar": {"similar", "as_of", "limit", "representation"},
}
"""The parameters that go with each mode."""


@click.command()
@click.option("--as-of", metavar="DAY", help="Use only the articles up to this day.  [default: the last]")
@click.option("--backtest", is_flag=True, help="Replay the history, and score its forecasts.")
@click.option("--track-record", is_flag=True, help="Score the live forecasts whose windows have closed.")
@click.option("--similar", metavar="PATTERN", help="List the neighbours of a pattern: its id or its words.")
@click.option(
    "--representation",
    type=click.Choice(get_args(Representation)),
    help="How patterns are compared.  [default: node2vec for --similar, one-hot for --backtest]",
)
@listing_options
@topic_option
@pass_workspace
def forecast(
    workspace: "Workspace",
    /,
    backtest: bool,
    track_record: bool,
    similar: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """List what is likely to be in the news in the next three days, the most surprising first.

    Example: newsloom forecast --as-of 2025-03-14 --limit 10
    """
    options = {name: value for name, value in given.items() if value is not None}
    modes = {"backtest": backtest, "track_record": track_record, "similar": similar is not None}
    _check([name for name, is_chosen in modes.items() if is_chosen], options)
    forecasts = workspace.forecasts
    listing: dict[str, Any] = options | {"limit": row_limit(given["limit"], as_json)}
    if backtest:
        _print_backtest(forecasts.backtest(**options), as_json)
    elif track_record:
        _print_track_record(forecasts.track_record(), as_json)
    elif similar is None:
        _print_outlook(forecasts.list(**listing), as_json)
    elif as_json:
        print_json(forecasts.similar(similar, **listing))
    else:
        found = forecasts.similar(similar, **listing)
        print_table(
            ["id", "similarity", "pattern"], [[n.id, n.similarity, n.wording] for n in found], empty="None."
        )


def _check(modes: list[str], options: dict[str, Any]) -> None:
    mode = f"--{modes[0].replace('_', '-')}" if modes else "a list of forecasts"
    refuse_beside(mode, {*modes, *options} - _OPTIONS[mode])


def _print_outlook(outlook: Outlook, as_json: bool) -> None:
    if as_json:
        print_json(outlook)
    elif outlook or not outlook.notice:
        print_table(
            ["start", "end", "probability", "base rate", "in the news", "why"],
            [
                [f.start, f.end, f"{f.probability:.0%}", f"{f.base_rate:.0%}", f.wording, f.rule]
                for f in outlook
            ],
            empty="No forecasts.",
        )
    if outlook.notice:
        say(outlook.notice)


def _print_backtest(backtest: Backtest, as_json: bool) -> None:
    if as_json:
        print_json(backtest)
    elif backtest.score:
        _print_score(backtest.score, backtest.rules_add)
    if backtest.notice:
        say(backtest.notice)


def _print_track_record(record: TrackRecord, as_json: bool) -> None:
    if as_json:
        print_json(record)
    elif record.score:
        _print_score(record.score, None)
    if not record.score:
        say("No live forecast has closed yet. Each is scored once articles from after its window are stored.")


def _print_score(score: Score, rules_add: Skill | None) -> None:
    click.echo(f"{score.count:,} forecasts, made from {score.first} to {score.last}.")
    click.echo(f"Brier score {score.brier:.4f}, calibration error {score.calibration_error:.4f}.")
    references = {
        "each pattern's base rate": score.over_base_rate,
        "its recency-weighted rate": score.over_recent_rate,
        "the same model without rules": rules_add,
    }
    for reference, skill in references.items():
        if skill:
            interval = "" if skill.low is None else f" (95%: {skill.low:.3f} to {skill.high:.3f})"
            click.echo(f"Skill over {reference}: {skill.value:.3f}{interval}.")
    click.echo()
    rows = [[f"{bin.probability:.0%}", f"{bin.frequency:.0%}", bin.count] for bin in score.reliability]
    print_table(["forecast", "came true", "forecasts"], rows, empty="")
