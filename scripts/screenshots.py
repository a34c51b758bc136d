"""Make the screenshots in docs/images from the demo: python scripts/screenshots.py [--workspace DIR]"""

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


class Shot(NamedTuple):
    name: str
    links: tuple[str, ...]
    """The selectors of the links that lead to it from the front page."""
    height: int
    scheme: Literal["light", "dark"] = "light"
    width: int = 1200


SHOTS = [
    Shot("front", (), 1200),
    Shot("languages", (".compared a",), 950),
    Shot("event", (".card:not(:has([href$='#languages'])) h3 a",), 860),
    Shot("story", (".stories .headline",), 960),
    Shot("burst", ("nav [href$='bursts.html']", "#results .headline"), 860),
    Shot("entities", ("nav [href$='entities.html']",), 1100, "dark"),
]


BRIEFING = Shot("briefing", (), 1000, width=720)


def capture(browser: Browser, start: Path, shot: Shot) -> None:
    page = browser.new_page(viewport={"width": shot.width, "height": shot.height}, color_scheme=shot.scheme)
    page.goto(start.resolve().as_uri())
    for link in shot.links:
        page.goto(page.locator(link).first.evaluate("link => link.href"))
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    # A palette makes the file a third of the size.
    image.quantize(256, Image.Quantize.MAXCOVERAGE).save(IMAGES / f"{shot.name}.png", optimize=True)
    page.close()


def run_demo(folder: Path) -> None:
    workspace = Workspace(folder, managed_only=True)
    try:
        with workspace:
            workspace.demo()
            workspace.briefings.sample()
    finally:
        workspace.database.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, help="that of a demo that has already run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.workspace or Path(scratch)
        if not arguments.workspace:
            run_demo(folder)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-lcd-text"]
            )
            for shot in SHOTS:
                capture(browser, folder / "report" / "index.html", shot)
            capture(browser, folder / "briefings" / "sample" / "preview.html", BRIEFING)


if __name__ == "__main__":
    main()
