"""The guard on addresses. Sockets are opened only to the test's own servers."""

import asyncio
import ssl

import pytest
import trustme
from feeds.site import Site
from yarl import URL

from newsloom.core.errors import InputError
from newsloom.core.settings import FeedSettings
from newsloom.ingest.feeds import client
from newsloom.ingest.feeds.addresses import is_public, keys_in, public_link, shown, typed_url
from newsloom.ingest.feeds.client import Client, FetchError
from newsloom.ingest.feeds.manners import Fetcher


def get(url, **settings):
    async def fetch():
        async with Client(FeedSettings(**settings)) as opened:
            return await Fetcher(opened, FeedSettings(**settings), {}).get(URL(url))

    return asyncio.run(fetch())


NOT_PUBLIC = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1
    255.255.255.255
    :: ::1 fe80::1 fec0::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::"""


@pytest.mark.parametrize("ip", NOT_PUBLIC.split())
def test_addresses_that_are_not_public(ip):
    assert not is_public(ip)


@pytest.mark.parametrize(
    "ip", ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]
)
def test_addresses_that_are_public(ip):
    assert is_public(ip)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_loopback_is_refused_unless_allowed(site, host):
    site["/feed"] = "here"
    with pytest.raises(FetchError, match="allow_private"):
        get(site.url(host=host))
    assert site.requests == []
    assert get(site.url(host=host), allow_private=True).body == b"here"


def test_a_redirect_is_checked_like_any_connection(site, monkeypatch):
    verdicts = iter([True, False])  # The first of our two servers plays the public one.
    monkeypatch.setattr(client, "is_public", lambda _ip: next(verdicts))
    with Site() as private:
        site["/feed"] = (302, {"Location": private.url()}, "")
        with pytest.raises(FetchError, match="allow_private"):
            get(site.url())
        assert (len(site.requests), len(private.requests)) == (1, 0)


def test_a_proxy_is_used_and_does_not_open_private_addresses(site, monkeypatch):
    with Site() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url(""))
        proxy[site.url()] = "by proxy"
        with pytest.raises(FetchError, match="allow_private"):
            get(site.url())
        assert proxy.requests == []
        assert get(site.url(), allow_private=True).body == b"by proxy"


def test_an_untrusted_certificate_is_refused():
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with Site(context) as site:
        with pytest.raises(FetchError, match="certificate"):
            get(site.url().replace("http", "https"), allow_private=True)
        assert site.requests == []


def test_the_client_can_post(site):
    site["/hook"] = lambda request: request.rfile.read(int(request.headers["Content-Length"]))

    async def post():
        async with Client(FeedSettings(allow_private=True)) as opened:
            return await opened.request("POST", URL(site.url("/hook")), body=b"{}")

    assert asyncio.run(post()).check().body == b"{}"


@pytest.mark.parametrize(
    "typed", ["example.org/rss", "feed:https://example.org/rss", " https://EXAMPLE.org/rss#x "]
)
def test_addresses_as_people_type_them(typed):
    assert str(typed_url(typed)) == "https://example.org/rss"


@pytest.mark.parametrize(
    "typed", ["file:///feed.xml", "ftp://ann:s3cret@example.org/", "http://", "two words", ""]
)
def test_only_web_addresses_are_taken(typed):
    with pytest.raises(InputError, match="not a web address") as refusal:
        typed_url(typed)
    assert "s3cret" not in str(refusal.value)


def test_masking_hides_tokens_and_keeps_feeds_apart():
    first, second = (
        shown(URL(f"https://example.org/rss?author=ann&api_key={key}")) for key in ("one", "two")
    )
    assert first != second
    assert first.startswith("https://example.org/rss?author=ann&api_key=hidden-")


def test_keys_are_told_from_values_that_a_link_may_need():
    keys = {
        "a8Xk2pQ9",
        "9f86d081884c",
        "kwjdhfuqpzmxncbv",
        "3f2a-77b1-c09e",
        "123456789012",
        "aGVsbG8/d29y==",
    }
    plain = {"rss2", "zh-CN", "com_content", "World News", "20240304", "国际新闻频道"}
    plain |= {"news01", "AsiaPacific", "GLOBAL", "section_2024_03"}
    url = URL("https://example.org/rss").with_query([("k", value) for value in keys | plain])
    assert keys_in(url) == keys


@pytest.mark.parametrize("name", ["board", "key"])
def test_links_that_differ_only_in_a_key_stay_apart(name):
    keys = ["9f86d081884c", "3f2a77b1c09e"]
    links = [public_link(URL(f"https://example.org/view?{name}={key}&n=5"), {key}) for key in keys]
    assert links[0] != links[1]
    assert not any(key in link for key in keys for link in links)


@pytest.mark.parametrize("key", ["aGVsbG8/d29y+x==", "3cba193be272504d54fffaa410515630", "a1:b2 c3:d4"])
def test_a_key_is_hidden_however_a_link_encodes_it(key):
    feed = URL("https://example.org/rss").with_query(k=key)
    inner = URL("https://example.org/a").with_query(k=key)
    query = URL(public_link(inner.update_query(to=str(inner)), keys_in(feed))).query
    assert query["k"].startswith("hidden-") and URL(query["to"]).query["k"] == query["k"]


@pytest.mark.parametrize("secret", ["swordfish", "1234567890", "1"])
def test_a_named_secret_is_hidden_however_plain_it_looks(secret):
    keys = keys_in(URL(f"https://example.org/rss?token={secret}"))
    link = URL(f"https://example.org/out?page=1&token={secret}&to=%2Fa%3Ftoken%3D{secret}")
    query = URL(public_link(link, keys)).query
    assert (query["page"], "token" in query) == ("1", False)
    assert query["to"].startswith("/a?token=hidden-")
