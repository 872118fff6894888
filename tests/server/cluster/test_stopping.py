import os
import signal

from tests.postgres import sql
from tests.server.net.harness import PATIENCE_SECONDS, server_process


def test_a_node_stops_although_its_database_is_frozen(tmp_path, database):
    with server_process(tmp_path, 0, "--db", database, "--limit", "stopping_seconds=1") as node:
        of_the_node = "application_name = 'rebound' AND datname = current_database()"
        backends = [pid for (pid,) in sql(database, f"SELECT pid FROM pg_stat_activity WHERE {of_the_node}")]
        try:
            for pid in backends:
                os.kill(pid, signal.SIGSTOP)
            node.terminate()
            assert node.wait(PATIENCE_SECONDS) == 1
        finally:
            for pid in backends:
                os.kill(pid, signal.SIGCONT)
        assert "could not stop in order" in node.stderr.read()
