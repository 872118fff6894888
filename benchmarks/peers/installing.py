"""The peers that are not among Rebound's dependencies, each at a pinned version in `.bench/`."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final

from benchmarks.harness.figures import NotMeasured

_HERE: Final = Path(__file__).parent
_INSTALLED: Final = _HERE.parents[1] / ".bench"


def eventsourcing() -> Path:
    """Gives a Python that has it."""
    return _environment("eventsourcing", sys.executable, "eventsourcing==9.5.6", "typing_extensions==4.16.0")


def managym() -> Path:
    """Gives a Python that has it. Its wheel is only for 3.12, and its other dependencies are for training."""
    return _environment("managym", "python3.12", "manabot==0.2.0", "numpy==2.5.5")


def boardgameio() -> Path:
    """Gives the folder of its modules."""

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(_HERE / name, folder)
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", folder)

    return _once("boardgameio", (_HERE / "package-lock.json").read_text(), install) / "node_modules"


def _environment(name: str, python: str, *pins: str) -> Path:
    def install(folder: Path) -> None:
        _run(python, "-m", "venv", folder)
        _run(folder / "bin/pip", "install", "--no-deps", *pins)

    return _once(name, " ".join(pins), install) / "bin/python"


def _once(name: str, pins: str, install: Callable[[Path], None]) -> Path:
    folder = _INSTALLED / name
    stamp = folder / "installed"
    if not (stamp.exists() and stamp.read_text() == pins):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        install(folder)
        stamp.write_text(pins)
    return folder


def _run(*command: str | Path) -> None:
    program = Path(command[0]).name
    try:
        # Under pyenv, `python3.12` runs only if that version is chosen.
        done = subprocess.run(command, env=os.environ | {"PYENV_VERSION": "3.12"}, capture_output=True, text=True)
    except FileNotFoundError:
        raise NotMeasured(f"installing it needs {program}") from None
    if done.returncode:
        last_words = done.stderr.strip().rpartition("\n")[2]
        raise NotMeasured(f"{program} could not install it: {last_words}")
