"""The live forecasts: made from the last day with articles, kept, and scored when their windows close."""

import hashlib
from dataclasses import asdict
from datetime import date
from typing import Any

from newsloom.analytics.forecasts.forecasting import NoHistoryError, history_as_of, issue, read_evidence
from newsloom.analytics.forecasts.history import History
from newsloom.analytics.forecasts.listing import last_day
from newsloom.analytics.forecasts.mining import match_patterns
from newsloom.analytics.forecasts.replay import Season
from newsloom.analytics.forecasts.representations import Embedder
from newsloom.analytics.forecasts.rules import Rule
from newsloom.analytics.forecasts.scores import live_score
from newsloom.analytics.forecasts.statements import rule_text
from newsloom.core.forecasts import Score
from newsloom.core.progress import Progress
from newsloom.core.settings import Settings
from newsloom.cypher.changes import Changes, mark_done
from newsloom.cypher.graph import Graph, Transaction


def update_forecasts(graph: Graph, changes: Changes, settings: Settings, progress: Progress) -> None:
    origin = last_day(graph, settings.zone)
    graph.write("forecasts/forget_stale_months")
    findings = _findings(graph, origin, progress, changes.rebuild)

    def publish(transaction: Transaction) -> None:
        transaction.run("forecasts/withdraw", origin=origin)
        transaction.run("forecasts/store_rules", rules=findings["rules"])
        transaction.run("forecasts/store", forecasts=findings["forecasts"])
        transaction.run("forecasts/settle", origin=origin, changed=changes.days)
        transaction.run("forecasts/sweep")
        scores = {"backtest": findings["backtest"], "live": live_score(transaction.run("forecasts/outcomes"))}
        cards = [_scorecard(kind, score) for kind, score in scores.items() if score]
        transaction.run("forecasts/store_outlook", origin=origin, outlook=findings["outlook"], cards=cards)
        mark_done(transaction, "forecasts", changes.revision)

    with graph.lock("findings"):
        graph.transaction(publish)


def _findings(graph: Graph, origin: date | None, progress: Progress, rebuild: bool) -> dict[str, Any]:
    try:
        history = history_as_of(graph, origin or date.min, progress, rebuild)
    except NoHistoryError as reason:
        # Articles may have been removed, and earlier forecasts still want their outcomes.
        match_patterns(graph, progress)
        outlook = {"status": "none", "notice": str(reason)}
        return {"outlook": outlook, "rules": [], "forecasts": [], "backtest": None}
    issued = issue(history, Embedder("one-hot", graph), progress)
    rules = {rule: _rule_row(history, issued.season, rule) for rule in issued.season.rules}
    evidence = read_evidence(graph, issued.statements)
    return {
        "outlook": {"status": issued.status, "notice": issued.notice},
        "rules": list(rules.values()),
        "forecasts": [
            {
                "properties": asdict(statement.forecast) | {"rank": rank, "evidence": None},
                "evidence": [article["key"] for article in evidence[rank]],
                "rule": rules[statement.rule]["id"] if statement.rule else None,
            }
            for rank, statement in enumerate(issued.statements)
        ],
        "backtest": issued.backtest,
    }


def _rule_row(history: History, season: Season, rule: Rule) -> dict[str, Any]:
    steps = [
        [history.patterns[season.catalogue[place]].id for place in itemset]
        for itemset in (*rule.antecedent, (rule.consequent,))
    ]
    return {
        "id": "r" + hashlib.sha256(str(steps).encode()).hexdigest()[:12],
        "text": rule_text(history, season, rule),
        "support": round(rule.support, 4),
        "confidence": round(rule.confidence, 4),
        "interest": round(rule.interest, 4),
        "antecedent": steps[:-1],
        "consequent": steps[-1][0],
    }


def _scorecard(kind: str, score: Score) -> dict[str, Any]:
    return {
        "kind": kind,
        "count": score.count,
        "first": score.first,
        "last": score.last,
        "brier": score.brier,
        "base_brier": score.over_base_rate.reference_brier,
        "skill": score.over_base_rate.value,
        "skill_low": score.over_base_rate.low,
        "skill_high": score.over_base_rate.high,
        "calibration_error": score.calibration_error,
        "bin_probabilities": [bin.probability for bin in score.reliability],
        "bin_frequencies": [bin.frequency for bin in score.reliability],
        "bin_counts": [bin.count for bin in score.reliability],
    }
