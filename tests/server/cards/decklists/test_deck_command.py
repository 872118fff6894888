import json

import pytest
from typer.testing import CliRunner

from server.cards.imported.store import HOW_TO_IMPORT
from server.cli import build_app


@pytest.fixture
def check(tmp_path):
    def invoke(content, *options):
        path = tmp_path / "deck.txt"
        if content is not None:
            path.write_bytes(content)
        return CliRunner().invoke(build_app(), ["deck", "check", str(path), *options])

    return invoke


@pytest.mark.parametrize(
    ("content", "options", "status"),
    [
        (b"40 Shock", (), 0),
        (b"40 Shock", ("--format", "constructed"), 1),
        (b"40 Shock", ("--format", "vintage"), 2),
        (b"40 Shock", ("--ban", "shock"), 1),
        (b"40 Shock\nSB: 1 Qwzx", (), 0),
        (b"40 Shock\nSB: 1 Qwzx", ("--best-of", "3"), 2),
        (b"40 Shock", ("--best-of", "2"), 2),
        (b"40 Shok", (), 2),
        (b"", (), 2),
        (b"\xff\xfe4\x000\x00", (), 2),
        (None, (), 2),
    ],
)
def test_exit_status(check, content, options, status):
    assert check(content, *options).exit_code == status


def test_json_lists_unknown_cards_too(check):
    report = json.loads(check(b"39 mountain\n1 Qwzx\nSB: 2 Fog", "--json").stdout)
    assert (report["main"], report["sideboard"]) == ({"Mountain": 39, "Qwzx": 1}, {"Fog": 2})
    assert report["problems"] == [{"line": 2, "message": f'no supported card is named "Qwzx". {HOW_TO_IMPORT}'}]


def test_a_name_cannot_command_the_terminal(check):
    output = check(b"40 \x1bc\x07").stdout
    assert "\\x1bc" in output and "\x1b" not in output
