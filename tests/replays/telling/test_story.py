"""`rebound replay --story`, and `tell`."""

import re

from events import GameState, Player, fold
from events import vocabulary as ev
from replays import tell
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.rewinding import rewound_by_a_judge
from tests.replays.staging import REBOUND_STIFLED, staged
from tests.replays.telling.test_board import squeezed


def test_the_story_tells_what_happened_and_a_view_names_no_hidden_card(tmp_path):
    path = saved(tmp_path, staged(REBOUND_STIFLED).lines())
    told = [line["text"] for line in rebound_json("replay", path, "--story")["story"]]
    assert told[2:7] == [
        "Ada casts Shock, targeting Ben.",
        "Shock resolves.",
        "Shock deals 2 damage to Ben.",
        "Ben loses 2 life, and is at 18.",
        "Shock is exiled by rebound (702.88a), which Cast Through Time granted.",
    ]
    assert "Shock's ability is countered by Stifle." in told
    assert "Ben draws Plains." in told
    second_turn = squeezed(rebound("replay", path, "--story", "--turn", 2, "--public"))
    assert [line.split(maxsplit=2)[-1] for line in second_turn] == ["Ben", "Ben draws a card."]


CHOICES = """
title: Modes, an additional cost, a search and an Omen
cards:
  - name: Sky Ox // Good Sign
    layout: adventure
    card_faces:
      - {name: Sky Ox, mana_cost: "{5}", type_line: Creature — Ox, power: 5, toughness: 5}
      - {name: Good Sign, mana_cost: "{0}", type_line: Sorcery — Omen, oracle_text: Scry 1.}
  - name: Hunch
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, you may collect evidence 1.
      You gain 1 life.
players:
  Ada: {battlefield: [Mountain, Plains], hand: [Boros Charm, Hunch, Sky Ox // Good Sign]}
  Ben: {}
script:
  - {by: Ada, cast: Boros Charm, modes: [1], targets: [Ben]}
  - resolve: all
  - {by: Ada, cast: Hunch, pay: [additional]}
  - resolve: all
  - {by: Ada, cast: Good Sign}
  - resolve: all
  - {by: Ada, choose: []}
"""


def test_the_story_tells_what_was_chosen_and_cites_an_omens_own_rule(tmp_path):
    story = rebound_json("replay", saved(tmp_path, staged(CHOICES).lines()), "--story")["story"]
    assert {
        "Ada casts Boros Charm, choosing mode 1, targeting Ben: Boros Charm deals 4 damage to target player or "
        "planeswalker.",
        "Ada casts Hunch with its additional cost.",
        "Ada scries.",
        "Sky Ox // Good Sign goes from the stack to the library, because of omen (720.3d).",
    } <= {line["text"] for line in story}


def test_a_name_in_any_script_is_told_as_it_was_typed():
    name = "山田\u3000太郎 👩\u200d🚀"
    assert tell(fold([]), ev.PlayerJoined(0, name, "", 20)) == f"{name} takes seat 0."


def test_a_story_tells_the_marks_that_are_news():
    state = GameState(players=[Player(0, "Ada", 20)])
    marks = [("monarch", 1), ("restricted mana:10:Shrine#static2", "G"), ("Undercity", "Arena")]
    told = [tell(state, ev.MarkChanged(0, *mark)) for mark in marks]
    assert told == [None, None, "Ada ventures into the Undercity, and enters Arena."]


def test_a_rewind_says_from_where_to_where_and_what_follows_is_told_under_its_own_turn(tmp_path):
    game, seq = rewound_by_a_judge()
    path, back_to = saved(tmp_path, game.lines()), game.replay().seq_of_turn(3)
    story = rebound_json("replay", path, "--story")["story"]
    rewind, heading = [line for line in story if line["seq"] == seq][:2]
    assert re.fullmatch(f"A judge takes the game back from turn 5's .+ to turn 3's .+ batch {back_to}.", rewind["text"])
    assert heading["text"].startswith("Turn 3 again: ")
    headed = 0
    for line in story:
        headed = int(found[1]) if (found := re.match(r"Turn (\d+)", line["text"])) else headed
        assert line["turn"] == headed
    assert heading["text"] in rebound("replay", path, "--story", "--turn", 3).stdout.splitlines()
