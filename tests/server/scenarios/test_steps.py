"""The runner is strict: a step that does not fit fails, and only what is forced goes unscripted."""

import pytest

from events import PUBLIC, Audience, fold
from events.views import view_all
from server.cards.notation.building import card, spell
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.objects.targets import any_target
from server.cards.pool import POOL
from server.rules.core.catalogue import Catalogue
from server.scenarios import read_text, run


def play(a, b, *steps):
    (scenario,) = read_text(f"{{title: t, players: {{A: {{{a}}}, B: {{{b}}}}}, script: [{', '.join(steps)}]}}")
    return run(scenario)


def passes(*scenario):
    outcome = play(*scenario)
    assert outcome.failure is None, outcome.report()


BURN = "battlefield: [5 Mountain], hand: [Shock, Blaze, Fireblast, Gut Shot, Fire // Ice], graveyard: [Firebolt]"
SHOCK = "{by: A, cast: Shock, targets: [B]}"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{resolve: all}", "the stack is empty"),
        ("{by: A, cast: Cancel}", "Cancel cannot be cast now"),
        ("{by: A, cast: Shock}", "the step needs `targets`"),
        ("{by: A, cast: Blaze, targets: [B]}", "the step needs `x`"),
        ("{by: A, cast: Blaze, x: 5, targets: [B]}", "X = 5 is not possible"),
        ("{by: A, cast: Shock, targets: [Mountain]}", "Mountain cannot be chosen"),
        ("{by: A, cast: Shock, targets: [B, A]}", "[A] cannot be targeted"),
        ("{by: A, cast: Shock, targets: [B], x: 1}", "`x` can only be 0"),
        ("{by: A, cast: Shock, targets: [B], modes: [1]}", "`modes` can only be []"),
        ("{by: A, cast: Shock, targets: [B], life: 2}", "`life` can only be 0"),
        ("{by: A, cast: Shock, targets: [B], pay: [kicker]}", "[kicker] cannot be paid"),
        ("{by: A, cast: Shock, targets: [B], choose: [Blaze]}", "[Blaze] cannot be chosen for a cost"),
        ("{by: A, cast: Fire, targets: [A, B], divide: [2, 0]}", "`divide` can only be [1, 1]"),
        ("{by: A, cast: Firebolt, targets: [B]}", "only with `pay: [flashback]`"),
        ("{by: A, play: Forest}", "Forest cannot be played now"),
        ("{by: A, activate: Mountain, mana: G}", "cannot be activated now"),
        ("{by: A, choose: [Shock]}", "does not fit the open decision"),
        ("{by: A, decline: Shock}", "does not fit the open decision"),
        ("{by: A, attack: []}", "does not fit the open decision"),
        ("{until: {turn: 1, step: upkeep}}", "gone past upkeep of turn 1"),
        ("{until: {turn: 99, step: upkeep}}", "came up on the way"),
        (f"{{refused: {SHOCK}}}", "found that it is allowed"),
        ("{refused: {by: A, cast: Shock}}", "the step needs `targets`"),
    ],
)
def test_a_step_that_does_not_fit_fails(step, cause):
    failure = play(BURN, "", step).failure
    assert failure.step == 1 and cause in failure.causes[0] and failure.error is None


def test_a_failure_names_the_step_and_the_open_decision():
    steps = ("{by: A, cast: Staggershock, targets: [B]}", "{until: {turn: 3, step: main1}}")
    report = play("battlefield: [3 Mountain], hand: [Staggershock]", "", *steps).report()
    assert "step 2: {until: {turn: 3, step: main1}}" in report
    assert "cast_offer for A (turn 3, upkeep): You may cast Staggershock from exile" in report


def test_resolve_fails_while_another_decision_is_open():
    steps = ("{by: A, activate: Merfolk Looter}", "{resolve: all}", "{resolve: all}")
    assert play("battlefield: [Merfolk Looter], hand: [Shock]", "", *steps).failure.step == 3


def test_a_refused_step_changes_nothing_even_if_it_fails_late():
    refused = "{refused: {by: A, cast: Shock, targets: [B], x: 1}}"
    with_it, without = play(BURN, "", refused, SHOCK), play(BURN, "", SHOCK)
    assert with_it.failure is None and with_it.batches[2:] == without.batches[2:]


def test_answers_that_would_be_written_alike_are_one():
    vapors = ("battlefield: [4 Swamp], hand: [Consuming Vapors]", "{by: A, cast: Consuming Vapors, targets: [B]}")
    for creatures, decision in (("2 Grizzly Bears", "priority"), ("Grizzly Bears, Gray Ogre", "choose")):
        expect = f"{{expect: {{decision: {decision}}}}}"
        passes(vapors[0], f"battlefield: [{creatures}]", vapors[1], "{resolve: 1}", expect)


