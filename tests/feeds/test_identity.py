"""Which entries are one article, from poll to poll and from feed to feed."""

from datetime import UTC, datetime, timedelta

import pytest
from feeds.site import FULL, MONDAY, STORIES, item, page, rss
from support import cypher, values

TITLES = sorted(title for title, _ in STORIES.values())
LATER = "Mon, 04 Mar 2024 15:00:00 GMT"


def counts(summary):
    return summary.stored, summary.replaced, summary.already_there


def test_unchanged_entries_are_not_fetched_or_stored_again(site, poll, articles):
    site.serve_pages()
    assert counts(poll(rss(item("ferry"), item("orchard")))) == (2, 0, 0)
    assert counts(poll(rss(item("bridge"), item("ferry"), item("orchard")))) == (1, 0, 2)
    assert [len(site.hits(f"/news/{story}")) for story in STORIES] == [1, 1, 1]
    assert all(FULL in article["text"] for article in articles())


@pytest.mark.parametrize(
    ("first_link", "edit"),
    [
        ("/news/ferry", {"title": "Harbour at a standstill"}),
        ("/news/ferry", {"title": "Ferry strike strands hundreds", "pubDate": LATER}),
        ("/news/ferry", {"title": "Ferry strike strands many commuters", "description": "Rewritten."}),
        (
            "/news/8841207/ferry",
            {
                "title": "Ferry strike strands Averly",
                "link": "/news/8841207/x",
                "description": None,
                "pubDate": LATER,
            },
        ),
    ],
)
def test_an_edited_headline_with_a_new_guid_and_slug_is_one_article(poll, articles, first_link, edit):
    poll(
        rss(
            item("ferry", link=first_link, description=edit.get("description", STORIES["ferry"][1])),
            item("orchard"),
        )
    )
    (key,) = (article["key"] for article in articles() if "Ferry" in article["title"])
    edited = item("ferry", **{"guid": "id-new", "link": "/news/new-slug"} | edit)
    assert counts(poll(rss(edited, item("orchard")))) == (0, 1, 1)
    assert {article["key"]: article["title"] for article in articles()}[key] == edit["title"]
    assert counts(poll(rss(edited, item("ferry", link=first_link), item("orchard")))) == (0, 0, 3)


def test_an_entry_rewritten_throughout_is_known_by_its_page(site, poll, articles):
    site["/news/ferry"] = site["/news/crews"] = page("ferry")
    poll(rss(item("ferry")))
    summary = "Residents packed a meeting in the town hall, and officials promised a written account."
    edited = item(title="Crews walked out", link="/news/crews", guid="2", description=summary, pubDate=LATER)
    assert counts(poll(rss(edited))) == (0, 1, 0)
    assert [article["title"] for article in articles()] == ["Crews walked out"]


def test_an_update_replaces_the_text_and_keeps_the_day(site, poll, articles):
    site.serve_pages()
    poll(rss(item("ferry")))
    site["/news/ferry"] = page("ferry", more="The strike ended on Friday.")
    assert counts(poll(rss(item("ferry", pubDate="Fri, 08 Mar 2024 09:00:00 GMT")))) == (0, 1, 0)
    (article,) = articles()
    assert "ended on Friday" in article["text"]
    assert str(article["day"]) == "2024-03-04"


@pytest.mark.parametrize("guid", ["same", None])
@pytest.mark.parametrize("link", [{}, {"link": None}, {"link": "/"}, {"link": "/latest"}])
def test_entries_that_share_a_guid_or_a_link_or_have_none_stay_apart(poll, articles, guid, link):
    ferry, orchard, bridge = (item(story, guid=guid, **link) for story in STORIES)
    assert counts(poll(rss(ferry, orchard))) == (2, 0, 0)
    assert counts(poll(rss(orchard, ferry))) == (0, 0, 2)
    assert counts(poll(rss(bridge))) == (1, 0, 0)
    assert counts(poll(rss(bridge, orchard, ferry))) == (0, 0, 3)
    assert [article["title"] for article in articles()] == TITLES


def test_a_guid_reused_for_the_next_story_overwrites_nothing(poll, articles):
    for story in STORIES:
        poll(rss(item(story, guid="1")))
    assert [article["title"] for article in articles()] == TITLES


def test_formulaic_entries_are_not_taken_for_edits(poll, articles):
    def bulletin(n):
        text = "The latest readings from the river gauge at the old mill are now available on our site."
        return item(
            title=f"River level bulletin {n}", link=f"/20240304/b{n}", description=text, pubDate=MONDAY
        )

    for first in range(3):
        poll(rss(bulletin(first), bulletin(first + 1)))
    assert len(articles()) == 4


