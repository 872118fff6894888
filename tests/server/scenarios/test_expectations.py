"""Every kind of expectation holds where it should, and fails where it should not."""

import pytest

from server.scenarios import read_text, run
from server.scenarios.schema import GameExpectation, SeatExpectation

BOARD = """
title: A full board
players:
  A:
    battlefield:
      - {card: Serra Angel, tapped: true, damage: 1, counters: {+1/+1: 1}}
      - {card: Bonesplitter, attached_to: Serra Angel}
      - 5 Mountain
      - Forest
    hand: [Staggershock, Shock, Lightning Bolt, Cancel]
    graveyard: [Duress]
    library: [Island, Swamp]
    poison: 3
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Forest}
  - {by: A, cast: Staggershock, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Mountain}
  - expect: {%s}
"""

OF_A_PLAYER = {
    "life": ("20", "19", "20"),
    "poison": ("3", "0", "3"),
    "mana": ("R", "RR", "R"),
    "lost": ("false", "true", "false"),
    "library": ("32", "30", "32"),
    "library_top": ("[Island, Swamp]", "[Swamp, Island]", "[Island, Swamp]"),
    "library_bottom": ("[2 Plains]", "[Swamp]", "[Plains]"),
    "hand": ("[Cancel, Lightning Bolt]", "[Cancel]", "[Cancel, Lightning Bolt]"),
    "hand_revealed": ("false", "true", "false"),
    "graveyard": ("[Duress]", "[2 Duress]", "[Duress]"),
    "exile": ("[Staggershock]", "[]", "[Staggershock]"),
    "battlefield": ("[Bonesplitter, Serra Angel]", "[2 Serra Angel]", "[Bonesplitter, Serra Angel]"),
    "lands": ("[5 Mountain, Forest]", "[6 Mountain]", "[Forest, 5 Mountain]"),
    "untapped": ("1", "6", "1"),
    "tapped": ("[Serra Angel]", "[Bonesplitter]", "[Serra Angel]"),
    "tapped_lands": ("[4 Mountain, Forest]", "[5 Mountain]", "[Forest, 4 Mountain]"),
    "colors": ("{Serra Angel: [white]}", "{Bonesplitter: [white]}", "[]"),
    "stats": ("{Serra Angel: 7/5}", "{Serra Angel: 4/4}", "7/5"),
    "keywords": ("{Serra Angel: [vigilance, flying]}", "{Serra Angel: [flying]}", "[flying, vigilance]"),
    "types": ("{Bonesplitter: [Artifact, Equipment]}", "{Bonesplitter: [Artifact]}", "[Artifact, Equipment]"),
    "damage": ("{Serra Angel: 1}", "{Serra Angel: 0}", "1"),
    "counters": ("{Serra Angel: {+1/+1: 1}}", "{Serra Angel: {}}", "{+1/+1: 1}"),
    "attached": ("{Bonesplitter: Serra Angel}", "{Bonesplitter: null}", "Serra Angel"),
}
IN_PART = [
    ("hand: 2", "hand: 0", "2"),
    ("lands: {Mountain: 5, Island: 0}", "lands: {Mountain: 4, Island: 0}", "{Mountain: 5, Island: 0}"),
    ("keywords: {Serra Angel: {Flying: true, haste: false}}", "keywords: {Serra Angel: {flying: false}}", "[flying"),
    ("types: {Bonesplitter: {Creature: false}}", "types: {Bonesplitter: {Creature: true}}", "[Artifact"),
    ("colors: {Serra Angel: {red: false}}", "colors: {Serra Angel: {red: true}}", "[white]"),
]
COMBAT = """
title: One blocks two
cards:
  - name: Wide Wall
    type_line: Creature
    power: 0
    toughness: 9
    oracle_text: This creature can block an additional creature each combat.
players:
  A: {battlefield: [2 Grizzly Bears, Gray Ogre]}
  B: {battlefield: [2 Wide Wall]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Wide Wall: [3 Grizzly Bears]}}
  - {by: B, block: {Wide Wall: [2 Grizzly Bears]}}
  - expect: {%s}
"""
IN_COMBAT = {
    "attackers": ("A", "[2 Grizzly Bears]", "[Gray Ogre]", "[2 Grizzly Bears]"),
    "attacking": ("A", "{Grizzly Bears: B, Gray Ogre: null}", "{Gray Ogre: B}", "nothing"),
    "blockers": ("B", "[Wide Wall]", "2", "1"),
    "blocking": ("B", "{Wide Wall: [2 Grizzly Bears], Wide Wall#2: []}", "{Wide Wall: []}", "[2 Grizzly Bears]"),
}
COMMANDER = """
title: Commanders, marks, and what is out of sight
format: commander
cards:
  - {name: Shy Ox, mana_cost: "{G}", type_line: Creature, power: 1, toughness: 1, oracle_text: "Morph {G}"}
  - {name: Ghost Ox, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: This creature phases out."}
  - {name: Lens, type_line: Artifact, oracle_text: You may look at the top card of your library any time.}
players:
  A:
    battlefield:
      - {card: Gray Ogre, commander: true, marks: {level: 2}}
      - {card: Shy Ox, face_down: morph}
      - Ghost Ox
      - Lens
    command: [Grizzly Bears]
    marks: {speed: 2}
  B: {}
script:
  - {by: A, activate: Ghost Ox}
  - resolve: all
  - expect: {%s}
"""
IN_COMMANDER = {
    "command": ("[Grizzly Bears]", "[]", "[Grizzly Bears]"),
    "commanders": ("[Gray Ogre]", "[Grizzly Bears]", "[Gray Ogre]"),
    "face_down": ("[Shy Ox]", "0", "1"),
    "phased_out": ("[Ghost Ox]", "[]", "[Ghost Ox]"),
    "top_seen_by": ("owner", "all", "owner"),
    "marks": ("{speed: 2, monarch: null}", "{speed: 3}", "speed: 2"),
    "marked": ("{Gray Ogre: {level: 2}}", "{Gray Ogre: {level: null}}", "level: 2"),
}
OF_THE_GAME = {
    "stack": ("[Shock]", "[Staggershock ability]", "[Shock]"),
    "delayed": ("1", "0", "1"),
    "turn": ("1", "2", "1"),
    "step": ("main1", "main2", "main1"),
    "deciding": ("A", "B", "A"),
    "decision": ("priority", "targets", "priority"),
    "options": ("[Lightning Bolt]", "[Lightning Bolt, Cancel]", "[Lightning Bolt]"),
    "over": ("false", "true", "false"),
    "draw": ("false", "true", "false"),
    "events": ("[rebound_exiled, delayed_trigger_created]", "[delayed_trigger_created, rebound_exiled]", "["),
    "no_events": ("[countered]", "[rebound_exiled]", '{"type":"rebound_exiled"'),
}


