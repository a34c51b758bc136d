"""The detectors, on made-up streams."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import betabinom

from newsloom.analytics.bursts.blocks import DAY, MONDAY, WEEK
from newsloom.analytics.bursts.detection import peaking_blocks
from newsloom.analytics.bursts.peaks import difference_scores
from newsloom.analytics.bursts.scores import surprise
from newsloom.analytics.bursts.stream import Stream
from newsloom.analytics.bursts.topmine import segment
from newsloom.core.bursts import BurstSettings

START = MONDAY + 2800 * WEEK
HOUR = 3600
SOURCES = ["Alpha", "Beta", "Gamma", "Delta"]
USUAL = [f"Name{number}" for number in range(40)]


def article(day, names, source, hour=0, backlog=False):
    return {
        "time": START + day * DAY + int(hour * HOUR),
        "source": source,
        "backlog": backlog,
        "names": names,
        "counts": [1] * len(names),
        "people": [True] * len(names),
        "degrees": [2 - 2 / len(names)] * len(names),
    }


def routine(days, volume=lambda day: 12, sources=SOURCES, seed=0):
    chance = random.Random(seed)
    return [
        article(day, chance.sample(USUAL, 3), chance.choice(sources), chance.uniform(0, 23.9))
        for day in range(days)
        for _ in range(volume(day))
    ]


def story(day, name, count=6, sources=SOURCES, **rest):
    return [article(day, [name, "Name0"], sources[i % len(sources)], 9 + i / 4, **rest) for i in range(count)]


def peaks(articles, seconds=DAY, aliases=None, **chosen):
    """Each peak by its day and entity."""
    stream = Stream.of([a | {"key": f"{n:05}"} for n, a in enumerate(articles)], aliases or {})
    return {
        ((block.start - START) // DAY, stream.identities[peak.entity]): peak
        for block in peaking_blocks(stream, 0, seconds, BurstSettings(**chosen))
        for peak in block.peaks
    }


def names(articles, **chosen):
    """What peaks, apart from the routine's names, of which chance raises one now and then."""
    return {name for _, name in peaks(articles, **chosen) if not name.startswith("name")}


def test_a_story_peaks_far_above_what_routine_does_by_chance():
    found = peaks(routine(100) + story(40, "Norvik"))
    assert found.pop((40, "norvik")).score > 6
    by_chance = [peak.score for (day, _), peak in found.items() if day != 40]
    assert len(by_chance) <= 3
    assert max(by_chance, default=0) < 4


def test_a_rare_name_fires_only_the_papers_rule():
    articles = routine(30) + story(20, "Norvik", count=1)
    assert (names(articles, rule="paper"), names(articles)) == ({"norvik"}, set())


def test_a_busy_monday_is_no_burst():
    articles = routine(50, lambda day: {0: 60, 5: 3, 6: 3}.get(day % 7, 12))
    assert not peaks(articles)
    assert sum(day == 42 for day, _ in peaks(articles, rule="paper")) > 10


def test_a_weekly_fixture_stops_being_news():
    articles = routine(63) + [a for day in range(6, 63, 7) for a in story(day, "Sunday League", 8)]
    assert max(day for day, name in peaks(articles) if name == "sundayleague") < 21


def test_one_source_among_several_is_not_enough():
    assert not names(routine(41) + story(40, "Norvik", 12, ["Alpha"]))


def test_a_sole_source_is_enough():
    assert (40, "norvik") in peaks(routine(41, sources=["Alpha"]) + story(40, "Norvik", 8, ["Alpha"]))


def test_new_sources_with_subjects_of_their_own_raise_nothing():
    sport = [a for day in range(40, 50) for a in story(day, "Norvik United", 18, ["Goal", "Kick", "Pitch"])]
    assert not names(routine(50) + sport)


def test_the_backlog_of_new_feeds_raises_nothing_but_new_witnesses_do():
    papers = [f"Local {number}" for number in range(6)]
    assert not names(routine(41) + story(40, "Norvik", 6, papers, backlog=True))
    assert (40, "norvik") in peaks(routine(41) + story(40, "Norvik", 6, papers))


