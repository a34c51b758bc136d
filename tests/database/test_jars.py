import hashlib
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from newsloom.core.cache import cached
from newsloom.core.errors import DownloadError
from newsloom.core.progress import SILENT
from newsloom.cypher.server.jars import Jar, download

JAR = Jar("org/neo4j/gds/proc/1/proc-1.jar", 3, hashlib.sha256(b"jar").hexdigest())


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """A function that downloads JAR from a local mirror which gives these answers in turn."""
    monkeypatch.setenv("NEWSLOOM_CACHE", str(tmp_path))
    pending = []

    class Mirror(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = pending.pop(0)
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(body)

    def fetch(*answers):
        pending.extend(answers)
        return cached("jars", partial(download, [JAR], f"http://127.0.0.1:{mirror.server_port}/", SILENT))

    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as mirror:
        threading.Thread(target=mirror.serve_forever, args=[0.01]).start()
        yield fetch
        mirror.shutdown()


def test_a_busy_mirror_is_asked_again(fetch):
    folder = fetch((429, b""), (200, b"jar"))
    assert (folder / "plugins" / "org.neo4j.gds.proc-1.jar").read_bytes() == b"jar"


@pytest.mark.parametrize(("answer", "message"), [((200, b"JAR"), "checksum"), ((404, b""), "HTTP 404")])
def test_a_failed_download_leaves_nothing(fetch, tmp_path, answer, message):
    with pytest.raises(DownloadError, match=message):
        fetch(answer)
    assert not any(path.is_dir() for path in tmp_path.iterdir())
