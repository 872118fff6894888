"""What a player is asked about a payment, which a scenario's script leaves out."""

import pytest

from events import vocabulary as ev
from events.values import OracleCard, OracleFace
from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.core.refusal import Refused
from server.rules.mana import search, solver
from server.rules.projector.recovery import recover
from server.scenarios.schema import Placed, Seat
from tests.server.rules.mana.boards import answer, lay_out, suggested, tapped
from tests.server.rules.playing import of_kind

CELLAR = OracleCard("Wolf Cellar", (OracleFace("Wolf Cellar", "Artifact", "{2}", "Discard a land card: Add {R}."),))
FOUR_LANDS = ["2 Island", "2 Mountain"]


def kind(projector):
    return projector.state.decision.kind


@pytest.mark.parametrize(("held", "suggestion"), [("Counterspell", "Mountain"), ("Searing Blood", "Island")])
def test_the_suggestion_leaves_mana_for_the_hand(held, suggestion):
    projector = lay_out(FOUR_LANDS, ["Ichor Wellspring", held])
    answer(projector, "Ichor Wellspring", review=True)
    assert (kind(projector), suggested(projector), tapped(projector)) == ("payment", [suggestion] * 2, [])
    assert projector.state.decision.text == "{2}"
    answer(projector)
    assert tapped(projector) == [suggestion] * 2


def test_a_payment_that_is_not_reviewed_tells_nothing_of_the_hand():
    def paid(held):
        projector = lay_out(FOUR_LANDS, ["Ichor Wellspring", held])
        answer(projector, "Ichor Wellspring")
        return tapped(projector)

    assert len(paid("Counterspell")) == 2 and paid("Counterspell") == paid("Searing Blood")


def test_other_sources_can_be_picked_but_not_too_few():
    projector = lay_out(FOUR_LANDS, ["Ichor Wellspring", "Counterspell"])
    answer(projector, "Ichor Wellspring", review=True)
    with pytest.raises(Refused, match="do not pay"):
        answer(projector, "Island")
    answer(projector, "Island", "Mountain")
    assert tapped(projector) == ["Island", "Mountain"]


@pytest.mark.parametrize(
    ("battlefield", "spell"),
    [
        (["Lotus Petal"], "Monastery Swiftspear"),
        (["Skirge Familiar"], "Carnophage"),
        (["Ashnod's Altar", "Ornithopter"], "Sol Ring"),
        (["Battlefield Forge", "Lotus Petal"], "Monastery Swiftspear"),
    ],
)
def test_a_payment_that_harms_is_asked_for_and_cancelling_it_changes_nothing(battlefield, spell):
    projector = lay_out(battlefield, [spell, "Plains"])
    before = projector.state.copy()
    events = answer(projector, spell)
    assert (kind(projector), projector.state.decision.intent) == ("payment", "harm")
    events += projector.cancel(0, projector.state.decision.id)
    assert {type(each) for each in events} <= {ev.DecisionAnswered, ev.DecisionOpened, ev.PriorityGranted}
    assert (projector.state.objects, projector.state.players) == (before.objects, before.players)


@pytest.mark.parametrize(
    ("source", "spell", "asked"),
    [
        ({"card": "Wall of Roots", "counters": {"-0/-1": 3}}, "Sol Ring", False),
        ({"card": "Wall of Roots", "counters": {"-0/-1": 4}}, "Sol Ring", True),
        ({"card": "Wall of Roots", "damage": 4}, "Sol Ring", True),
        ({"card": "Workhorse", "counters": {"+1/+1": 3}}, "Mind Stone", False),
        ({"card": "Workhorse", "counters": {"+1/+1": 2}}, "Mind Stone", True),
    ],
)
def test_a_payment_that_would_kill_its_source_is_asked_for(source, spell, asked):
    projector = lay_out([Placed(**source)], [spell])
    answer(projector, spell)
    assert kind(projector) == ("payment" if asked else "priority")


def test_life_that_cannot_be_spared_is_paid_unasked_but_for_the_last():
    projector = lay_out(["Battlefield Forge"], ["Monastery Swiftspear"], life=2)
    assert of_kind(answer(projector, "Monastery Swiftspear"), ev.SpellCast)
    projector = lay_out(["Battlefield Forge"], ["Monastery Swiftspear"], life=1)
    answer(projector, "Monastery Swiftspear")
    assert kind(projector) == "last_life"
    assert of_kind(answer(projector), ev.PriorityPassed)
    assert (projector.state.players[0].life, projector.state.players[0].hand_size, tapped(projector)) == (1, 1, [])


