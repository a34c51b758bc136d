from newsloom.analytics.identity import Found, Identity, Stored, identify


def ids(*groups, stored=(), taken=()):
    return identify("e", [Found(group[0], group) for group in groups], stored, taken)


def test_a_new_id_comes_from_the_earliest_member():
    assert ids("ab") == ids("acd") != ids("bc")


def test_merged_groups_keep_all_their_ids():
    stored = [Stored("small", ["older"], list("ab")), Stored("large", [], list("cde"))]
    assert ids("abcde", stored=stored) == [Identity("large", ["older", "small"])]


def test_after_a_split_the_founder_does_not_take_the_id_again():
    (founded,) = ids("abcde")
    smaller, larger = ids("ab", "cde", stored=[Stored(founded.id, [], list("abcde"))], taken={founded.id})
    assert larger.id == founded.id != smaller.id


def test_a_group_that_comes_apart_again_gets_its_own_id_back():
    (own,) = ids("ab")
    stored = [Stored("large", [own.id], list("abcde"))]
    assert ids("ab", "cde", stored=stored, taken={"large", own.id}) == [own, Identity("large")]
