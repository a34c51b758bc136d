import pytest

from newsloom.core.articles import Rejection, Row
from newsloom.core.settings import Settings
from newsloom.ingest.files.options import ReadOptions
from newsloom.ingest.files.reading import read_inputs


class Result:
    def __init__(self, items):
        self.rows = [item for item in items if isinstance(item, Row)]
        self.rejections = [item for item in items if isinstance(item, Rejection)]
        self.articles = [row.article for row in self.rows]
        self.titles = [article.title for article in self.articles]
        self.dates = [article.published for article in self.articles]
        self.rejected = [rejection.position for rejection in self.rejections]

    @property
    def article(self):
        assert not self.rejections
        (article,) = self.articles
        return article

    @property
    def refusal(self):
        assert not self.rows
        assert self.rejected == [None]
        return self.rejections[0].cause


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Saves text or bytes under a name, and reads that file."""

    def save_and_read(name, content, settings=None, **options):
        path = tmp_path_factory.mktemp("files") / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (only,) = read_inputs([path], ReadOptions(**options), settings or Settings())
        return Result(list(only.rows))

    return save_and_read
