"""A round's pairings as a CSV file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from server.cli.round.pairings import BadPairings, read_pairings


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ann, Bob\nCy\n", "line 2: a table has 2 to 6 names"),
        ("Ann, Bob\n\nCy, Ann\n", "line 3: Ann is already paired on line 1"),
        ('Ann, "Bob\n', "line 1"),
        ("\n", "no pairings"),
    ],
)
def test_bad_pairings_are_explained(content, cause):
    with pytest.raises(BadPairings, match=cause):
        read_pairings(content)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.text() | st.text('ab ,"\r\n\0'))
def test_any_pairings_file_is_read_or_refused(content):
    try:
        pairings = read_pairings(content)
    except BadPairings:
        return
    names = [name for players in pairings for name in players]
    assert all(names) and len(set(names)) == len(names) and all(2 <= len(players) <= 6 for players in pairings)