def test_an_outlet_that_names_itself_is_no_news():
    assert not names(
        routine(41, sources=["The Alpha"]) + [article(40, ["Alpha"], "The Alpha") for _ in range(20)]
    )


def test_a_story_that_straddles_midnight_is_found():
    articles = routine(42) + story(40, "Norvik", 2) + story(41, "Norvik", 3, SOURCES[1:])
    assert len(peaks(articles)[41, "norvik"].articles) == 5


def test_spellings_aliases_and_known_surnames_count_together():
    known = [article(day, ["Ada Norvik", "Name1"], "Alpha") for day in (3, 10)]
    forms = ["Ada Norvik", "ADA NORVIK", "Norvik", "The Chief"] * 2
    news = [article(40, [form], SOURCES[i % 4]) for i, form in enumerate(forms)]
    found = peaks(routine(41) + known + news, aliases={"thechief": "Ada Norvik"})
    assert len(found[40, "adanorvik"].articles) == 8


def test_names_that_rise_in_the_same_articles_support_each_other():
    def score(*companions):
        news = [a | article(40, ["Norvik", *companions], a["source"], 23.95) for a in story(40, "", 4)]
        return peaks(routine(41) + news)[40, "norvik"].score

    assert score("Ostrel", "Pallin") > score() + 1


def test_a_peak_is_dated_by_the_article_that_made_it():
    peak = peaks(routine(41) + story(40, "Norvik", 12), HOUR)[40, "norvik"]
    assert 9 * HOUR < peak.detected - START - 40 * DAY < 12 * HOUR


@settings(max_examples=15)
@given(st.integers(0, 1000), st.integers(20 * 24, 30 * 24), st.sampled_from([6 * HOUR, DAY, WEEK]))
def test_later_articles_never_change_or_take_back_a_peak(seed, hours, seconds):
    chance, cut = random.Random(seed), START + hours * HOUR
    articles = routine(32, lambda day: 4, seed=seed)
    for name in ["Norvik", "Ada Norvik", "Norvik", "Ada Norvik"]:
        articles += story(chance.randrange(15, 32), name, chance.randrange(3, 9))
    articles.sort(key=lambda article: article["time"])
    then, now = peaks([a for a in articles if a["time"] < cut], seconds), peaks(articles, seconds)
    assert {key for key, peak in now.items() if peak.detected < cut} <= then.keys() <= now.keys()
    closed = [key for key in then if START + key[0] * DAY + max(seconds, DAY) <= cut]
    assert [then[key].score for key in closed] == [now[key].score for key in closed]


def test_the_papers_rule_compares_first_differences():
    series = np.array(
        [[0, 2, 0, 2, 0, 2, 9], [0, 2, 0, 2, 0, 2, 6], [0, 10, 20, 30, 40, 50, 60]], dtype=float
    )
    assert difference_scores(series, 2) == pytest.approx([6.6 / 3.84**0.5, 0, 0])


def test_surprise_is_near_the_beta_binomial_tail_and_never_infinite():
    scores = surprise(np.array([5, 5000]), np.array([15, 0]), np.array([0.005, 0.005]), np.array([2.0, 2.0]))
    assert scores[0] == pytest.approx(-np.log10(betabinom.sf(4, 20, 2, 398)), abs=0.7)
    assert 308 < scores[1] < np.inf


def test_topmine_joins_only_what_recurs_together():
    runs = [("huge", "oil", "spill"), ("oil", "spill", "spread"), ("oil", "spill"), ("huge", "wave")]
    runs += [(f"filler{number}",) for number in range(40)]
    assert segment(runs)[:4] == [[(0, 1), (1, 3)], [(0, 2), (2, 3)], [(0, 2)], [(0, 1), (1, 2)]]


@given(st.lists(st.lists(st.sampled_from("abcdefgh"), min_size=1, max_size=9).map(tuple), max_size=30))
def test_topmine_partitions_every_run(runs):
    for run, cuts in zip(runs, segment(runs), strict=True):
        assert sum((run[start:stop] for start, stop in cuts), ()) == run
