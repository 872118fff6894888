"""Instants and sorceries that count something which no other card does."""

from typing import Final

from events.state import GameObject
from server.cards.notation.building import choose_one, spell
from server.cards.notation.effects.damage import AnyNumberSharing, DealDamage
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.players.winning import WinsGame
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, SPELL, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import X
from server.cards.notation.values.conditions import Both
from server.cards.notation.values.history import WasCast
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Spell
from server.rules.core.model.casting_terms import CastNote
from server.rules.core.model.characteristics import EVERY_CREATURE_TYPE
from server.rules.core.model.parts import Amount, Condition, Selector
from server.rules.core.model.words import Words
from server.rules.layers.mana_value import mana_value


class WithinTheirGraveyard(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        game = ctx.game
        graveyard = game.in_zone(game.state.players[game.controller(each)].graveyard)
        return mana_value(game, each) <= sum(card.kind == "card" for card in graveyard)

    def describe(self, words: Words) -> str:
        return "with a mana value no greater than the size of its controller's graveyard"


_small = WithinTheirGraveyard()
one_off(
    "Drown in the Loch",
    "d2c48d4d574c",
    Spell(choose_one(CounterIt(target(Each(SPELL & _small, "stack"))), Destroy(target(CREATURE & _small)))),
)


class DoubledFromSix(Amount, frozen=True):
    amount: Amount

    def value(self, ctx: Context) -> int:
        amount = ctx.count(self.amount)
        return 2 * amount if amount >= 6 else amount

    def describe(self, words: Words) -> str:
        return "X (doubled if it is 6 or more)"


_smashed = AnyNumberSharing(Each(CREATURE | PLANESWALKER), count=2, dividing=DoubledFromSix(X))
one_off("Shatterskull Smashing", "a16cae33c55c", spell(DealDamage(DoubledFromSix(X), _smashed)))


class TypesOf(Counting, frozen=True):
    subject: Selector

    def value(self, ctx: Context) -> int:
        traits = [ctx.game.traits(each) for each in ctx.known(self.subject)]
        return sum(len({*each.supertypes, *each.types, *each.subtypes} - {EVERY_CREATURE_TYPE}) for each in traits)

    def things(self, words: Words, plural: bool) -> str:
        kinds = "supertypes, card types and subtypes" if plural else "supertype, card type and subtype"
        return f"{kinds} of {self.subject.describe(words)}"


_grown = target(~Subtype("Brushwagg") & CREATURE)
one_off("Embiggen", "9a46cd25089d", spell(until_end_of_turn(_grown, Boost(TypesOf(_grown), TypesOf(_grown)))))

_APPROACHES: Final = MarkFamily("{} cast", str, int)


class CountsItsCasts(CastNote, frozen=True):
    def note(self, ctx: Context) -> None:
        mark = _APPROACHES[ctx.source.traits.name]
        mark.note(ctx.game, ctx.controller, (mark.get(ctx.game.state.players[ctx.controller]) or 0) + 1)

    def describe(self, words: Words) -> str:
        return "The game counts how often each player casts this."


class CastAnother(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return (_APPROACHES[ctx.source.traits.name].get(ctx.game.state.players[ctx.controller]) or 0) > 1

    def describe(self, words: Words) -> str:
        return "you have cast another of that name this game"


one_off(
    "Approach of the Second Sun",
    "ed4b0a3077b5",
    CountsItsCasts(),
    spell(If(Both(WasCast("hand"), CastAnother()), WinsGame(), steps(PutInLibrary(SELF, (6,), YOU), GainsLife(7)))),
)
