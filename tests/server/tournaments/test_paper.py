"""`event standings` and `event pair`, on a file of results."""

import json

import pytest
from typer.testing import CliRunner

from server.cli import build_app
from server.tournaments.paper import read_results
from server.tournaments.standings import standings
from tests.shared_cards import DATA, needs_shared_data

ROUNDS = [
    [["Ann", "Bob", 2, 1, 0], ["Cy", "Di", 1, 1, 1], ["Ed", None, 2, 0, 0]],
    [["Ann", "Ed", 2, 0, 0], ["Cy", "Bob", 0, 2, 0], ["Di", None, 0, 2, 0]],
]


@pytest.fixture
def event(tmp_path):
    def run(command, content, *flags):
        (file := tmp_path / "event.json").write_text(content if isinstance(content, str) else json.dumps(content))
        return CliRunner().invoke(build_app(), ["event", command, str(file), *flags])

    return run


def test_standings_count_draws_byes_and_missed_rounds(event):
    rows = json.loads(event("standings", {"rounds": ROUNDS}, "--json").stdout)["standings"]
    assert [row["player"] for row in rows] == ["Ann", "Ed", "Bob", "Cy", "Di"]
    assert [[row[key] for key in ("points", "omw", "gw", "ogw")] for row in rows] == [
        pytest.approx(each)
        for each in (
            [6, 1 / 2, 4 / 5, 11 / 20],
            [3, 1, 1 / 2, 4 / 5],
            [3, 2 / 3, 3 / 5, 17 / 30],
            [1, 5 / 12, 1 / 3, 7 / 15],
            [1, 1 / 3, 1 / 3, 1 / 3],
        )
    ]


@needs_shared_data
def test_standings_are_the_published_ones_of_real_events():
    lines = (DATA / "events" / "swiss.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 63
    for line in lines:
        found, published = standings(read_results(line).records), json.loads(line)["standings"]
        by_name = {each.player: each for each in found}
        # Players who are level on everything may be in either order, so each is compared by place and by name.
        for in_place, row in zip(found, published, strict=True):
            wanted = pytest.approx([row[key] for key in ("points", "omw", "gw", "ogw")], abs=1e-6)
            for each in (in_place, by_name[row["player"]]):
                assert [each.points, each.omw, each.gw, each.ogw] == wanted


def test_a_missed_round_is_no_bye_and_the_dropped_are_left_out(event):
    def pairings(**more):
        found = json.loads(event("pair", {"rounds": ROUNDS, **more}, "--json").stdout)["pairings"]
        return {frozenset(each) for each in found}

    assert pairings(dropped=["cy", "Bob"]) == {frozenset(["Ann", None]), frozenset(["Di", "Ed"])}
    assert pairings(dropped=["Cy", "Ann"]) == {frozenset(["Di", None]), frozenset(["Bob", "Ed"])}


def test_a_first_round_is_drawn_from_the_seed(event):
    new = {"rounds": [], "players": list("ABCDEFGHIJK")}
    assert event("pair", new).stdout == event("pair", new).stdout != event("pair", new, "--seed", "6 3").stdout


def test_a_name_that_is_typed_another_way_is_the_same_player(event):
    typed = json.dumps({"rounds": ROUNDS}).replace('["Ann", "Ed", 2', '[" ann", "Ed", "2"')
    assert event("standings", typed).stdout == event("standings", {"rounds": ROUNDS}).stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"rounds": []}\n{"rounds": []}', "one JSON object"),
        ({"rounds": []}, "0 players"),
        ({"rounds": [[["Ann", "Bob", 2, -1, 0]]]}, "round 1, match 1"),
        ({"rounds": [[["Ann", "", 2, 0, 0]]]}, "write null"),
        ({"rounds": [[["Ann", "Bob", 2, 0, 0], ["Cy", "Ann", 2, 0, 0]]]}, '"Ann" is in this round twice'),
        ({"rounds": ROUNDS, "dropped": ["Flo"]}, 'no player is named "Flo"'),
    ],
)
def test_a_bad_file_is_explained(event, content, cause):
    ran = event("pair", content)
    assert ran.exit_code == 2 and cause in ran.stderr
