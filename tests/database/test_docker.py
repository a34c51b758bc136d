import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import cli, sample_records, values, write_jsonl

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    """A function that runs Compose's `config` on our file, away from any .env, with a given password."""
    folder = tmp_path_factory.mktemp("compose")
    shutil.copy(ROOT / "docker-compose.yml", folder)
    for compose in (["docker", "compose"], ["docker-compose"]):
        version = [*compose, "version"]
        if (
            shutil.which(compose[0])
            and not subprocess.run(version, capture_output=True, check=False).returncode
        ):
            break
    else:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Docker Compose is not installed")
    return lambda password: subprocess.run(
        [*compose, "config", "--format", "json"],
        cwd=folder,
        env=os.environ | {"NEO4J_PASSWORD": password},
        capture_output=True,
        text=True,
        check=False,
    )


def test_there_is_no_default_password(config):
    done = config("")
    assert done.returncode != 0
    assert "set NEO4J_PASSWORD" in done.stderr


def test_ports_stay_on_loopback_and_watch_waits_for_the_database(config):
    services = json.loads(config("a1b2c3d4").stdout)["services"]
    assert {port["host_ip"] for each in services.values() for port in each.get("ports", [])} == {"127.0.0.1"}
    assert services["newsloom"]["depends_on"]["neo4j"]["condition"] == "service_healthy"
    assert services["neo4j"]["environment"]["NEO4J_AUTH"] == "neo4j/a1b2c3d4"
    version = services["neo4j"]["image"].removeprefix("neo4j:")
    assert f"/neo4j-{version}.jar" in (ROOT / "cypher" / "server" / "jars.tsv").read_text()


def test_neo4j_knows_every_setting(config, workspace):
    names = set(json.loads(config("a1b2c3d4").stdout)["services"]["neo4j"]["environment"])
    names -= {"NEO4J_AUTH", "NEO4J_PLUGINS"}
    settings = {name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_") for name in names}
    # SHOW SETTINGS hides internal ones. The managed server starts with this one, so it exists.
    assert settings - values(workspace, "SHOW SETTINGS YIELD name") <= {"internal.dbms.cypher_ip_blocklist"}


def test_the_service_runs_against_an_external_server(config, server, workspace, tmp_path):
    service = json.loads(config(server["NEO4J_PASSWORD"]).stdout)["services"]["newsloom"]
    assert service["environment"]["NEO4J_URI"] == "bolt://neo4j:7687"
    env = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
    env |= service["environment"] | {"NEO4J_URI": server["NEO4J_URI"]}
    for words in (
        ["ingest", write_jsonl(tmp_path / "a.jsonl", sample_records()[:5])],
        [*service["command"], "--once"],
    ):
        done = cli(*words, env=env)
        assert done.returncode == 0, done.stderr
    assert values(workspace, "MATCH (a:Article) RETURN count(a)") == {5}
    assert values(workspace, "MATCH (r:Run) RETURN count(r)") == {1}
    assert (workspace.path / "report" / "index.html").is_file()
    assert not (workspace.path / "neo4j").exists()
