"""Time the report and check it in Chromium: python benchmarks/report.py DATA_FOLDER [--corpus FILE]"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from events import own_workspace
from playwright.sync_api import sync_playwright


def in_chromium(front: Path) -> str:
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
    return f"{len(others)} requests, {len(errors)} console errors, {findings} axe-core findings"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpus", default="events/allsides.jsonl.gz", help="a file under DATA_FOLDER")
    parser.add_argument("--keep", type=Path, help="keep the workspace in this folder, and reuse it")
    arguments = parser.parse_args()
    with own_workspace(arguments.keep) as workspace, tempfile.TemporaryDirectory() as out:
        articles = workspace.ingest(arguments.data / arguments.corpus).read
        workspace.analyze()
        started = time.perf_counter()
        front = workspace.report(out)
        seconds = time.perf_counter() - started
        sizes = [path.stat().st_size for path in front.parent.rglob("*.html")]
        print(f"{articles:,} articles, {len(workspace.events()):,} events: {seconds:.1f} s")
        print(f"{len(sizes):,} pages, {sum(sizes) / 1e6:.1f} MB")
        print(f"front page: {front.stat().st_size / 1e3:.0f} kB, {in_chromium(front)}")


if __name__ == "__main__":
    main()
