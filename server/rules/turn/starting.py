"""103: starting the game."""

from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import DeckEntry, Option
from server.rules.actions.companions import possible_companions, reveal_companion
from server.rules.actions.library import draw, shuffle
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import MulliganAction, OpeningAction
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.turn.auto_pass import stops_blindly

STARTING_HAND: Final = 7


def register_deck(game: Game, seat: int, deck: Sequence[DeckEntry], sideboard: Sequence[DeckEntry]) -> None:
    # Sorted, so that the order in which a list was typed has no bearing on the game.
    deck, sideboard = (tuple(sorted(cards, key=lambda entry: entry.name)) for cards in (deck, sideboard))
    game.catalogue.expect(deck)
    for entry in deck:
        game.describe(entry.name, seat)
    game.emit(ev.DeckRegistered(seat, sum(entry.count for entry in deck), deck, sideboard, game.next_id))


def open_game(game: Game) -> Play[None]:
    chooser = game.state.terms.chooser
    if chooser is None:
        chooser = game.at_random(game.apnap())[0]
    ask: Ask[int] = Ask(game, chooser, "starting_player")
    for seat in game.apnap(chooser):
        ask.add_entity("start", seat, seat)
    starting = yield from ask.one()
    game.emit(ev.StartingPlayerChosen(starting, ask.seat))
    for seat in game.apnap():
        yield from _choose_companion(game, seat)
    if roles := game.variant.roles:
        leaders = [card for card in game.state.objects.values() if card.role in roles]
        yield from move(game, [Move(card, "command", "begin", "103.2c") for card in leaders])
    for seat in game.apnap():
        shuffle(game, seat)
        yield from draw(game, seat, STARTING_HAND)
    yield from _mulligans(game)
    for seat in game.apnap():
        yield from _opening_actions(game, seat)


def _choose_companion(game: Game, seat: int) -> Play[None]:
    """103.2b. That a player has a sideboard is no secret, but what is in it is."""
    if not game.state.players[seat].sideboard:
        return
    cards = possible_companions(game, seat)
    ask: Ask[GameObject] = Ask(game, seat, "companion")
    for card in cards:
        ask.add(Option(f"card{len(ask)}", "reveal", (), card.card), card)
    for card in (yield from ask.pick(0, 1, cards[:1], always=stops_blindly(game, seat, holds_secrets=True))):
        if not game.has_left(seat):
            reveal_companion(game, card)


def _mulligans(game: Game) -> Play[None]:
    undecided = game.apnap()
    while undecided:
        taking = []
        for seat in undecided:
            takes = yield from _declare(game, seat)
            if game.has_left(seat):
                continue
            if takes:
                game.emit(ev.MulliganTaken(seat))
                taking.append(seat)
            else:
                game.emit(ev.HandKept(seat))
        for seat in taking:
            yield from _to_bottom(game, game.hand(seat))
            shuffle(game, seat)
            yield from draw(game, seat, STARTING_HAND)
        for seat in taking:
            # 103.5c: in a multiplayer game the first mulligan is free.
            count = game.state.players[seat].mulligans - (game.state.seats > 2)
            ask_bottom = ask_objects(game, seat, "bottom", game.hand(seat))
            yield from _to_bottom(game, (yield from ask_bottom.pick(count, count, ordered=True)))
        undecided = taking


def _declare(game: Game, seat: int) -> Play[bool]:
    """Whether the player takes a mulligan, once they have done what else they could do at that time (103.5b)."""
    while True:
        ask: Ask[bool | tuple[MulliganAction, Context]] = Ask(game, seat, "mulligan")
        ask.add(Option("keep", "keep"), False)
        if game.state.players[seat].hand:
            ask.add(Option("mulligan", "mulligan"), True)
        for ability, ctx in game.standing(MulliganAction):
            if ctx.controller == seat:
                card = ctx.source
                ask.add(Option(str(card.id), "use", (card.id,), card.card), (ability, ctx))
        answer = yield from ask.one()
        if isinstance(answer, bool):
            return answer
        yield from answer[0].take(answer[1])


def _to_bottom(game: Game, cards: list[GameObject]) -> Play[list[GameObject]]:
    return move(game, [Move(card, "library", "mulligan", "103.5", bottom=True) for card in cards])


def _opening_actions(game: Game, seat: int) -> Play[None]:
    ask: Ask[tuple[OpeningAction, Context]] = Ask(game, seat, "opening_hand")
    for ability, ctx in game.standing(OpeningAction):
        if ctx.controller == seat and ability.available(ctx):
            card = ctx.source
            ask.add(Option(str(card.id), ability.action, (card.id,), card.card), (ability, ctx))
    # Skipping a player with nothing to do tells as much as passing for them does, so it goes with that setting.
    for ability, ctx in (yield from ask.pick(0, len(ask), always=stops_blindly(game, seat))):
        if game.exists(ctx.source):
            yield from ability.take(ctx)
