"""Reports of one happening in several languages become one event."""

from support import cypher, values, write_jsonl

REPORTS = {
    "ferry-en": "Ferry sinks off Indonesia, killing 37\n"
    "A ferry carrying 120 passengers sank in a storm off the coast "
    "of Indonesia on Monday. Rescuers have recovered 37 bodies and are searching for survivors.",
    "ferry-zh": "印尼渡轮沉没 37人遇难\n"
    "一艘载有120名乘客的渡轮周一在印度尼西亚近海遭遇风暴后沉没。救援人员已找到37具遗体。",
    "ferry-tw": "印尼外海渡輪翻覆 至少37死\n"
    "印尼一艘渡輪在風暴中沉沒，船上120名乘客落海，救援人員仍在搜尋生還者。",
    "ferry-vi": "Chìm phà ở Indonesia, 37 người chết\n"
    "Một chiếc phà chở 120 hành khách bị chìm trong bão ngoài khơi "
    "Indonesia. Lực lượng cứu hộ đang tìm kiếm người sống sót.",
    "rates-zh": "巴西央行加息至14%\n巴西中央银行周一将基准利率上调至14%，以遏制通货膨胀。",
    "rates-vi": "Brazil tăng lãi suất lên 14%\n"
    "Ngân hàng trung ương Brazil nâng lãi suất cơ bản lên 14% để kiềm chế lạm phát.",
    "panda-zh": "成都动物园大熊猫产下双胞胎\n成都动物园的一只大熊猫昨天产下两只幼崽，饲养员说母子健康。",
    "rail-zh": "云南新建铁路隧道贯通\n经过四年施工，云南山区最长的铁路隧道今天贯通，明年可以通车。",
    "exam-vi": "Hà Nội lùi lịch thi vào lớp 10\n"
    "Học sinh Hà Nội sẽ thi vào lớp 10 muộn hơn một tuần so với kế hoạch.",
    "chess-en": "Teenager wins chess title\n"
    "A schoolgirl from Norway became the youngest national chess champion.",
}
FERRY = frozenset(id for id in REPORTS if id.startswith("ferry"))
RATES = frozenset(["rates-zh", "rates-vi"])
EMBEDDED = "MATCH (a:Article) WHERE a.lead_vector IS NOT NULL RETURN a.id"


def record(id, day="2025-03-03", like=None):
    title, text = REPORTS[like or id].split("\n")
    return {"id": id, "title": title, "text": text, "published": day, "url": f"https://example.org/news/{id}"}


def analysed(workspace, path, records):
    workspace.ingest(write_jsonl(path, records))
    return events(workspace)


def events(workspace):
    workspace.analyze(only=["events"])
    return {frozenset(event.articles) for event in workspace.events()}


def test_events_follow_arrivals_edits_and_removals(workspace, tmp_path):
    path = tmp_path / "news.jsonl"
    chinese = [record(id) for id in REPORTS if id[-2:] in ("zh", "tw")]
    assert analysed(workspace, path, chinese) == {frozenset(["ferry-zh", "ferry-tw"])}
    assert values(workspace, EMBEDDED) == set()
    (first,) = workspace.events()

    others = [record(id, "2025-03-04") for id in REPORTS if id[-2:] in ("vi", "en")]
    assert analysed(workspace, path, others) == {FERRY, RATES}
    assert workspace.events()[0].id == first.id

    edited = record("rates-vi", "2025-03-04") | {
        "title": "Lễ hội hoa",
        "text": "Du khách đến xem hoa đào nở.",
    }
    assert analysed(workspace, path, [edited, record("later", "2025-06-01", like="rates-vi")]) == {FERRY}
    assert values(workspace, EMBEDDED) == set(REPORTS)

    workspace.remove(article="ferry-zh")
    workspace.remove(article="ferry-tw")
    assert events(workspace) == {frozenset(["ferry-en", "ferry-vi"])}


def test_a_stray_article_does_not_wake_the_model(workspace, tmp_path):
    english = [{"title": f"Council approves budget number {n}", "published": "2025-03-03"} for n in range(20)]
    analysed(workspace, tmp_path / "news.jsonl", [*english, record("ferry-en"), record("ferry-vi")])
    assert values(workspace, EMBEDDED) == set()


def test_joining_can_be_turned_off(open_empty, tmp_path):
    with open_empty("join_languages = false") as workspace:
        assert analysed(workspace, tmp_path / "news.jsonl", [record("rates-zh"), record("rates-vi")]) == set()
        assert cypher(workspace, EMBEDDED) == []
