"""A pod does not click through each other's turns."""

import pytest

from events.values import Stops
from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.projector.projector import Projector
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state

A, B, C, D = range(4)


class Pod:
    """Four people, each of whom could always respond. It starts in A's first main phase."""

    def __init__(self, hand=(), battlefield=(), format="commander", **in_pods):
        players = {"A": Seat(hand=["Gut Shot", *hand], battlefield=["6 Forest", *battlefield])}
        players |= {name: Seat(hand=["Gut Shot"], battlefield=[card]) for name, card in zip("BCD", WALLS, strict=True)}
        self.state = starting_state(players, "", format=format)
        self.state.auto_pass = self.state.blind = True
        self.projector = Projector(CATALOGUE, NoChance(), self.state)
        self.projector.proceed()
        for name, level in in_pods.items():
            self.projector.set_stops("ABCD".index(name), Stops(("main1",), ("end",), in_pods=level))

    def pick(self, wanted):
        decision = self.state.decision
        self.projector.answer(decision.seat, decision.id, [next(o.id for o in decision.options if wanted(o))])

    def others_asked(self, until=lambda state: state.turn > 1):
        asked = []
        while not until(self.state):
            decision = self.state.decision
            if decision.seat != A and decision.kind == "priority":
                asked.append((decision.seat, self.state.step, len(self.state.stack)))
            self.projector.answer(decision.seat, decision.id, decision.default)
        return asked


WALLS = ("Wall of Omens", "Wall of Blossoms", "Darksteel Myr")
NEXT_PLAYERS_STOP = (B, "end", 0)


def test_a_quiet_turn_asks_only_the_next_player_and_only_at_its_end():
    pod = Pod(hand=["Forest"], battlefield=["Grizzly Bears"])
    pod.pick(lambda option: option.card == "Forest" and option.action != "mana")
    assert pod.others_asked() == [NEXT_PLAYERS_STOP]


def test_everyone_may_answer_a_spell_but_is_not_asked_about_its_trigger():
    pod = Pod(hand=["Thragtusk"])
    pod.pick(lambda option: option.card == "Thragtusk")
    assert pod.others_asked() == [(B, "main1", 1), (C, "main1", 1), (D, "main1", 1), NEXT_PLAYERS_STOP]


def test_only_the_player_who_is_attacked_gets_the_windows_of_combat():
    pod = Pod(battlefield=["Grizzly Bears"])
    assert pod.others_asked(lambda state: state.decision.kind == "attackers") == []
    pod.pick(lambda option: option.objects[1] == C)
    asked = pod.others_asked()
    assert {seat for seat, step, _ in asked if step != "end"} == {C}
    assert (C, "declare_attackers", 0) in asked


@pytest.mark.parametrize("target", [C, "Wall of Blossoms"])
def test_a_player_who_wants_only_their_own_business_is_still_asked_when_targeted(target):
    pod = Pod(hand=["Shock"], battlefield=["Mountain"], B="mine", C="mine", D="mine")
    pod.pick(lambda option: option.card == "Shock")
    pod.pick(lambda option: target in (option.card, option.objects[0]))
    assert pod.others_asked() == [(C, "main1", 1), NEXT_PLAYERS_STOP]


def test_a_player_can_ask_for_everything():
    assert Pod(D="everything").others_asked() == [NEXT_PLAYERS_STOP, (D, "end", 0)]


def test_other_formats_ask_everyone():
    assert Pod(format="freeform").others_asked() == [(seat, "end", 0) for seat in (B, C, D)]
