"""Cutting a large update of events into transactions."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.events import publishing
from newsloom.analytics.identity import Stored

GROUPINGS = st.dictionaries(st.sampled_from("abcdefghijklmnop"), st.sampled_from("123456789"))


def groups(event_of):
    return {id: [key for key in event_of if event_of[key] == id] for id in sorted(set(event_of.values()))}


def cut(old, new, size):
    events = [{"properties": {"id": id}, "keys": keys} for id, keys in new.items()]
    with patch.object(publishing, "ARTICLES_AT_ONCE", size):
        return publishing.portions(events, [Stored(id, [], keys) for id, keys in old.items()])


@given(GROUPINGS, GROUPINGS, st.integers(1, 6))
def test_no_article_is_in_two_events_after_any_portion(before, after, size):
    graph, wanted = groups(before), groups(after)
    for portion in cut(graph, wanted, size):
        graph |= {event["properties"]["id"]: event["keys"] for event in portion.events}
        for id in portion.gone:
            del graph[id]
        keys = [key for members in graph.values() for key in members]
        assert len(keys) == len(set(keys))
    assert graph == wanted


def test_unrelated_events_are_cut_by_size_and_nothing_is_one_portion():
    events = {str(number): [f"{number}a", f"{number}b"] for number in range(5)}
    assert [len(portion.events) for portion in cut({}, events, 4)] == [2, 2, 1]
    assert [len(portion.gone) for portion in cut(events, {}, 4)] == [2, 2, 1]
    assert cut({}, {}, 4) == [publishing.Portion()]
