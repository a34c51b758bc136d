"""A real HTTP server on loopback, and the feeds and pages that it serves."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape

STORIES = {
    "ferry": (
        "Ferry strike strands commuters in Port Averly",
        "Ferry crews in Port Averly walked out over night shifts, leaving commuters stranded at the harbour.",
    ),
    "orchard": (
        "Late frost ruins the apricot harvest",
        "Growers around Mellin valley say that a late frost killed most apricot blossom within three hours.",
    ),
    "bridge": (
        "Engineers close cracked railway viaduct",
        "Inspectors found deep cracks in two piers of the Dunmow viaduct, and trains are diverted.",
    ),
}
MONDAY = "Mon, 04 Mar 2024 10:00:00 GMT"
FULL = "Officials promised a written account"


def item(story=None, **fields):
    """An RSS item: one of the STORIES, with any field changed, or left out by None."""
    if story:
        title, summary = STORIES[story]
        hour = list(STORIES).index(story)
        given = {"title": title, "description": summary, "link": f"/news/{story}", "guid": f"id-{story}"}
        fields = given | {"pubDate": f"Mon, 04 Mar 2024 1{hour}:00:00 GMT"} | fields
    tags = (f"<{name}>{escape(value)}</{name}>" for name, value in fields.items() if value is not None)
    return f"<item>{''.join(tags)}</item>"


def rss(*items, title="The Averly Post", encoding="utf-8"):
    declaration = f'<?xml version="1.0" encoding="{encoding}"?>' if encoding else ""
    return f'{declaration}<rss version="2.0"><channel><title>{title}</title>{"".join(items)}</channel></rss>'


def page(story, head="", more=""):
    title, summary = STORIES[story]
    return (
        f"<html><head><title>{title}</title>{head}</head><body><article><h1>{title}</h1><p>{summary}</p>"
        f"<p>{FULL} of the {story} affair by the end of the week, after residents packed a meeting in the "
        "town hall and asked who would pay for the damage that has been done so far.</p>"
        f"<p>Nobody at the meeting could say when the {story} trouble would be over. {more}</p>"
        "</article></body></html>"
    )


class Site(ThreadingHTTPServer):
    """`site[path] = answer`: a body, (status, headers, body), or a function from request to either."""

    request_queue_size = 256

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.routes = {}
        self.requests = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __setitem__(self, path, answer):
        self.routes[path] = answer

    def __exit__(self, *_error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def url(self, path="/feed", host="127.0.0.1"):
        return f"http://{host}:{self.server_port}{path}"

    def hits(self, path):
        """The headers of each request for a path."""
        return [headers for asked, headers in self.requests if asked == path]

    def hang(self, _request):
        self.closing.wait()

    def serve_pages(self):
        for story in STORIES:
            self[f"/news/{story}"] = page(story)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        self.server.requests.append((path, self.headers))
        with suppress(ConnectionError):
            answer = self.server.routes.get(path, (404, {}, ""))
            answer = answer(self) if callable(answer) else answer
            if answer is not None:
                self._send(*(answer if isinstance(answer, tuple) else (200, {}, answer)))

    do_POST = do_GET

    def _send(self, status, headers, body):
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_arguments):
        pass