def causes(text):
    (scenario,) = read_text(text)
    failure = run(scenario).failure
    return () if failure is None else failure.causes


def test_no_kind_of_expectation_is_left_untested():
    assert {*OF_A_PLAYER, *IN_COMBAT, *IN_COMMANDER} == set(SeatExpectation.__struct_fields__)
    assert {*OF_THE_GAME, "winner"} == set(GameExpectation.__struct_fields__)


@pytest.mark.parametrize("key", [*OF_A_PLAYER, *OF_THE_GAME])
def test_an_expectation_holds_or_says_what_was_found(key):
    right, wrong, found = (OF_A_PLAYER | OF_THE_GAME)[key]
    shape = "A: {%s: %s}" if key in OF_A_PLAYER else "%s: %s"
    assert causes(BOARD % (shape % (key, right))) == ()
    (cause,) = causes(BOARD % (shape % (key, wrong)))
    assert f"{key}: " in cause and f", found {found}" in cause


@pytest.mark.parametrize(("right", "wrong", "found"), IN_PART)
def test_an_expectation_need_not_list_everything(right, wrong, found):
    assert causes(BOARD % f"A: {{{right}}}") == ()
    (cause,) = causes(BOARD % f"A: {{{wrong}}}")
    assert f", found {found}" in cause


@pytest.mark.parametrize("key", IN_COMBAT)
def test_attackers_and_blockers_are_checked(key):
    player, right, wrong, found = IN_COMBAT[key]
    assert causes(COMBAT % f"{player}: {{{key}: {right}}}") == ()
    (cause,) = causes(COMBAT % f"{player}: {{{key}: {wrong}}}")
    assert cause.endswith(f", found {found}")


def test_the_winner_is_checked():
    game = "{title: t, players: {A: {}, B: {}}, script: [{by: B, concede: true}, {expect: {%s}}]}"
    assert causes(game % "winner: A, over: true, draw: false, B: {lost: true}") == ()
    assert causes(game % "winner: B") == ("winner: expected B, found A",)


@pytest.mark.parametrize(
    ("pattern", "holds"),
    [
        ("rebound_exiled: {card: Staggershock, controller: A, rule: 702.88a, granted_by: null}", True),
        ("rebound_exiled: {card: Shock}", False),
        ("rebound_exiled: {controller: B}", False),
        ("damage_dealt: {target: B, amount: 2, combat: false}", True),
        ("damage_dealt: {amount: 3}", False),
        ("spell_cast: {casting: {zone: hand}}", True),
        ("spell_cast: {casting: {zone: exile}}", False),
        ("tapped: {objects: [Forest]}", True),
        ("tapped: {objects: [Grizzly Bears]}", False),
    ],
)
def test_the_fields_of_an_event_are_checked(pattern, holds):
    assert (causes(BOARD % f"events: [{{{pattern}}}]") == ()) == holds
    assert (causes(BOARD % f"no_events: [{{{pattern}}}]") == ()) != holds


def test_events_count_only_since_the_last_expect():
    assert causes(BOARD % "" + "  - expect: {events: [rebound_exiled]}")


def test_a_permanent_that_is_not_there_fails():
    assert "A has no Grizzly Bears" in causes(BOARD % "A: {stats: {Grizzly Bears: 2/2}}")[0]


def test_every_difference_is_reported():
    assert len(causes(BOARD % "A: {life: 1}, B: {life: 1}, delayed: 9")) == 3


@pytest.mark.parametrize("key", IN_COMMANDER)
def test_an_expectation_about_commanders_marks_or_hidden_things_holds_or_says_what_was_found(key):
    right, wrong, found = IN_COMMANDER[key]
    assert causes(COMMANDER % f"A: {{{key}: {right}}}") == ()
    (cause,) = causes(COMMANDER % f"A: {{{key}: {wrong}}}")
    assert f"{key}: " in cause and f", found {found}" in cause
