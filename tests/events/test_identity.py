from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.events.assembly import Coverage, Member
from newsloom.analytics.events.identity import Identity, StoredEvent, identify
from newsloom.analytics.events.placement import Placement
from newsloom.analytics.events.windows import Window, windows_that_see


def event(keys):
    return Coverage([Member(key, f"digest {key}", date(2025, 1, 1), None, None, Placement()) for key in keys])


def test_a_new_id_comes_from_the_earliest_article():
    assert identify([event("ab")], [], set()) == identify([event("acd")], [], set())


def test_merged_events_keep_all_their_ids():
    stored = [StoredEvent("small", ["older"], list("ab")), StoredEvent("large", [], list("cde"))]
    assert identify([event("abcde")], stored, set()) == [Identity("large", ["older", "small"])]


def test_after_a_split_the_founder_does_not_take_the_id_again():
    (founded,) = identify([event("abcde")], [], set())
    stored = [StoredEvent(founded.id, [], list("abcde"))]
    smaller, larger = identify([event("ab"), event("cde")], stored, {founded.id})
    assert larger.id == founded.id != smaller.id


@given(st.dates())
def test_exactly_the_windows_that_contain_a_day_see_it(day):
    seeing = windows_that_see([day])
    near = [Window(number) for number in range(seeing[0].number - 1, seeing[-1].number + 2)]
    spans = {window: range(window.core.start - 14, window.core.stop + 7) for window in near}
    assert seeing == [window for window in near if day.toordinal() in spans[window]]
    assert all(window.first <= day <= window.last for window in seeing)


def test_an_event_that_comes_apart_from_another_gets_its_id_back():
    large, small = identify([event("abc"), event("de")], [], set())
    stored = [StoredEvent(large.id, [small.id], list("abcde"))]
    assert identify([event("abc"), event("de")], stored, {large.id, small.id}) == [large, small]
