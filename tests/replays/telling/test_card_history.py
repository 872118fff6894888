"""`rebound explain`."""

import pytest

from events import PUBLIC, fold
from events import vocabulary as ev
from replays import ReplayError
from replays.telling.card_history import card_histories
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import duel
from tests.replays.staging import REBOUND_STIFLED, staged


def history(scenario, card):
    _, (only,) = card_histories(staged(f"title: t\n{scenario}").replay(), card)
    return [each.text for each in only.happenings[1:]]


def test_a_granted_rebound_that_is_stifled_is_told_with_turns_causes_and_rules(tmp_path):
    path = saved(tmp_path, staged(REBOUND_STIFLED).lines())
    (copy,) = rebound_json("explain", path, "--card", "shock")["copies"]
    assert [(each["turn"], each["text"].split(":")[0]) for each in copy["happenings"]] == [
        (1, "in hand as the scenario begins"),
        (1, "cast from hand by Ada, targeting Ben"),
        (1, "resolved"),
        (1, "exiled by rebound (702.88a), which Cast Through Time granted"),
        (1, "a delayed trigger was set up (702.88a)"),
        (3, "the delayed trigger fired (603.7)"),
        (3, "the trigger went on the stack"),
        (3, "the trigger was countered by Stifle (701.6a)"),
    ]
    shown = rebound("explain", path, "--card", "Shock").stdout
    assert shown.startswith("Shock, owned by Ada\n")
    assert "turn 3, upkeep  the trigger was countered by Stifle (701.6a)" in shown


def test_a_countered_spell_says_why_it_did_not_rebound():
    scenario = """
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock]}
  B: {battlefield: [3 Island], hand: [Cancel]}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - {by: B, cast: Cancel, targets: [Staggershock]}
  - resolve: all
"""
    assert history(scenario, "Staggershock")[1:] == [
        "countered by Cancel",
        "put into the graveyard after being countered (701.6a)",
        "did not rebound: it was countered (Cancel; 701.6a)",
    ]


def test_a_card_that_cannot_be_cast_again_names_what_stood_in_the_way():
    scenario = """
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock]}
  B: {battlefield: [Drannith Magistrate]}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
"""
    last = history(scenario, "Staggershock")[-1]
    assert last.startswith("could not be cast: ")
    assert last.endswith("(Drannith Magistrate; 601.3)")


def test_a_death_has_its_damage_its_rule_and_its_replacement():
    scenario = """
players:
  A: {battlefield: [Mountain, Leyline of the Void], hand: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
"""
    assert history(scenario, "Gray Ogre") == [
        "took 2 damage from Shock",
        "destroyed for lethal damage, and put into exile, because of Leyline of the Void (614.1a)",
    ]


def test_a_split_card_is_found_by_either_half():
    scenario = """
players:
  A: {battlefield: [2 Island], hand: [Fire // Ice]}
  B: {battlefield: [Forest]}
script:
  - {by: A, cast: Ice, targets: [Forest]}
"""
    assert history(scenario, "fire") == ["cast as Ice from hand by A, targeting Forest"]


def test_each_copy_in_the_decks_has_one_history_and_each_cast_is_in_one():
    recording = duel()
    replay, decks = recording.replay(), [player.deck for player in fold(recording.events()).players]
    casts = [event.card for event in recording.events() if isinstance(event, ev.SpellCast)]
    assert casts
    for card in set(casts):
        _, histories = card_histories(replay, card)
        assert len(histories) == sum(entry.count for deck in decks for entry in deck if entry.name == card)
        assert sum(each.text.startswith("cast ") for one in histories for each in one.happenings) == casts.count(card)


def test_a_view_cannot_be_asked_about_a_hidden_card():
    recording = staged(REBOUND_STIFLED)
    before_stifle = recording.through(recording.find(ev.ReboundExiled)[0]).replay()
    assert card_histories(before_stifle, "Stifle")[1]
    with pytest.raises(ReplayError, match=r'no card in the public view is named "Stifle"\.$'):
        card_histories(before_stifle.seen_by(PUBLIC), "Stifle")


def test_a_misspelt_name_gets_a_suggestion(tmp_path):
    result = rebound("explain", saved(tmp_path, staged(REBOUND_STIFLED).lines()), "--card", "Cast Thru Time")
    assert result.exit_code == 2
    assert result.stderr.endswith("Did you mean Cast Through Time?\n")


def test_a_triggers_mode_is_told():
    scenario = """
cards:
  - name: Bell
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "When this artifact enters, choose one —\\n• Draw a card.\\n• You gain 2 life."
players: {A: {hand: [Bell]}, B: {}}
script:
  - {by: A, cast: Bell}
  - resolve: 1
  - {by: A, choose: [2]}
  - resolve: all
"""
    assert any(each.startswith("the trigger went on the stack, choosing mode 2:") for each in history(scenario, "Bell"))
