"""Classes, Cases and dice-rolling enchantments whose wording is their own."""

from server.cards.keywords.coins_and_dice import RESULT, RollDice
from server.cards.keywords.stages import IS_SOLVED, had_while
from server.cards.notation.building import activated, when
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.objects.filters import CREATURE, SPELL
from server.cards.notation.objects.groups import in_your_graveyard
from server.cards.notation.objects.references import OPPONENTS, SELF, THE_PLAYER, Host
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.players import Casts
from server.cards.one_offs.index import one_off
from server.rules.actions.attaching import attach, can_be_on
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_FEAST = until_end_of_turn(in_your_graveyard(CREATURE), grant(MayPlayFrom(SELF, zone="graveyard")))
one_off("Case of the Uneaten Feast", "16e5318f7f5b", *had_while(IS_SOLVED, (activated(cost(SACRIFICE_THIS), _FEAST),)))


class _HexAnother(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for aura in ctx.permanents(SELF):
            others = [seat for seat in ctx.players(OPPONENTS) if seat != aura.attached_to]
            for seat in game.at_random([seat for seat in others if can_be_on(game, aura, aura.controller, seat)])[:1]:
                yield from attach(game, aura, seat)

    def describe(self, words: Words) -> str:
        return f"attach {words.itself} to another of your opponents, picked at random"


one_off(
    "Maddening Hex",
    "4d2fac3ad07f",
    when(
        Casts(~CREATURE & SPELL, Host("enchanted player")), RollDice(6), DealDamage(RESULT, THE_PLAYER), _HexAnother()
    ),
)
