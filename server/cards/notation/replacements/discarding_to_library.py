"""701.9c: a card that an effect discards may go on top of its owner's library, where nothing about it is defined."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from events.state import GameObject
from server.cards.notation.objects.undefined import UNDEFINED, undefined_id
from server.rules.actions.library import arrange, choose_order
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import is_prohibited

_AS_A_COST: Final = "as a cost"


class DiscardsMayGoOnTop(RuleEffect, frozen=True):
    """It is asked before any other replacement effect, since a choice among those would tell of the hidden card."""

    def describe(self, words: Words) -> str:
        return (
            "If an effect has you discard a card, you may put it on top of your library instead of into your graveyard."
        )


@contextmanager
def as_a_cost(contexts: Sequence[Context], *, is_one: bool = True) -> Iterator[None]:
    """118.12: what is discarded inside is no effect's doing."""
    noted = [ctx for ctx in contexts if is_one and ctx.game.standing(DiscardsMayGoOnTop)]
    for ctx in noted:
        ctx.values[_AS_A_COST] = 1
    try:
        yield
    finally:
        for ctx in noted:
            ctx.values.pop(_AS_A_COST, None)


def offer_the_library(ctx: Context, moves: Sequence[Move]) -> Play[None]:
    game = ctx.game
    sources = {owner.controller: owner.source for _, owner in game.standing(DiscardsMayGoOnTop)}
    for each in () if _AS_A_COST in ctx.values else moves:
        card = each.subject
        if card.owner in sources and game.exists(card) and not is_prohibited(game, each):
            source = sources[card.owner]
            if (yield from ask_may(game, card.owner, source, f"discard {card.card} to the top of your library")):
                each.destination, each.rule, each.replaced_by = "library", UNDEFINED, (source.traits.name,)


def finish_discards(ctx: Context, moves: Sequence[Move], arrived: Sequence[GameObject]) -> Play[tuple[int, ...]]:
    """Has the cards on each library put in order (401.4), and returns the ids by which the effect knows them all."""
    game, owners = ctx.game, {each.subject.owner for each in moves if each.rule == UNDEFINED}
    hidden = [card for card in arrived if card.zone == "library" and card.owner in owners]
    for seat in game.apnap() if hidden else ():
        if len(theirs := [card for card in hidden if card.owner == seat and game.exists(card)]) > 1:
            arrange(game, seat, (yield from choose_order(game, seat, theirs, "top", ctx.source)))
    return tuple(undefined_id(card.id) if card in hidden else card.id for card in arrived)


def discard_by_effect(ctx: Context, cards: Sequence[GameObject]) -> Play[tuple[int, ...]]:
    moves = [Move(card, "graveyard", "discard") for card in cards]
    yield from offer_the_library(ctx, moves)
    return (yield from finish_discards(ctx, moves, (yield from move(ctx.game, moves))))
