"""A projector at A's first priority, on a board of real cards."""

from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.projector.game_factory import new_game
from server.rules.projector.projector import Projector
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state
from tests.shared_cards import oracle_index


def lay_out(battlefield, hand, life=20, other=None, auto_pass=False, cards=()):
    players = {"A": Seat(battlefield=battlefield, hand=hand, life=life), "B": other or Seat()}
    state = starting_state(players, "", ScenarioCards(list(cards), oracle_index()))
    state.auto_pass = auto_pass
    projector = Projector(CATALOGUE, NoChance(), state)
    projector.proceed()
    return projector


def game_of(projector):
    """A copy, for calling the rules directly."""
    return new_game(projector.state.copy(), CATALOGUE, NoChance())


def answer(projector, *wanted, review=False):
    """With an option of each card name or action, or with the default."""
    decision, ids = projector.state.decision, []
    for each in wanted:
        ids.append(next(o.id for o in decision.options if each in (o.card, o.action) and o.id not in ids))
    return projector.answer(decision.seat, decision.id, ids or decision.default, review=review)


def suggested(projector):
    decision = projector.state.decision
    return sorted(option.card for option in decision.options if option.id in decision.default)


def tapped(projector):
    return sorted(each.card for each in projector.state.objects.values() if each.tapped)