def test_a_name_can_pick_a_controller_and_a_place():
    bears = "battlefield: [Grizzly Bears, {card: Grizzly Bears, tapped: true}]"
    steps = ("{by: A, cast: Shock, targets: [B/Grizzly Bears#2]}", "{resolve: 1}")
    expect = "{expect: {A: {graveyard: [Shock]}, B: {battlefield: [Grizzly Bears], tapped: []}}}"
    passes("battlefield: [Grizzly Bears, Mountain], hand: [Shock]", bears, *steps, expect)


def test_a_list_inside_targets_is_one_group():
    a = 'battlefield: [5 Forest], hand: ["All Suns\' Dawn"], graveyard: [Lightning Helix, Serra Angel]'
    cast = '{by: A, cast: "All Suns\' Dawn", targets: [[], Lightning Helix]}'
    expect = "{expect: {events: [{spell_cast: {choices: {targets: [[], [], [], [Lightning Helix], []]}}}]}}"
    passes(a, "", cast, expect)


@pytest.mark.parametrize(("life", "after"), [("", "life: 20, untapped: 4"), (", life: 2", "life: 18, untapped: 5")])
def test_phyrexian_mana_is_paid_with_life_only_when_asked(life, after):
    passes(BURN, "", f"{{by: A, cast: Gut Shot, targets: [B]{life}}}", f"{{expect: {{A: {{{after}}}}}}}")


@pytest.mark.parametrize(
    ("total", "divide", "lives"),
    [(4, "", (18, 18)), (4, ", divide: [1, 3]", (19, 17)), (3, "", None), (4, ", divide: [4, 0]", None)],
)
def test_a_division_is_even_unless_it_is_given(monkeypatch, total, divide, lives):
    # No card of the pool divides enough to leave a choice.
    shock = card("Shock", "{R}", "Instant", spell(DealDamage(total, any_target(count=2, dividing=total))))
    monkeypatch.setattr("server.scenarios.playthrough.CATALOGUE", Catalogue({**POOL, "Shock": shock}.get))
    outcome = play(BURN, "", f"{{by: A, cast: Shock, targets: [A, B]{divide}}}", "{resolve: 1}")
    state = fold(event for batch in outcome.batches for event in batch)
    assert (None if outcome.failure else tuple(player.life for player in state.players)) == lives


def test_combat_damage_is_assigned_by_name():
    passes(
        "battlefield: [Colossal Dreadmaw]",
        "battlefield: [2 Grizzly Bears]",
        "{until: {turn: 1, step: declare_attackers}}",
        "{by: A, attack: [Colossal Dreadmaw]}",
        "{until: {turn: 1, step: declare_blockers}}",
        "{by: B, block: {2 Grizzly Bears: Colossal Dreadmaw}}",
        "{until: {turn: 1, step: combat_damage}}",
        "{refused: {by: A, assign: {Grizzly Bears: 2, B: 4}}}",
        "{by: A, assign: {Grizzly Bears#1: 3, Grizzly Bears#2: 2, B: 1}}",
        "{expect: {B: {life: 19, battlefield: []}}}",
    )


def test_attackers_can_face_different_defenders():
    passes(
        "battlefield: [Grizzly Bears, Serra Angel]",
        "battlefield: [Garruk Wildspeaker]",
        "{until: {turn: 1, step: declare_attackers}}",
        "{by: A, attack: {Grizzly Bears: Garruk Wildspeaker, Serra Angel: B}}",
        "{until: {turn: 1, step: main2}}",
        "{expect: {B: {life: 16, counters: {Garruk Wildspeaker: {loyalty: 1}}}}}",
    )


def test_accept_pays_an_unless():
    steps = (SHOCK, "{by: B, cast: Mana Leak}", "{resolve: 1}", "{by: A, accept: Mana Leak}", "{resolve: all}")
    passes(BURN, "battlefield: [2 Island], hand: [Mana Leak]", *steps, "{expect: {A: {untapped: 1}, B: {life: 18}}}")


def test_the_set_up_has_its_layers_applied_and_triggers_nothing():
    a = "battlefield: [Soul Warden, Glorious Anthem, {card: Wall of Omens, summoning_sick: true}]"
    steps = ("{expect: {A: {stats: {Soul Warden: 2/2}}}}", "{until: {turn: 1, step: end}}")
    passes(a, "", *steps, "{expect: {A: {life: 20, hand: []}, no_events: [ability_triggered]}}")


def test_a_summoning_sick_creature_cannot_tap():
    a = "battlefield: [{card: Merfolk Looter, summoning_sick: true}]"
    passes(a, "", "{refused: {by: A, activate: Merfolk Looter}}")


def test_the_set_up_describes_a_hidden_card_only_to_its_owner():
    events = [event for batch in play("hand: [Shock]", "battlefield: [Forest]").batches for event in batch]
    assert set(fold(view_all(events, PUBLIC)).cards) == {"Forest"}
    assert set(fold(view_all(events, Audience.of_seat(0))).cards) == {"Forest", "Shock", "Plains"}
