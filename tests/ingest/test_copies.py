import random
from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st
from support import sample_records, values, write_jsonl

from newsloom.analytics.copies import Text, find_originals
from newsloom.language.fingerprint import Fingerprint

LONG = "\n".join(record["text"] for record in sample_records()[:3])
CHINESE = (
    "今天上午，北港新建的跨海大桥正式通车。大桥全长十二公里，历时四年建成，两岸通行时间由两小时缩短到十五分钟。"
    * 2
)
COPIES = "MATCH (copy)-[:COPY_OF]->(original) RETURN copy.id, original.id"


def record(name, day, text=LONG, title="Harbour closed", lang="en"):
    published = (date(2025, 1, 1) + timedelta(days=day)).isoformat()
    return {"id": name, "published": published, "title": title, "text": text, "source": name, "lang": lang}


def link(workspace, path, records):
    workspace.ingest(write_jsonl(path, records))
    workspace.analyze(["copies"])
    return values(workspace, COPIES)


def test_reprints_are_kept_and_linked_to_the_earliest(workspace, tmp_path):
    records = [
        record("wire", 0),
        *(record(f"outlet {n}", 1, title=f"Headline {n}") for n in range(30)),
        record("edited", 1, LONG.replace("said", "stated") + "\nSubscribe today."),
        record("cut", 2, LONG[: len(LONG) * 3 // 4]),
        record("other", 1, sample_records()[100]["text"]),
        record("next year", 365),
        record("zh", 0, CHINESE, "大桥通车", "zh"),
        record("zh copy", 1, CHINESE + "完", "大桥通车", "zh"),
    ]
    expected = {(name, "wire") for name in ["edited", "cut", *(f"outlet {n}" for n in range(30))]}
    assert link(workspace, tmp_path / "a.jsonl", records) == {*expected, ("zh copy", "zh")}


def test_the_original_may_arrive_last_or_be_removed(workspace, tmp_path):
    chain = [record(f"day {day}", day) for day in range(20, 141, 20)]
    before = link(workspace, tmp_path / "late.jsonl", chain)
    assert before == {("day 40", "day 20"), ("day 80", "day 60"), ("day 120", "day 100")}
    after = link(workspace, tmp_path / "early.jsonl", [record("day 0", 0)])
    assert after == {(f"day {day + 20}", f"day {day}") for day in (0, 40, 80, 120)}
    workspace.remove(article="day 0")
    assert values(workspace, COPIES) == before


def test_short_notices_from_one_template_are_not_copies():
    def notice(firm, cents):
        words = f"{firm} sets dividend Qtly div {cents} cts vs {cents} cts Pay April 1 Record May 5".split()
        return Text(firm, date(2025, 1, 1), Fingerprint.of(words))

    assert [original for _, original in find_originals([notice("Acme", 5), notice("Bolt", 7)])] == [
        None,
        None,
    ]


@given(st.lists(st.integers(0, 5), max_size=20), st.randoms(use_true_random=False))
def test_each_lightly_edited_text_leads_to_the_first_of_its_kind(kinds, rng: random.Random):
    def edited(kind):
        words = [f"{kind}-{n}" for n in range(300)]
        words[rng.randrange(300)] = "changed"
        return Fingerprint.of(words)

    texts = [Text(str(n), date(2025, 1, 1), edited(kind)) for n, kind in enumerate(kinds)]
    assert [original or text.key for text, original in find_originals(texts)] == [
        str(kinds.index(k)) for k in kinds
    ]


def test_a_short_reprint_with_a_new_headline_is_a_copy_and_a_paywall_notice_is_not(workspace, tmp_path):
    short, notice = sample_records()[0]["text"], sample_records()[1]["text"]
    records = [
        record("wire", 0, short),
        record("paper", 1, short, "Ships turned away as port shuts"),
        {**record("budget", 0, notice, "Budget passes"), "source": "Gazette"},
        {**record("cup", 0, notice, "Town win the cup final"), "source": "Gazette"},
    ]
    assert link(workspace, tmp_path / "a.jsonl", records) == {("paper", "wire")}
