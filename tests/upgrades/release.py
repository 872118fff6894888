"""A released commit, taken from git, and run with the libraries that are installed here."""

import json
import os
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
FORMAT_1 = CHECKOUT / "tests" / "fixtures" / "format-1"
FIRST_RELEASE = "6a83a50"


def needs_commit(commit):
    missing = subprocess.run(["git", "cat-file", "-e", commit], cwd=CHECKOUT, capture_output=True).returncode != 0
    return pytest.mark.skipif(missing, reason="needs a clone with the project's history")


class Release:
    def __init__(self, commit, folder):
        self.home, self._source = folder / "home", folder / "source"
        packages = ["git", "archive", commit, "events", "replays", "server"]
        with tarfile.open(fileobj=BytesIO(subprocess.check_output(packages, cwd=CHECKOUT))) as archive:
            archive.extractall(self._source, filter="data")

    def run(self, *arguments):
        """What the command prints with --json."""
        done = subprocess.run(**self._command(*arguments, "--json"), capture_output=True)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    @contextmanager
    def serving(self, log):
        """Gives the server's URL."""
        with subprocess.Popen(**self._command("serve", "--port", 0, "--db", log), stdout=subprocess.PIPE) as server:
            try:
                yield f"ws://{re.search('http://(.+)', server.stdout.readline())[1]}/ws"
            finally:
                server.terminate()

    def _command(self, *arguments):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("REBOUND_")}
        environment |= {"REBOUND_HOME": str(self.home), "PYTHONPATH": str(self._source)}
        args = [sys.executable, "-m", "server", *map(str, arguments)]
        return {"args": args, "cwd": self._source, "env": environment, "text": True}
