"""702.178, 702.179: speed, a mark on the player. An object in the command zone carries its inherent ability."""

from typing import ClassVar, Final

from events import vocabulary as ev
from server.cards.notation.building import emblem
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import OPPONENTS, YOU
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.players import ChangesLife
from server.cards.notation.values.conditions import Compares, TurnOf
from server.cards.notation.words.english import possessive
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Amount, Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.state_triggers import StateBasedRule
from server.rules.effects.triggers import TriggeredOnceATurn

_SPEED: Final = Mark("speed", int)
_MOST: Final = 4


def ensure_carrier(game: Game, seat: int, carrier: Card) -> bool:
    """Gives the player that object in the command zone, unless they have one of its name. Tells whether it did."""
    if game.has_left(seat) or any((e.owner, e.card) == (seat, carrier.name) for e in game.in_zone(game.state.command)):
        return False
    key = game.catalogue.key(carrier)
    game.describe(key)
    game.emit(ev.EmblemCreated(game.next_id, carrier.name, key, seat, game.cause))
    return True


class SpeedOf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector = YOU

    def value(self, ctx: Context) -> int:
        return sum(_SPEED.get(ctx.game.state.players[seat]) or 0 for seat in ctx.known_players(self.who))

    def describe(self, words: Words) -> str:
        return f"{possessive(self.who, words)} speed"


MAX_SPEED: Final = Compares(SpeedOf(), Limit("==", _MOST))


class _Accelerate(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        _SPEED.set(ctx.game, ctx.controller, SpeedOf().value(ctx) + 1)

    def describe(self, words: Words) -> str:
        return "your speed increases by 1"


_HURTS: Final = While(ChangesLife(OPPONENTS, "lose"), TurnOf(YOU))
_INHERENT: Final = TriggeredOnceATurn(_Accelerate(), _HURTS, Compares(SpeedOf(), Limit("<", _MOST)), "command")


class _StartEngines(StateBasedRule, frozen=True):
    """704.5z."""

    carrier: Card = emblem("Speed", _INHERENT)

    def perform(self, ctx: Context) -> bool:
        if started := ensure_carrier(ctx.game, ctx.controller, self.carrier):
            _SPEED.set(ctx.game, ctx.controller, SpeedOf().value(ctx) or 1)
        return started

    def describe(self, words: Words) -> str:
        return "If you have no speed, it becomes 1."


START_YOUR_ENGINES: Final = Keyword("start your engines!", (_StartEngines(),))
