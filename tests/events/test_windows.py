from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.events.windows import MOST_ARTICLES, Window, periods_that_see, stale_windows

DAYS = st.integers(2800, 2900)
VOLUMES = st.dictionaries(DAYS, st.integers(0, MOST_ARTICLES))


def cut(articles):
    return [window for period in periods_that_see(range(2800, 2901)) for window in period.parts(articles)]


@given(st.dates())
def test_exactly_the_periods_that_contain_a_day_see_it(day):
    seeing = periods_that_see([day.toordinal()])
    near = [Window(start) for start in range(seeing[0].start - 28, seeing[-1].start + 29, 28)]
    assert seeing == [w for w in near if w.start - 14 <= day.toordinal() < w.start + 28 + 7]
    assert all(date.min <= window.first <= day <= window.last for window in seeing)


@given(VOLUMES)
def test_cores_tile_the_calendar_and_see_few_enough_articles(articles):
    windows = cut(articles)
    days = [day for window in windows for day in window.core]
    assert days == list(range(days[0], days[-1] + 1))
    assert all(w.length == 1 or sum(articles.get(day, 0) for day in w.seen) <= MOST_ARTICLES for w in windows)


@given(VOLUMES, VOLUMES)
def test_a_window_is_redone_unless_it_was_there_and_sees_no_change(before, changes):
    lengths = {day: window.length for window in cut(before) for day in window.core}
    after = before | changes
    untouched = {window for window in cut(before) if changes.keys().isdisjoint(window.seen)}
    assert stale_windows(set(changes), after, lengths) == [w for w in cut(after) if w not in untouched]
