"""Merges, splits and titles, made again on groups that detection has changed since."""

from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from newsloom.analytics.events.assembly import Member
from newsloom.analytics.events.corrected import Edit, correct
from newsloom.analytics.events.placement import Placement


def corrected(detected, *edits, copies=None, words=None):
    """Each letter is an article, and spaces separate the groups."""
    groups = [
        [Member(key, key, date(2025, 1, 1), None, (copies or {}).get(key), Placement()) for key in group]
        for group in detected.split()
    ]
    members = sorted((member for group in groups for member in group), key=lambda member: member.key)
    events = correct(members, groups, edits, lambda keys: [(words or {}).get(k, k).split() for k in keys])
    return {"".join(member.key for member in event.members): event.title for event in events}


def merge(*parts):
    return Edit("merge-events", list(map(list, parts)))


def split(leaving, staying):
    return Edit("split-event", [list(leaving), list(staying)])


def rename(part, title):
    return Edit("rename-event", [list(part)], title)


def test_a_merge_takes_along_the_articles_that_joined_later():
    assert corrected("abwxyz cdv ef", merge("ab", "cd")).keys() == {"abcdvwxyz", "ef"}


def test_an_article_that_strays_does_not_chain_another_event():
    assert corrected("ab cd ewxyz", merge("ab", "cde")).keys() == {"abcde", "wxyz"}


def test_one_article_moves_with_its_copy_and_without_its_event():
    assert corrected("ab cdef", merge("ab", "c"), copies={"f": "c"}).keys() == {"abcf", "de"}


def test_after_a_split_a_newcomer_joins_the_side_that_it_resembles():
    words = dict.fromkeys("abx", "tanker oil bay") | dict.fromkeys("cdy", "fishing ban bay")
    assert corrected("abcdxy", split("cd", "ab"), words=words).keys() == {"abx", "cdy"}


def test_an_article_that_was_split_off_may_join_another_event():
    assert corrected("abc", split("c", "ab")).keys() == {"ab"}
    assert corrected("ab cxy", split("c", "ab")).keys() == {"ab", "cxy"}


def test_a_title_goes_with_most_of_its_articles_and_the_later_wins():
    assert corrected("abx cde", rename("bcd", "Old"), rename("cde", "New")) == {"abx": None, "cde": "New"}


def test_edits_whose_articles_are_gone_change_nothing():
    assert corrected("ab cd", merge("ab", "xy"), split("z", "cd"), rename("xy", "Gone")) == corrected("ab cd")


@given(st.lists(st.integers(0, 3), min_size=10, max_size=10), st.data())
def test_the_last_edit_always_holds(labels, data):
    keys = "abcdefghij"
    detected = " ".join("".join(k for k, at in zip(keys, labels, strict=True) if at == n) for n in range(4))

    def parts():
        order, size = data.draw(st.permutations(keys)), data.draw(st.integers(2, 4))
        return order[:size], order[size : size + 3]

    earlier = [data.draw(st.sampled_from([merge, split]))(*parts()) for _ in range(3)]
    one, other = parts()
    assert any(set(event) >= {*one, *other} for event in corrected(detected, *earlier, merge(one, other)))
    (left,) = [event for event in corrected(detected, *earlier, split(one, other)) if one[0] in event]
    assert set(left) >= set(one) and set(left).isdisjoint(other)
