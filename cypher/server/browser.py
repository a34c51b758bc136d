"""What Neo4j Browser is given: captions and colours for the nodes, and the catalogue as saved queries."""

import io
import json
import zipfile

from newsloom.cypher.named import catalogue

_BLUE, _GREEN, _RED, _YELLOW, _PURPLE, _GREY = (
    "#a6cee3",
    "#b2df8a",
    "#fb9a99",
    "#fdd98a",
    "#cab2d6",
    "#d9d9d9",
)
_NODES = {
    "Article": ("title", _BLUE, 65),
    "Sentence": ("text", "#dcebf4", 50),
    "Source": ("name", _GREY, 65),
    "Input": ("name", _GREY, 50),
    "Entity": ("name", _GREEN, 65),
    "Term": ("key", "#e2f2d3", 50),
    "Keyword": ("text", "#e2f2d3", 50),
    "Event": ("title", _YELLOW, 90),
    "Story": ("title", "#fdb462", 100),
    "Theme": ("label", _YELLOW, 65),
    "Breakpoint": ("date", _YELLOW, 65),
    "TimelineEntry": ("date", _YELLOW, 65),
    "Burst": ("headline", _RED, 90),
    "Month": ("start", _GREY, 65),
    "Pattern": ("wording", _PURPLE, 65),
    "Rule": ("text", _PURPLE, 65),
    "Forecast": ("description", _PURPLE, 90),
}
"""Each label's caption, colour and diameter."""


def style_command() -> str:
    """For `browser.post_connect_cmd`. The style sheet is JSON, since a semicolon would end the command."""
    sheet = {"relationship": {"color": "#8a8f98", "font-size": "8px", "padding": "3px", "caption": "<type>"}}
    sheet["relationship"] |= {"shaft-width": "1px", "text-color-external": "#000000"}
    sheet["node"] = {"diameter": "50px", "color": _GREY, "border-width": "1px", "font-size": "10px"}
    for label, (caption, colour, diameter) in _NODES.items():
        sheet[f"node.{label}"] = {
            "caption": f"{{{caption}}}",
            "color": colour,
            "border-color": "#8a8f98",
            "text-color-internal": "#1a1a1a",
            "diameter": f"{diameter}px",
        }
    return f"style {json.dumps(sheet)}"


def saved_queries() -> bytes:
    """A zip file that Browser imports into its favourites, where a query's first comment is its title."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for query in catalogue().values():
            archive.writestr(
                f"newsloom/{query.name}.cypher", f"// {query.name}\n{query.filled_in(query.examples)}"
            )
    return packed.getvalue()
