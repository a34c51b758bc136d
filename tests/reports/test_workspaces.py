"""Reports of small, odd, hostile and growing workspaces."""

import pytest
from lxml import html
from support import cypher, sample_records, write_jsonl

MARKUP = '"><img src=x onerror=alert(1)></script><script>alert(2)</script>{{7*7}}\x0b'


def ingest(workspace, records, name="news.jsonl"):
    workspace.ingest(write_jsonl(workspace.path / name, records))


def report_of(workspace, records, name="news.jsonl", only=None):
    if records:
        ingest(workspace, records, name)
    workspace.analyze(only)
    return workspace.report()


def without(field, records):
    return [{name: value for name, value in record.items() if name != field} for record in records]


def english(count):
    return [record for record in sample_records() if record["lang"] == "en"][:count]


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([], "No articles yet"),
        (english(1), english(1)[0]["title"]),
        (without("text", english(20)), "The key events"),
        (without("title", without("url", without("source", english(20)))), "The key events"),
        (without("published", english(3)), "3 undated articles"),
    ],
    ids=["none", "one", "headlines", "bare texts", "undated"],
)
def test_a_small_workspace_makes_sense(workspace, visit, broken_links, records, expected):
    front = report_of(workspace, records)
    page = visit(front)
    text = page.inner_text("body")
    assert expected in text
    assert not any(word in text.split() for word in ("None", "NaN", "fictional.", "undefined"))
    assert all(title.strip() for title in page.locator("h3, .headline, .articles li").all_text_contents())
    assert visit(front.parent / "pages" / "articles.html").locator("#results li").count() == len(records)
    assert broken_links(front) == set()


def test_hostile_text_stays_text(workspace, visit):
    ingest(workspace, english(45))
    workspace.analyze()
    # Straight into the graph, past the cleaning that ingest does.
    for change in (
        "MATCH (n:Article) SET n.title = $bad, n.lang = $bad, n.url = ' JaVa\tscript:alert(3)'",
        "MATCH (n:Source|Entity) SET n.name = $bad + n.name",
        "MATCH (n:Event|Story) SET n.title = $bad, n.phrases = [$bad], n.entities = [$bad]",
        "MATCH (n:Event) SET n.summary = [line IN n.summary | $bad + line], n.id = '../' + n.id",
        "MATCH (n:Theme) SET n.label = $bad, n.words = [$bad]",
        "MATCH (n:Burst) SET n.headline = $bad, n.curve_entity = $bad",
        "MATCH (n:Burst) SET n.node_labels = [x IN n.node_labels | $bad]",
        "MATCH ()-[link:QUOTES]->() SET link.text = $bad",
    ):
        cypher(workspace, change, bad=MARKUP)
    front = workspace.report()
    for path in front.parent.rglob("*.html"):
        tree = html.fromstring(path.read_bytes())
        assert not tree.xpath("//img | //@onerror | //script[not(@src or @type)]")
        assert not any("script:" in link for link in tree.xpath("//@href"))
        assert tree.xpath("//meta[@http-equiv='Content-Security-Policy']")
    for path in (front, *(front.parent / "pages" / f"{n}.html" for n in ("articles", "events", "entities"))):
        page = visit(path)
        assert "<img src=x" in page.inner_text("main")
        assert page.locator("img, a[href*='script:' i]").count() == 0


def test_twenty_articles_make_a_site_with_neither_paths_nor_credentials(workspace, broken_links):
    records = [
        record | {"url": f"https://reader:hunter2@paper.example/{record['id']}?page=2&access_token=hunter2"}
        for record in english(20)
    ]
    front = report_of(workspace, records, name="hunter2.jsonl")
    everything = "".join(path.read_text("utf-8") for path in front.parent.rglob("*") if path.is_file())
    assert f"https://paper.example/{records[0]['id']}?page=2" in everything
    assert "The key events" in everything and broken_links(front) == set()
    assert "hunter2" not in everything
    assert workspace.path.name not in everything


def test_events_are_marked_since_the_previous_report_in_that_folder(workspace, tmp_path):
    def marks(front):
        tree = html.parse(front.parent / "pages" / "events.html")
        return [mark for mark in tree.xpath("//li/@data-mark") if mark]

    early = [record for record in english(60) if record["published"] < "2025-01-15"]
    assert marks(report_of(workspace, early, only=["events"])) == []
    before = {event.id: set(event.articles) for event in workspace.events()}
    ingest(workspace, english(60))
    assert "since the last analysis" in workspace.report().read_text("utf-8")
    front = report_of(workspace, [], only=["events"])
    assert "since the last analysis" not in front.read_text("utf-8")
    expected = [
        "updated" if event.id in before else "new"
        for event in workspace.events()
        if before.get(event.id) != set(event.articles)
    ]
    assert marks(front) == expected
    assert set(expected) == {"new", "updated"}
    assert marks(workspace.report(tmp_path)) == []
    assert marks(workspace.report()) == []
