import pytest

import newsloom


@pytest.fixture(scope="module")
def open_managed(tmp_path_factory):
    """A function that opens a workspace with a small server of its own, which is stopped afterwards."""
    opened = []

    def open_workspace(folder=None, idle_minutes=3):
        folder = folder or tmp_path_factory.mktemp("café 新闻")
        settings = f"[database]\nheap_mb = 384\npage_cache_mb = 32\nidle_minutes = {idle_minutes}\n"
        (folder / "newsloom.toml").write_text(settings)
        opened.append(newsloom.open(folder))
        return opened[-1]

    yield open_workspace
    for workspace in opened:
        workspace.close()
        workspace.database.stop()
