from datetime import date

from newsloom.analytics.events.assembly import Coverage, Member
from newsloom.analytics.events.identity import Identity, StoredEvent, identify
from newsloom.analytics.events.placement import Placement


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
