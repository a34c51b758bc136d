import psutil
import pytest
from support import cli, cypher, values

from newsloom.core.errors import DatabaseError, InputError
from newsloom.cypher.server.processes import kill

ARTICLES = "MATCH (a:Article) RETURN a.key"


@pytest.fixture(scope="module")
def backed_up(open_managed, tmp_path_factory):
    """A workspace with the articles "old" and "new", and a backup made after a crash between the two."""
    workspace, file = open_managed(), tmp_path_factory.mktemp("back ups") / "my news.dump"
    cypher(workspace, "CREATE (:Article {key: 'old'})")
    kill(psutil.Process(workspace.database.status().pid))
    done = cli("--workspace", workspace.path, "db", "backup", file.name, cwd=file.parent)
    assert done.returncode == 0, done.stderr
    assert not workspace.database.status().running
    cypher(workspace, "CREATE (:Article {key: 'new'})")
    return workspace, file


def test_a_backup_replaces_no_file_unasked(backed_up):
    workspace, file = backed_up
    with pytest.raises(InputError, match="--force"):
        workspace.database.backup(file)


def test_there_is_no_backup_of_nothing(open_managed, tmp_path):
    with pytest.raises(DatabaseError, match="no database"):
        open_managed().database.backup(tmp_path / "empty.dump")


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"not a dump", lambda dump: dump[:-500], lambda dump: dump[:900] + b"flip" + dump[904:]],
    ids=["foreign", "truncated", "altered"],
)
def test_a_damaged_dump_changes_nothing(backed_up, tmp_path, damage):
    workspace, file = backed_up
    (tmp_path / "bad.dump").write_bytes(damage(file.read_bytes()))
    with pytest.raises(InputError, match="nothing was changed"):
        workspace.database.restore(tmp_path / "bad.dump", force=True)
    assert values(workspace, ARTICLES) == {"old", "new"}


def test_a_dump_of_a_newer_format_is_rolled_back(backed_up, tmp_path):
    workspace, _ = backed_up
    cypher(workspace, "MATCH (n:Newsloom) SET n.format = n.format + 100")
    workspace.database.backup(tmp_path / "newer.dump")  # while the server runs and we are connected
    cypher(workspace, "MATCH (n:Newsloom) SET n.format = n.format - 100")
    workspace.close()
    with pytest.raises(DatabaseError, match="Upgrade"):
        workspace.database.restore(tmp_path / "newer.dump", force=True)
    assert values(workspace, ARTICLES) == {"old", "new"}


def test_restore_replaces_data_only_when_forced_and_alone(backed_up):
    workspace, file = backed_up
    assert values(workspace, ARTICLES) == {"old", "new"}
    with pytest.raises(DatabaseError, match="Another newsloom command"):
        workspace.database.restore(file, force=True)
    workspace.close()
    with pytest.raises(DatabaseError, match="--force"):
        workspace.database.restore(file)
    done = cli("--workspace", workspace.path, "db", "restore", "--force", file)
    assert done.returncode == 0, done.stderr
    assert values(workspace, ARTICLES) == {"old"}
