"""Make the screenshots in docs/images from the demo: python scripts/screenshots.py [--report INDEX_HTML]"""

import argparse
import io
import shutil
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from newsloom.workspace import Workspace

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
WIDTH = 1200


class Shot(NamedTuple):
    name: str
    links: tuple[str, ...]
    """The selectors of the links that lead to it from the front page."""
    height: int
    scheme: Literal["light", "dark"] = "light"


SHOTS = [
    Shot("front", (), 1200),
    Shot("event", (".card h3 a",), 860),
    Shot("story", (".stories .headline",), 960),
    Shot("burst", ("nav [href$='bursts.html']", "#results .headline"), 860),
    Shot("entities", ("nav [href$='entities.html']",), 1100, "dark"),
]


def capture(browser: Browser, front: Path, shot: Shot) -> None:
    page = browser.new_page(viewport={"width": WIDTH, "height": shot.height}, color_scheme=shot.scheme)
    page.goto(front.resolve().as_uri())
    for link in shot.links:
        page.goto(page.locator(link).first.evaluate("link => link.href"))
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    # A palette makes the file a third of the size.
    image.quantize(256, Image.Quantize.MAXCOVERAGE).save(IMAGES / f"{shot.name}.png", optimize=True)
    page.close()


def demo_report(folder: str) -> Path:
    workspace = Workspace(folder, managed_only=True)
    try:
        with workspace:
            return workspace.demo()
    finally:
        workspace.database.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report", type=Path, help="the front page of a demo that has already run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        front = arguments.report or demo_report(scratch)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-lcd-text"]
            )
            for shot in SHOTS:
                capture(browser, front, shot)


if __name__ == "__main__":
    main()
