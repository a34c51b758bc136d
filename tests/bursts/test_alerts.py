"""Alerts, with a real graph and a webhook on this machine."""

import json
import os
from datetime import UTC, datetime, timedelta

import feedparser
import pytest
from bursts.news import add, routine, story
from feeds.site import Site
from hypothesis import given
from hypothesis import strategies as st
from support import cypher

import newsloom
from newsloom.alert_formats import Alert, Citation, atom_feed, webhook_body
from newsloom.alerts import send_alerts

SECRET = "T000-very-secret"


@pytest.fixture
def webhook(monkeypatch):
    """It answers with its `status`, and keeps what it accepts in `received`."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)

    def receive(request):
        body = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        if site.status == 200:
            site.received.append(body)
        return site.status, {}, ""

    with Site() as site:
        site.status, site.received, site[f"/hooks/{SECRET}"] = 200, [], receive
        yield site


@pytest.fixture
def send(workspace, webhook):
    """Send as a newly started command would, with these lines under [alerts]."""

    def send_with(toml=""):
        address = webhook.url(f"/hooks/{SECRET}")
        (workspace.path / "newsloom.toml").write_text(f'[alerts]\nwebhook = "{address}"\n{toml}')
        with newsloom.open(workspace.path) as opened:
            assert SECRET not in repr(opened.settings)
            return send_alerts(opened)

    return send_with


@pytest.fixture
def lately():
    return datetime.now(UTC).replace(minute=0) - timedelta(hours=1)


def entries(workspace):
    feed = feedparser.parse((workspace.path / "alerts.atom").read_bytes())
    assert not feed.bozo
    return feed.entries


def test_a_burst_is_announced_once_however_it_grows(workspace, webhook, send, lately):
    (burst,) = add(workspace, routine(lately) + story("quake", lately, range(8)))
    assert send() == 1
    add(workspace, story("quake", lately, range(8, 12)))
    assert send() == 0
    cypher(workspace, "MATCH (b:Burst) SET b.id = 'renamed'")
    assert send() == 0

    (message,) = webhook.received
    assert message["burst"]["id"] == burst.id
    assert burst.headline in message["text"]
    assert "https://news.example/quake/" in message["text"]
    assert [entry.title for entry in entries(workspace)] == [burst.headline]


def test_a_failed_delivery_is_retried_and_keeps_the_address_secret(workspace, webhook, send, lately, caplog):
    add(workspace, routine(lately) + story("quake", lately, range(8)))
    for status in (503, 404):
        webhook.status = status
        send()
    assert (webhook.received, len(entries(workspace))) == ([], 1)
    assert "HTTP 503" in caplog.text
    assert SECRET not in caplog.text + str(cypher(workspace, "MATCH (n) RETURN n {.*}"))

    webhook.status = 200
    send(), send()
    assert len(webhook.received) == 1

    workspace.remove(before=(lately + timedelta(days=1)).date())
    send()
    assert entries(workspace) == []


def test_a_backfill_is_listed_but_not_sent(workspace, webhook, send, lately):
    then = lately - timedelta(days=3)
    assert len(add(workspace, routine(then) + story("quake", then, range(8)))) == 1
    assert send() == 0
    cypher(workspace, "MATCH (a:Analysis {name: 'bursts'}) SET a.alerted = $then", then=then)
    assert (send(), webhook.received, entries(workspace)) == (0, [], [])

    # Had the articles come in time, a watch that died before announcing them would still owe the alert.
    cypher(workspace, "MATCH (a:Article) SET a.first_seen = a.published")
    cypher(workspace, "MATCH (a:Analysis {name: 'bursts'}) SET a.alerted = $then", then=then)
    assert send() == 1


@pytest.mark.parametrize(
    "watching",
    [
        'entities = ["henrik larsen"]',
        """terms = ['"dock workers"', '(']""",
        'topics = ["ports"]\n[topics.ports]\nquery = "dock"',
    ],
)
def test_the_watch_list_passes_what_the_threshold_stops(workspace, webhook, send, lately, watching):
    assert len(add(workspace, routine(lately) + story("quake", lately) + story("strike", lately))) == 2
    assert send("threshold = 100") == 0
    assert send(f"threshold = 100\n{watching}") == 1
    assert "Oslo" in webhook.received[0]["burst"]["entities"]


def test_a_bad_address_is_refused_without_being_shown(workspace, monkeypatch):
    monkeypatch.setenv("NEWSLOOM_WEBHOOK", f"hooks/{SECRET}")
    with pytest.raises(newsloom.SettingsError, match="not a web address") as refusal:
        send_alerts(workspace)
    assert SECRET not in str(refusal.value)


@given(st.text().map(lambda text: f"<!channel> @here <b>&amp;</b> ]]> {text}"))
def test_what_articles_wrote_stays_text(text):
    now = datetime.now(UTC)
    cited = [Citation("1", text, text, "javascript:alert(1)")]
    alert = Alert("b1", text, 5.0, "over the threshold", now, now, [text], [text], 3, 2, cited)

    message = json.loads(webhook_body(alert))
    assert not any(markup in message["text"] for markup in ("<", ">", "@here", "javascript:"))
    assert message["burst"]["headline"] == text
    feed = feedparser.parse(atom_feed([alert], "name"))
    assert not feed.bozo
    assert feed.entries[0].title_detail.type == "text/plain"
    assert feed.entries[0].title.startswith("<!channel> @here <b>&amp;</b> ]]>")
    assert "links" not in feed.entries[0]


def test_a_subscribers_key_in_a_link_stays_behind():
    now = datetime.now(UTC)
    cited = [Citation("1", "Quake", None, f"https://me:{SECRET}@news.example/a?p=1&token={SECRET}")]
    alert = Alert("b1", "Quake", 5.0, "over the threshold", now, now, [], [], 3, 2, cited)
    for sent in (webhook_body(alert).decode(), atom_feed([alert], "name").decode()):
        assert "https://news.example/a?p=1" in sent
        assert SECRET not in sent
