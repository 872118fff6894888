"""Few clicks, and never a stolen window."""

import pytest

from events import PUBLIC, Audience
from events.values import Stops
from events.views import view_all, view_state
from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.projector.projector import Projector, Refused
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state

A, B = 0, 1
MAINS = Stops(own=("main1", "main2"), others=("end",))


class Table:
    """It starts with A's priority in the first main phase of turn 1. Both can always play, unless told otherwise."""

    def __init__(self, a_board=(), b_board=(), b_hand=("3 Gut Shot",)):
        players = {
            "A": Seat(battlefield=[*a_board], hand=["3 Gut Shot"]),
            "B": Seat(battlefield=[*b_board], hand=[*b_hand]),
        }
        self.state = starting_state(players, "")
        self.state.auto_pass = True
        self.projector = Projector(CATALOGUE, NoChance(), self.state)
        self.projector.proceed()

    @property
    def asked(self):
        return self.state.decision.seat, self.state.step, len(self.state.stack)

    def do(self, action=None):
        decision = self.state.decision
        choice = [next(o.id for o in decision.options if o.action == action)] if action else decision.default
        return self.projector.answer(decision.seat, decision.id, choice)

    def cast(self):
        self.do("cast")
        self.do()

    def pass_turn(self):
        return self.projector.pass_turn(self.state.decision.seat, self.state.decision.id)

    def stops_of(self, seat):
        """Everyone passes to the end of the turn."""
        steps, turn = [], self.state.turn
        while self.state.turn == turn:
            steps += [self.state.step] * (self.state.decision.seat == seat)
            self.do()
        return steps


def test_a_player_is_asked_only_at_their_stops():
    table = Table()
    table.projector.set_stops(B, MAINS)
    assert table.stops_of(B) == ["end"]
    assert table.stops_of(B) == ["main1", "main2"]


@pytest.mark.parametrize(("blind", "expected"), [(False, []), (True, ["end"])])
def test_only_a_blind_stop_comes_with_nothing_to_play(blind, expected):
    table = Table(b_hand=["3 Gray Ogre"])
    table.projector.set_stops(B, Stops(others=("end",), blind=blind))
    assert table.stops_of(B) == expected


def test_with_blind_stops_passing_gives_nothing_away():
    def seen_by_a(hand):
        table = Table(b_hand=hand)
        events = table.projector.set_stops(B, Stops(others=("end",), blind=True)) + table.do("cast") + table.do()
        while table.state.turn == 1:
            events += table.do()
        return view_all(events, Audience.of_seat(A))

    assert seen_by_a(["3 Gut Shot"]) == seen_by_a(["3 Gray Ogre"])


def test_an_opponent_s_spell_or_attack_stops_a_player_who_has_no_stop_there():
    table = Table(a_board=["Gray Ogre"])
    table.projector.set_stops(B, Stops())
    table.cast()
    table.do()
    assert table.asked == (B, "main1", 1)
    while table.state.decision.kind != "attackers":
        table.do()
    table.do("attack")
    assert table.stops_of(B) == ["declare_attackers", "declare_blockers", "end_combat"]


def test_one_s_own_spell_is_passed_on_unless_priority_is_held():
    table = Table()
    table.projector.set_stops(A, MAINS)
    table.projector.hold_priority(A, True)
    table.cast()
    assert table.asked == (A, "main1", 1)
    table.do()
    table.do()
    table.cast()
    assert table.asked == (B, "main1", 1)


def test_after_a_response_has_resolved_one_s_own_spell_is_no_longer_passed_on():
    table = Table()
    table.projector.set_stops(A, MAINS)
    table.cast()
    table.cast()
    table.do()
    table.do()
    assert table.asked == (A, "main1", 1)


def test_passing_until_end_of_turn_lasts_exactly_that_long():
    table = Table()
    table.pass_turn()
    assert table.stops_of(A) == []
    assert table.stops_of(A)[:2] == ["upkeep", "draw"]


def test_a_skip_does_not_skip_the_declaration_of_attackers():
    table = Table(a_board=["Gray Ogre"])
    table.pass_turn()
    assert table.stops_of(A) == ["declare_attackers"]


def test_anything_new_from_an_opponent_ends_a_skip():
    table = Table()
    table.pass_turn()
    table.cast()
    table.do()
    assert table.asked == (A, "main1", 1)
    assert "end" in table.stops_of(A)


def test_a_trigger_that_one_yields_to_is_passed_and_the_spell_under_it_is_not():
    table = Table(a_board=["Student of Ojutai"])
    table.cast()
    table.projector.set_yield(B, table.state.stack[-1], True)
    table.do()
    assert table.asked == (A, "main1", 1)
    table.do()
    assert table.asked == (B, "main1", 1)
    with pytest.raises(Refused, match="not an ability"):
        table.projector.set_yield(B, table.state.stack[-1], True)


def test_full_control_beats_stops_skips_and_an_empty_hand():
    table = Table(b_hand=[])
    table.projector.set_stops(B, Stops())
    table.projector.set_full_control(B, True)
    table.do()
    table.pass_turn()
    assert table.stops_of(B) == ["begin_combat", "declare_attackers", "end_combat", "main2", "end"]


def test_a_late_pass_of_the_turn_is_refused_and_sets_nothing():
    table = Table()
    stale = table.state.decision.id
    table.cast()
    with pytest.raises(Refused, match="not open"):
        table.projector.pass_turn(A, stale)
    assert table.state.players[A].passing is None


def test_nobody_else_sees_a_player_s_settings():
    table = Table()
    events = table.projector.set_stops(B, MAINS)
    assert view_all(events, Audience.of_seat(B)) == events
    for audience in (PUBLIC, Audience.of_seat(A), Audience("caster")):
        assert (view_all(events, audience), view_state(table.state, audience).players[B].passing) == ([], None)
