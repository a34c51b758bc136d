"""Other Neo4j clients, and the manual's own Cypher, on newsloom's graph."""

import re
from pathlib import Path

from py2neo import Graph
from support import cypher, sample_records, write_jsonl


def test_py2neo_gds_and_the_manuals_query_read_the_graph(workspace, server, tmp_path):
    records = [record for record in sample_records() if "Kaldren" in record["text"]][:10]
    workspace.ingest(write_jsonl(tmp_path / "a.jsonl", records))

    graph = Graph(server["NEO4J_URI"], auth=(server["NEO4J_USERNAME"], server["NEO4J_PASSWORD"]))
    assert graph.evaluate("MATCH (a:Article) RETURN count(a)") == 10
    assert str(workspace.gds().server_version()).startswith("2.")

    manual = (Path(__file__).parents[2] / "docs" / "graph.md").read_text(encoding="utf-8")
    rows = cypher(workspace, re.search(r"```cypher\n(.*?)```", manual, re.DOTALL)[1])
    assert any("Granmark" in row["other.name"] for row in rows)
