"""104.4b, with invented cards, since no built-in ones make an endless loop."""

import pytest

from events import vocabulary as ev
from server.cards.notation.building import card, token, when
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import IT, YOU
from server.cards.notation.triggers.players import ChangesLife
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.pool import POOL
from server.rules.core.catalogue import Catalogue
from server.rules.turn import loops
from server.rules.turn.game_loop import GRANTS_A_BATCH
from tests.server.rules.playing import WildGame, deck_of, of_kind

INVENTED = [
    card("Restless Wisp", "{0}", "Creature", "0/0", when(Dies(), Put(IT, "battlefield"))),
    card("Willing Wisp", "{0}", "Creature", "0/0", when(Dies(), May(Put(IT, "battlefield")))),
    card("Endless Joy", "{0}", "Artifact", when(Enters(), GainsLife(1)), when(ChangesLife(YOU, "gain"), GainsLife(1))),
    card(
        "Breeder", "{0}", "Creature", "1/1", when(Enters(CREATURE), CreateTokens(token("G", "Creature — Ant", "1/1")))
    ),
]
CATALOGUE = Catalogue({**POOL, **{each.name: each for each in INVENTED}}.get)


def casting_one(name, *, auto_pass=True):
    game = WildGame(1, [deck_of({name: 40})] * 2, catalogue=CATALOGUE, tame=True, auto_pass=auto_pass)

    def choice(decision):
        wanted = "accept" if game.state.memory.this_turn.spells else "cast"
        return [option.id for option in decision.options if option.action == wanted][:1] or decision.default

    game._choice = choice
    return game


@pytest.mark.parametrize("auto_pass", [True, False])
def test_a_board_that_comes_round_again_is_a_draw_within_a_few_rounds(auto_pass):
    game = casting_one("Restless Wisp", auto_pass=auto_pass).play()
    assert game.log[-1] == ev.GameEnded((), "a loop of mandatory actions", "104.4b")
    assert len(of_kind(game.log, ev.TriggerStacked)) < 10


@pytest.mark.parametrize("name", ["Endless Joy", "Breeder"])
def test_a_loop_that_grows_is_a_draw_at_the_limit(name, monkeypatch):
    monkeypatch.setattr(loops, "MOST_FORCED_ROUNDS", 150)
    game = casting_one(name).play()
    assert game.log[-1].rule == "104.4b"
    assert len(of_kind(game.log, ev.TriggerStacked)) == 150


def test_a_loop_with_a_choice_in_it_is_no_draw():
    game = casting_one("Willing Wisp")
    for _ in zip(range(300), game.batches(), strict=False):
        pass
    assert not game.state.over
    assert len(of_kind(game.log, ev.TriggerStacked)) > 100


def test_a_long_run_is_cut_into_batches_at_anchors_and_resumes_from_any_of_them():
    game, cuts = casting_one("Endless Joy"), 0
    for batch in game.batches():
        assert len(of_kind(batch, ev.PriorityGranted)) <= GRANTS_A_BATCH
        if game.projector.paused:
            cuts += 1
            assert isinstance(batch[-1], ev.PriorityGranted)
            game.projector, new_events = game.recovered()
            assert new_events == []
    assert cuts > 10
    assert game.log == casting_one("Endless Joy").play().log
