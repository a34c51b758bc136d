"""The Jinja environment that every page and document is rendered in."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from newsloom.reports import articles, links, wording
from newsloom.reports.folder import SIGNATURE


@cache
def environment() -> Environment:
    """Templates named *.html.j2 escape every value."""
    jinja = Environment(
        loader=PackageLoader("newsloom.reports"),
        autoescape=select_autoescape(["html.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters |= {
        "number": wording.number,
        "counted": wording.counted,
        "percent": wording.percent,
        "day": wording.day,
        "language_name": wording.language_name,
        "shorten": wording.shorten,
        "markdown": wording.markdown,
        "public_url": links.public_url,
        "by_source": articles.by_source,
        "originals": articles.originals,
        "reprints": articles.reprints,
    }
    jinja.globals |= {
        "span": wording.span,
        "articles_page": links.articles_page,
        "stylesheet": stylesheet,
        "signature": SIGNATURE.decode(),
    }
    return jinja


def render(template: str, /, **values: object) -> str:
    return environment().get_template(f"{template}.j2").render(values)


def asset(name: str) -> str:
    return (files("newsloom.reports") / "assets" / name).read_text(encoding="utf-8")


def stylesheet() -> Markup:
    return Markup("\n".join(asset(name) for name in ("base.css", "parts.css", "charts.css")))
