"""A workspace with no articles has empty answers, not errors."""

from newsloom.core.exports import GRAPHS, TABLES
from newsloom.cypher.named import catalogue


def test_everything_answers_with_nothing(workspace, tmp_path):
    assert workspace.search("oil") == workspace.counts(by="week,source") == workspace.corrections.list() == []
    for listing in (workspace.bursts(), workspace.stories(), workspace.forecasts.list()):
        assert "id" in listing.to_pandas()
    for name, query in catalogue().items():
        assert query.required or workspace.query(name) == [], name
    for what in (*TABLES, *GRAPHS):
        file = tmp_path / f"{what}.{'graphml' if what in GRAPHS else 'csv'}"
        assert workspace.export.write(what, file).rows == 0, what
