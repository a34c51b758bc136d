import json
import os
import shutil
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import psutil
import pytest
from support import cli, command, cypher, values

from newsloom.core.errors import DatabaseError, SettingsError
from newsloom.core.settings import DatabaseSettings
from newsloom.cypher.database import Database
from newsloom.cypher.graph import LockBusyError
from newsloom.cypher.server.home import Home
from newsloom.cypher.server.processes import is_alive, kill

TERMS = "MATCH (t:Term) RETURN t.key"


def await_end(process):
    deadline = time.monotonic() + 180
    while is_alive(process):
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture(scope="module")
def started(open_managed):
    """A workspace that two commands started at once, and what each printed."""
    workspace = open_managed()
    start = command("--workspace", workspace.path, "db", "start")
    commands = [subprocess.Popen(start, stdout=subprocess.PIPE, encoding="utf-8") for _ in range(2)]
    return workspace, [each.communicate()[0] for each in commands]


def test_two_commands_share_one_server_that_stays(started):
    workspace, (first, second) = started
    status = json.loads(cli("--workspace", workspace.path, "db", "status", "--json").stdout)
    assert first == second
    assert status["browser"] in first
    assert status["password_file"] in first
    workspace.database.launch()
    assert workspace.database.status().idle_minutes is None


def test_the_server_is_private(started):
    workspace, printed = started
    status = workspace.database.status()
    server, password = psutil.Process(status.pid), status.password_file.read_text().strip()
    listening = {c.laddr.ip for c in server.net_connections() if c.status == psutil.CONN_LISTEN}
    assert {address.removeprefix("::ffff:") for address in listening} == {"127.0.0.1"}
    logs = [log.read_text(encoding="utf-8") for log in status.password_file.parent.rglob("*.log")]
    assert password not in " ".join([*server.cmdline(), *server.environ().values(), *logs, *printed])
    if os.name == "posix":
        assert status.password_file.stat().st_mode & 0o777 == 0o600
        assert status.password_file.parent.stat().st_mode & 0o777 == 0o700


def test_browser_logs_in_and_asks_for_nothing_outside(started, browser):
    status = started[0].database.status()
    page, outside = browser.new_page(), []

    def keep_local(route):
        if urlsplit(route.request.url).hostname == "127.0.0.1":
            route.continue_()
        else:
            outside.append(route.request.url)
            route.abort()

    page.set_default_timeout(120_000)
    page.route("**/*", keep_local)
    page.goto(status.browser)
    page.get_by_test_id("password").fill(status.password_file.read_text().strip())
    page.get_by_test_id("connect").click()
    page.get_by_text("You are connected as user").wait_for()
    page.close()
    assert outside == []


def test_a_graph_and_its_lock_survive_a_killed_server(started):
    workspace, _ = started
    before = workspace.database.status()
    cypher(workspace, "MERGE (:Term {key: 'kept'})")
    with workspace.graph.lock("watch"):
        kill(psutil.Process(before.pid))
        assert not workspace.database.status().running
        workspace.graph.write("database/format")
        other = workspace.database.connect()
        with pytest.raises(LockBusyError), other.lock("watch", wait=False):
            pass
        other.close()
    assert values(workspace, TERMS) == {"kept"}
    assert workspace.database.status().bolt == before.bolt


def test_a_copy_has_its_own_server_which_ends_with_it(started, open_managed, tmp_path):
    original, _ = started
    cypher(original, "MERGE (:Term {key: 'kept'})")
    shutil.copytree(original.path, tmp_path / "copy")
    (tmp_path / "copy" / "neo4j" / "password").unlink()  # A lost password is replaced, too.
    copy = open_managed(tmp_path / "copy")
    assert not copy.database.status().running
    cypher(copy, "CREATE (:Term {key: 'copy'})")
    assert values(copy, TERMS) == {"kept", "copy"}
    assert values(original, TERMS) == {"kept"}

    if os.name == "posix":  # Windows does not let a folder go while it is in use.
        server = psutil.Process(copy.database.status().pid)
        supervisor = psutil.Process(Home(copy.path / "neo4j").state().supervisor)
        shutil.rmtree(copy.path, ignore_errors=True)
        await_end(server)
        await_end(supervisor)
        with pytest.raises(DatabaseError, match="moved or deleted"):
            copy.graph.read("database/format")


def test_a_server_idles_out_cleanly_but_not_under_a_client(open_managed):
    workspace = open_managed(idle_minutes=0.05)
    assert workspace.graph
    server = psutil.Process(workspace.database.status().pid)
    time.sleep(8)
    assert is_alive(server)
    workspace.close()
    await_end(server)
    assert "Stopped." in Home(workspace.path / "neo4j").log()


def test_ports_are_kept_unless_taken_or_the_folder_has_moved(tmp_path):
    (tmp_path / "plugins").mkdir()

    def prepared_port(name):
        home = Home(tmp_path / name)
        home.prepare(tmp_path, 32, 1)
        return home.state().bolt

    first = prepared_port("a")
    assert prepared_port("a") == first
    with socket.create_server(("127.0.0.1", first)):
        second = prepared_port("a")
    assert second != first
    (tmp_path / "a").rename(tmp_path / "b")
    assert prepared_port("b") != second


def test_impossible_memory_is_refused(tmp_path):
    with pytest.raises(SettingsError, match="heap_mb"):
        Database(tmp_path, DatabaseSettings(heap_mb=10**9)).launch()


def test_a_server_that_cannot_start_gives_its_reason(tmp_path):
    with pytest.raises(DatabaseError, match=r"did not start: .*heap"):
        Database(tmp_path, DatabaseSettings(heap_mb=1)).connect()


def test_launching_does_not_wait_for_the_driver():
    script = "import sys, newsloom.cypher.database; sys.exit(bool({'neo4j', 'numpy'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", script], check=True)
