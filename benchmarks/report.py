"""Time the report and check it in Chromium: python benchmarks/report.py DATA_FOLDER [--corpus FILE]

It fails if a target is missed.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urldefrag, urljoin

from axe_playwright_python.sync_playwright import Axe
from harness import analysed_workspace
from lxml import html
from playwright.sync_api import sync_playwright

SECONDS, FRONT_BYTES = 15, 1_000_000


def in_chromium(front: Path) -> dict[str, int]:
    errors: list[str] = []
    requests: list[str] = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(front.as_uri())
        findings = Axe().run(page).violations_count
    others = [url for url in requests if url != front.as_uri()]
    return {"requests": len(others), "console errors": len(errors), "axe-core findings": findings}


def broken_links(folder: Path) -> set[str]:
    """The links of every page to files of the report, or places in them, that are not there."""
    targets = {path.as_uri() for path in folder.rglob("*")}
    links: set[str] = set()
    for path in folder.rglob("*.html"):
        tree, address = html.parse(path), path.as_uri()
        targets.update(f"{address}#{id}" for id in tree.xpath("//@id"))
        for link in set(tree.xpath("//@href | //@src | //@action")):
            file, place = urldefrag(urljoin(address, link))
            links.add(file.partition("?")[0] + (place and f"#{place}"))
    return {link for link in links - targets if link.startswith("file:")}


def check(front: Path) -> bool:
    sizes = [path.stat().st_size for path in front.parent.rglob("*.html")]
    faults = in_chromium(front) | {"broken links": len(broken_links(front.parent))}
    print(f"{len(sizes):,} pages, {sum(sizes) / 1e6:.1f} MB; front page {front.stat().st_size / 1e3:.0f} kB")
    print(", ".join(f"{number} {name}" for name, number in faults.items()))
    return front.stat().st_size < FRONT_BYTES and not any(faults.values())


def main() -> None:
    with analysed_workspace(__doc__) as workspace, tempfile.TemporaryDirectory() as out:
        articles = workspace.search(limit=0).total
        started = time.perf_counter()
        front = workspace.report(out)
        seconds = time.perf_counter() - started
        print(f"{articles:,} articles, {len(workspace.events()):,} events: {seconds:.1f} s")
        sys.exit(not check(front) or seconds >= SECONDS)


if __name__ == "__main__":
    main()
