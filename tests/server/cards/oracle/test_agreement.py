"""Where a built-in card compiles, the two forms play alike: the same answers give the same games."""

import pytest
from msgspec.structs import replace

from events import vocabulary as ev
from server.cards import CATALOGUE
from server.cards.oracle import Unsupported, compile_card
from server.cards.pool import POOL
from server.rules.projector.projector import Projector
from server.trials.trial import Games
from tests.shared_cards import needs_shared_data, oracle_cards

pytestmark = needs_shared_data
MOST_GAMES = 3


def compiles(name):
    try:
        return bool(compile_card(oracle_cards()[name]))
    except Unsupported:
        return False


def look(state):
    """All that a player could tell the two by, apart from wording, and ids, which effects also use up."""

    def thing(object_id):
        each = state.objects[object_id]
        traits = replace(each.traits, gained=(), restrictions=(), keywords=sorted(each.traits.keywords))
        return each.card, each.controller, traits, each.tapped, each.damage, each.counters, each.attached_to is None

    zones = [state.battlefield, state.stack, state.exile, state.command]
    zones += [zone for player in state.players for zone in (player.hand, player.graveyard, player.library)]
    players = [(player.life, sorted(player.mana), player.counters) for player in state.players]
    decision = state.decision
    asked = decision and (decision.seat, decision.min, decision.max, [option.card for option in decision.options])
    return state.turn, state.step, players, [[thing(each) for each in zone] for zone in zones], asked


def games_with(name):
    """One of three players, and then duels until all of the card has been used."""
    yield Games(POOL[name], None, 1).play(seats=3)
    duels = Games(POOL[name], None, 0)
    yield from (duels.play() for _ in range(MOST_GAMES) if duels.wanted)


def differences(name, oracle):
    return [found for trial in games_with(name) if (found := first_difference(trial, name, oracle))]


def is_empty(decision):
    return decision is not None and not decision.options


def first_difference(trial, name, oracle):
    staged = trial.log[0].state
    with_text = staged.copy()
    seat = with_text.players[0]
    seat.deck = tuple(replace(entry, oracle=oracle) if entry.name == name else entry for entry in seat.deck)
    built_in, compiled = Projector(CATALOGUE, trial.chance, staged), Projector(CATALOGUE, trial.chance, with_text)
    answers = (event for event in trial.log if isinstance(event, ev.DecisionAnswered))
    while (seen := look(built_in.state)) == look(compiled.state):
        if built_in.paused:
            built_in.proceed(), compiled.proceed()
        elif (answer := next(answers, None)) is None:
            return None
        else:
            ids = [option.id for option in built_in.state.decision.options]
            theirs = compiled.state.decision
            built_in.answer(answer.seat, answer.id, answer.choice)
            compiled.answer(theirs.seat, theirs.id, [theirs.options[ids.index(each)].id for each in answer.choice])
            # One form may show a player that there is nothing to pick, where the other does not ask.
            if is_empty(theirs := compiled.state.decision) and not is_empty(built_in.state.decision):
                compiled.answer(theirs.seat, theirs.id, [])
    return [(one, other) for one, other in zip(seen, look(compiled.state), strict=True) if one != other]


@pytest.mark.parametrize("name", POOL)
@pytest.mark.slow
def test_a_built_in_card_has_its_printed_traits_and_plays_as_its_oracle_text_does(name):
    oracle = oracle_cards()[name]
    assert [face.traits.mana_cost for face in POOL[name].faces][-len(oracle.faces) :] == [
        face.mana_cost for face in oracle.faces
    ]
    if compiles(name):
        assert [face.traits for face in POOL[name].faces] == [face.traits for face in compile_card(oracle).faces]
        assert not differences(name, oracle)


def test_a_card_that_does_something_else_is_told_apart():
    shock = oracle_cards()["Shock"]
    stronger = replace(shock, faces=(replace(shock.faces[0], text="Shock deals 3 damage to any target."),))
    assert differences("Shock", stronger)


def test_most_built_in_cards_compile():
    assert sum(map(compiles, POOL)) > 0.7 * len(POOL)
