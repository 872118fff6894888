"""Making mana by hand during a resolution, which a scenario's script leaves out."""

from events import vocabulary as ev
from events.values import OracleCard, OracleFace
from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.projector.projector import Projector
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Placed, Seat
from server.scenarios.setup import starting_state
from tests.server.rules.playing import of_kind

ALTAR = OracleCard("Altar", (OracleFace("Altar", "Artifact", "{2}", "Sacrifice a land: Add {W}{U}."),))


def at_the_first(kind, **players):
    projector = Projector(CATALOGUE, NoChance(), starting_state(players, "", ScenarioCards([ALTAR])))
    projector.proceed()
    while projector.state.decision.kind != kind:
        casts = [option for option in projector.state.decision.options if option.action == "cast"]
        pick(projector, casts[0].card if casts else None)
    return projector


def pick(projector, *wanted):
    """Answers with the first option of each card name or action, or with the default."""
    decision = projector.state.decision
    ids = [next(o.id for o in decision.options if each in (o.card, o.action)) for each in wanted if each]
    return projector.answer(decision.seat, decision.id, ids or decision.default)


def test_the_tax_on_an_offered_card_is_paid_with_any_mana_ability():
    thalia = Seat(battlefield=["Thalia, Guardian of Thraben"])
    caster = Seat(battlefield=["Mountain", "Altar"], exile=[Placed(card="Rift Bolt", counters={"time": 1})])
    projector = at_the_first("cast_offer", A=caster, B=thalia, C=thalia)
    assert [option.action for option in projector.state.decision.options] == ["decline", "cast", "mana"]
    pick(projector, "Rift Bolt")
    pick(projector, None)
    assert projector.state.decision.kind == "payment"
    assert [len(each.mana) for each in of_kind(pick(projector, None), ev.ManaSpent)] == [2]
    assert "Mountain" in [projector.state.objects[each].card for each in projector.state.players[0].graveyard]


def test_a_player_picks_the_sources_for_a_payment_that_a_resolution_asks_for():
    caster = Seat(battlefield=["Skywise Teachings", "Mountain", "2 Island", "Forest", "Swamp"], hand=["Shock"])
    projector = at_the_first("may", A=caster, B=Seat())
    pick(projector, "mana")
    pick(projector, "Island", "Swamp")
    assert of_kind(pick(projector, "accept"), ev.TokenCreated)
    state = projector.state
    assert [state.objects[each].card for each in state.battlefield if state.objects[each].tapped] == [
        "Mountain",
        "Island",
        "Swamp",
    ]