def test_one_article_in_two_feeds_with_tracking_parameters(site, poll, subscribe, articles, workspace):
    site.serve_pages()
    site["/other"] = rss(
        item("ferry", link="/news/ferry?utm_source=x#top", guid="b", description="Brief."), title="B"
    )
    subscribe(site.url("/other"))
    assert counts(poll(rss(item("ferry")))) == (1, 0, 1)
    assert counts(poll()) == (0, 0, 2)
    assert len(articles()) == len(site.hits("/news/ferry")) == 1
    inputs = cypher(workspace, "MATCH (:Article)-[:READ_FROM]->(i) RETURN i.name AS name ORDER BY name")
    assert [row["name"] for row in inputs] == [site.url(), site.url("/other")]


@pytest.mark.parametrize("sign", ["guid", "feed title", "canonical", "redirect"])
def test_one_article_under_two_host_names(site, poll, subscribe, articles, sign):
    canonical = f'<link rel="canonical" href="{site.url("/news/ferry")}">'
    site["/news/ferry"] = page("ferry", head=canonical if sign == "canonical" else "")
    site["/go"] = (302, {"Location": site.url("/news/ferry")}, "")
    poll(rss(item("ferry")))
    link = site.url("/go" if sign == "redirect" else "/news/ferry", host="localhost")
    entry = item("ferry", link=link, guid="id-ferry" if sign == "guid" else "other")
    site["/other"] = rss(entry) if sign == "feed title" else rss(entry, title="Other")
    subscribe(site.url("/other"))
    assert counts(poll()) == counts(poll()) == (0, 0, 2)
    assert len(articles()) == 1


def test_a_wire_story_in_thirty_outlets_is_kept_thirty_times(site, subscribe, reopen, articles):
    for n in range(30):
        link = f"https://outlet{n}.example/wire/ferry"
        site[f"/{n}"] = rss(item("ferry", link=link, guid=link), title=f"Outlet {n}")
    subscribe(*(site.url(f"/{n}") for n in range(30)))
    reopen("full_text = false").feeds.poll()
    assert {article["source"] for article in articles()} == {f"outlet{n}.example" for n in range(30)}


def test_an_entry_without_id_or_link_and_one_id_three_times(poll, articles):
    feed = rss(
        *[item("ferry")] * 3, item("orchard", guid=None, link=None), item(guid="empty"), item("bridge")
    )
    summary = poll(feed)
    assert [article["title"] for article in articles()] == TITLES
    assert [rejection.position for rejection in summary.rejections] == [5]
    assert counts(poll()) == (0, 0, 5)


def test_a_removed_article_does_not_come_back(site, poll, subscribe, articles, workspace):
    poll(rss(item("ferry"), item("orchard")))
    workspace.remove(article=site.url("/news/ferry"))
    site["/other"] = rss(item("ferry"), title="Other")
    subscribe(site.url("/other"))
    assert poll(rss(item("ferry", title="Ferry strike goes on"), item("orchard"))).stored == 0
    assert [article["title"] for article in articles()] == [STORIES["orchard"][0]]
    assert "stranded" not in str(cypher(workspace, "MATCH (e:Entry) RETURN properties(e) AS e"))


def test_a_poll_killed_before_it_remembered_its_entries_repeats_nothing(poll, articles, workspace):
    poll(rss(item("ferry", pubDate=None), item("orchard", link=None, guid=None)))
    before = articles()
    cypher(workspace, "MATCH (e:Entry) DELETE e")
    assert counts(poll()) == (0, 0, 2)
    assert articles() == before


def test_retention_forgets_only_entries_that_cannot_bring_an_article_back(site, poll, reopen, workspace):
    ferry, orchard, bridge = (item(story, pubDate=None) for story in STORIES)
    poll(rss(ferry, orchard, bridge))
    for story in ("ferry", "orchard"):
        workspace.remove(article=site.url(f"/news/{story}"))

    def remembered_after(document, settings="[watch]\nretention_days = 30", days=30):
        site["/feed"] = document
        since = datetime.now(UTC).date() - timedelta(days=days)
        assert reopen(rest=settings).feeds.poll(since=since).articles.stored == 0
        return {link.rpartition("/")[2] for link in values(workspace, "MATCH (e:Entry) RETURN e.link")}

    assert remembered_after(rss(ferry)) == set(STORIES)
    cypher(workspace, "MATCH (e:Entry) SET e.seen = e.seen - duration('P1Y')")
    for failure in (rss(), (500, {}, ""), rss(ferry, orchard).partition("apricot")[0]):
        assert remembered_after(failure) == set(STORIES)
    assert remembered_after(rss(ferry), settings="") == remembered_after(rss(ferry), days=1) == set(STORIES)
    assert remembered_after(rss(ferry)) == {"ferry", "bridge"}
