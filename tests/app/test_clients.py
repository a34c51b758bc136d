"""The GDS client, and the manual's own Cypher, on newsloom's graph."""

import re
from pathlib import Path

from support import cypher, sample_records, write_jsonl


def test_gds_and_the_manuals_query_read_the_graph(workspace, tmp_path):
    records = [record for record in sample_records() if "Kaldren" in record["text"]][:10]
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", records))

    assert str(workspace.gds().server_version()).startswith("2.")

    manual = (Path(__file__).parents[2] / "docs" / "graph.md").read_text(encoding="utf-8")
    rows = cypher(workspace, re.search(r"```cypher\n(.*?)```", manual, re.DOTALL)[1])
    assert any("Granmark" in row["other.name"] for row in rows)
