import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import cypher, values

import newsloom
from newsloom.core.errors import DatabaseError, NewsloomError
from newsloom.cypher.migrations import LABELS, SCHEMA, migrate

FORMAT = "MATCH (n:Newsloom) RETURN n.format"
INDEXES = "SHOW INDEXES YIELD name, owningConstraint"


@pytest.fixture
def scratch(workspace):
    """A workspace whose format a test may spoil."""
    assert workspace.graph
    yield workspace
    cypher(workspace, "MATCH (n) DETACH DELETE n")
    migrate(workspace.graph)


def test_every_label_of_the_schema_is_guarded():
    text = "".join(file.read_text(encoding="utf-8") for file in SCHEMA.iterdir())
    assert set(re.findall(r"FOR \(\w+:(\w+)", text)) <= set(LABELS)


def test_a_newer_format_is_refused(scratch):
    cypher(scratch, "MATCH (n:Newsloom) SET n.format = 99")
    with pytest.raises(DatabaseError, match=r"format 99.*Upgrade"):
        scratch.database.connect()


def test_someone_elses_articles_are_refused_untouched(scratch):
    cypher(scratch, "MATCH (n) DETACH DELETE n")
    cypher(scratch, "CREATE (:Article {name: 'theirs'}), (:Customer)")
    with pytest.raises(DatabaseError, match="holds Article nodes"):
        scratch.database.connect()
    assert values(scratch, "MATCH (n) RETURN labels(n)[0]") == {"Article", "Customer"}


def test_several_commands_finish_an_interrupted_set_up_beside_other_labels(scratch):
    complete = values(scratch, INDEXES)
    cypher(scratch, "MATCH (n) DETACH DELETE n")
    cypher(scratch, "CREATE (:Customer)")
    for name in ("newsloom_key", "term_key", "event_id"):
        cypher(scratch, f"DROP CONSTRAINT {name}")
    for name in ("article_day", "article_id", "article_text"):
        cypher(scratch, f"DROP INDEX {name}")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: scratch.database.connect().close(), range(3)))
    assert values(scratch, INDEXES) == complete
    assert cypher(scratch, "MATCH (n:Newsloom) RETURN n.revision AS revision") == [{"revision": 0}]


def test_a_migration_that_fails_is_begun_again_and_then_never_repeated(scratch, tmp_path):
    cypher(scratch, "MATCH (n:Newsloom) SET n.format = 1")
    (tmp_path / "v1.cypher").write_text("never run;")
    (tmp_path / "v2.cypher").write_text("// Add a term;\nMERGE (:Term {key: 'a;b'});\n")
    (tmp_path / "v3.cypher").write_text("MATCH (t:Term)\nSET t.new = true;\nwrong;\n")
    with pytest.raises(DatabaseError):
        migrate(scratch.graph, tmp_path)
    assert values(scratch, FORMAT) == {2}

    (tmp_path / "v2.cypher").write_text("never run again;")
    (tmp_path / "v3.cypher").write_text("MATCH (t:Term)\nSET t.new = true;\n")
    migrate(scratch.graph, tmp_path)
    assert values(scratch, FORMAT) == {3}
    assert values(scratch, "MATCH (t:Term) RETURN t.key, t.new") == {("a;b", True)}


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("NEO4J_PASSWORD", "not the password", "Check NEO4J_USERNAME and NEO4J_PASSWORD"),
        ("NEO4J_URI", "localhost", "not a Neo4j address"),
        ("NEO4J_DATABASE", "absent", "absent"),
    ],
)
def test_a_wrong_variable_is_named(workspace, monkeypatch, name, value, message):
    monkeypatch.setenv(name, value)
    with pytest.raises(NewsloomError, match=message):
        newsloom.open().database.connect()


def test_an_external_server_is_never_managed(workspace, tmp_path):
    database = workspace.database
    assert database.start().external
    for action in (
        database.stop,
        lambda: database.backup(tmp_path / "a"),
        lambda: database.restore(tmp_path),
    ):
        with pytest.raises(DatabaseError, match="NEO4J_URI"):
            action()
    assert database.status().running
    assert not (workspace.path / "neo4j").exists()
