"""The addresses of the report's own pages, and the check on those that lead out of it."""

import hashlib
import re
from urllib.parse import quote, urlencode, urlsplit

from newsloom.core.credentials import is_credential

FRONT_PAGE = "index.html"
PAGES = "pages/"
"""The folder of every file but the front page."""

_ENDS_A_LINK = re.compile(r"""[\s<>"\\]""")


def public_url(url: str | None) -> str | None:
    """A web address without credentials, or None for anything else, such as a script or a file."""
    try:
        parts = urlsplit((url or "").strip())
    except ValueError:
        return None
    host = parts.netloc.rpartition("@")[2]
    if parts.scheme not in ("http", "https") or not host:
        return None
    query, fragment = (
        "&".join(
            pair for pair in pairs.split("&") if "=" not in pair or not is_credential(pair.partition("=")[0])
        )
        for pairs in (parts.query, parts.fragment)
    )
    address = parts._replace(netloc=host, query=query, fragment=fragment).geturl()
    return _ENDS_A_LINK.sub(lambda found: quote(found[0]), address)


def page_name(kind: str, name: str) -> str:
    """A file name that is the same in every report, and distinct on a file system that ignores case."""
    slug = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40]
    digest = "" if slug == name else hashlib.sha256(name.encode()).hexdigest()[:8]
    return "-".join(filter(None, [kind, slug, digest])) + ".html"


def articles_page(**filters: object) -> str:
    """The list of articles, narrowed by the fields of its form. `within` takes the names of pages."""
    query = urlencode({name: value for name, value in filters.items() if value}, doseq=True)
    return f"articles.html?{query}" if query else "articles.html"
