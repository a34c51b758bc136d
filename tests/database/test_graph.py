import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from support import cypher, values

from newsloom.core.errors import DatabaseError
from newsloom.cypher import locks
from newsloom.cypher.graph import LockBusyError


def run(graph, text, **params):
    return graph.transaction(lambda transaction: transaction.run_text(text, **params))


def test_rows_hold_native_dates_at_any_depth(workspace):
    day, moment = date(2024, 2, 29), datetime(2024, 2, 29, 23, 5, tzinfo=UTC)
    value = {"day": day, "mixed": [1, None, "a", moment], "deep": [{"days": [[day]]}]}
    (row,) = run(workspace.graph, "RETURN $value AS value", value=value)
    assert row == {"value": value}
    assert type(row["value"]["mixed"][3]) is datetime
    assert type(row["value"]["deep"][0]["days"][0][0]) is date


def test_a_failed_transaction_writes_nothing_and_gives_one_line(workspace):
    def work(transaction):
        transaction.run_text("CREATE (:Term {key: 'a'})")
        transaction.run_text("RETURN\nnonsense(")

    with pytest.raises(DatabaseError, match="Neo4j reported") as raised:
        workspace.graph.transaction(work)
    assert "\n" not in str(raised.value)
    assert values(workspace, "MATCH (t:Term) RETURN t.key") == set()


def test_a_read_cannot_write(workspace):
    with pytest.raises(DatabaseError):
        workspace.graph.read("database/set_format", format=1)


def test_a_deadlock_is_retried(workspace):
    cypher(workspace, "CREATE (:Term {key: 'a', n: 0}), (:Term {key: 'b', n: 0})")
    both_hold_one, attempts = threading.Barrier(2, timeout=60), []

    def raise_both(keys):
        def work(transaction):
            attempts.append(keys)
            for key in keys:
                transaction.run_text("MATCH (t:Term {key: $key}) SET t.n = t.n + 1", key=key)
                if key == keys[0] and attempts.count(keys) == 1:
                    both_hold_one.wait()

        workspace.graph.transaction(work)

    with ThreadPoolExecutor() as pool:
        list(pool.map(raise_both, ["ab", "ba"]))
    assert len(attempts) > 2
    assert values(workspace, "MATCH (t:Term) RETURN t.n") == {2}


def test_a_lock_is_reentrant_and_keeps_others_out(workspace):
    with closing(workspace.database.connect()) as other:
        with workspace.graph.lock("analysis"):
            with workspace.graph.lock("analysis", wait=False):
                pass
            with pytest.raises(LockBusyError, match="analysis"), other.lock("analysis", wait=False):
                pass
            with other.lock("findings", wait=False):
                pass
        with other.lock("analysis", wait=False):
            pass


def test_threads_take_turns(workspace):
    cypher(workspace, "CREATE (:Term {key: 'a', n: 0})")

    def increment(_):
        with workspace.graph.lock("analysis"):
            (row,) = run(workspace.graph, "MATCH (t:Term) RETURN t.n AS n")
            run(workspace.graph, "MATCH (t:Term) SET t.n = $n", n=row["n"] + 1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(increment, range(12)))
    assert values(workspace, "MATCH (t:Term) RETURN t.n") == {12}


def test_a_lock_dies_with_its_holder_and_a_long_wait_is_logged(workspace, monkeypatch):
    script = "import newsloom\nwith newsloom.open().graph.lock('analysis'): print(flush=True); input()"
    said = []
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        assert holder.stdout.readline()
        monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0.5)
        monkeypatch.setattr(locks._log, "warning", lambda *words: (said.append(words[1]), holder.kill()))
        with workspace.graph.lock("analysis"):
            assert said == ["analysis"]