@pytest.mark.parametrize("land", ["Mountain", "Battlefield Forge"])
@pytest.mark.parametrize("spell", ["Burst Lightning", "Gut Shot", "Stoke the Flames"])
def test_what_is_asked_does_not_tell_whether_the_hand_could_be_discarded_for_mana(land, spell):
    def asked(held):
        lands = [land, "3 Plains"] if spell == "Burst Lightning" else [land, "2 Gray Ogre", "Plains"]
        projector = lay_out([*lands, "Wolf Cellar"], [spell, held], cards=[CELLAR])
        answer(projector, spell)
        kinds = []
        while projector.state.decision.cancellable:
            kinds.append(kind(projector))
            answer(projector)
        return kinds

    assert asked("Forest") == asked("Gray Ogre")


def test_a_player_is_not_passed_for_while_a_sacrifice_for_mana_could_answer():
    projector = lay_out(["4 Taiga"], ["Writhing Chrysalis"], other=Seat(battlefield=["Mountain"], hand=["Shock"]))
    answer(projector, "Writhing Chrysalis")
    while projector.state.stack or projector.state.decision.seat == 0:
        answer(projector)
    projector.state.auto_pass = True
    answer(projector, "Shock")
    answer(projector, "Writhing Chrysalis")
    decision = projector.state.decision
    assert (decision.seat, len(projector.state.stack)) == (0, 1)
    assert [option.action for option in decision.options] == ["pass", "mana"]


def test_a_player_with_only_lands_that_hurt_is_passed_for():
    other = Seat(battlefield=["Battlefield Forge", "Mana Confluence", "City of Brass"])
    projector = lay_out(["Mountain"], ["Raging Goblin"], other=other, auto_pass=True)
    assert of_kind(answer(projector, "Raging Goblin"), ev.ResolutionBegan)


def test_a_ninja_stays_revealed_while_its_ability_is_on_the_stack():
    projector = lay_out(["2 Island", "Gray Ogre"], ["Ninja of the Deep Hours"])
    state = projector.state
    while state.step != "declare_blockers":
        answer(projector, *["attack"] * (kind(projector) == "attackers"))
    answer(projector, "activate")
    assert state.players[0].marks == {"revealed in hand": "Ninja of the Deep Hours"}
    while state.stack:
        answer(projector)
    assert state.players[0].marks == {}


def test_a_game_is_recovered_in_the_middle_of_a_review():
    projector = lay_out(["3 Mountain", "Island"], ["Blaze"])
    log = [ev.StateSet(projector.state.copy(), "scenario")]
    log[0].state.decision = None
    projector, news = recover(CATALOGUE, NoChance(), log)
    log += news + (projector.proceed() if projector.paused else [])
    log += answer(projector, "Blaze", review=True) + answer(projector) + answer(projector)
    recovered, news = recover(CATALOGUE, NoChance(), log)
    assert (kind(recovered), news, recovered.state) == ("payment", [], projector.state)


@pytest.mark.parametrize("more", [[], ["Gruul Signet"]])
def test_the_values_of_x_take_few_plans_however_many_lands_there_are(more, monkeypatch):
    plans = []
    for module, name in ((solver, "_Search"), (search.Search, "route")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *each, real=real: plans.append(each) or real(*each))
    solver.plan_payment.cache_clear()
    projector = lay_out(["700 Mountain", *more], ["Blaze"])
    answer(projector, "Blaze")
    assert [option.value for option in projector.state.decision.options] == list(range(700 + len(more)))
    assert len(plans) < 40


@pytest.mark.parametrize("review", [False, True])
def test_a_shortcut_pays_as_its_round_did(review):
    projector = lay_out(["5 Mountain", "Shivan Dragon"], ["Plains"])
    since = projector.state.decision
    shown = [ev.DecisionOpened(since), *answer(projector, "activate", review=review)]
    while projector.state.stack or kind(projector) != "priority":
        shown += answer(projector)
    proposed, _ = projector.proposal(0, projector.state.decision.id, since.id, 3, shown)
    events = projector.propose(proposed) + answer(projector, "accept")
    while projector.paused:
        events += projector.proceed()
    assert of_kind(events, ev.ShortcutEnded) == [ev.ShortcutEnded(0, 3, "done")]
    assert tapped(projector) == ["Mountain"] * 4
