"""Creatures that add something up, or look after a kind of permanent."""

from collections.abc import Sequence

from events.state import GameObject
from server.cards.notation.building import static, when
from server.cards.notation.casting.card_copies import CopyCards
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.threshold_costs import CollectEvidence
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.players.winning import LosesGame
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ATTACKED_THIS_TURN, CREATURE, YOURS, Color, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, SELF, THE_PLAYER, Remembered
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.costs_paid import EXILED
from server.cards.one_offs.index import one_off
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.parts import Amount
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class DamageDealtToThatPlayer(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        pair = (ctx.source.id, *THE_PLAYER.select(ctx))
        return sum(each[2] for each in ctx.game.state.memory.this_turn.damage if each[:2] == pair)

    def describe(self, words: Words) -> str:
        return f"the damage that {words.itself} has dealt to that player this turn"


_ten = Compares(DamageDealtToThatPlayer(), Limit(">=", 10))
one_off(
    "Vessel of the All-Consuming",
    "a8ef31a656b9",
    when(DealsDamage(players=EACH_PLAYER), LosesGame(THE_PLAYER), only_if=_ten),
)

one_off("Depala, Pilot Exemplar", "2ce51e07ddab", static(Each(Subtype("Vehicle") & CREATURE & YOURS), Boost(1, 1)))


class ExileBlackSymbols(CollectEvidence, frozen=True):
    def worth(self, ctx: Context, each: GameObject) -> int:
        return ctx.game.traits(each).mana_cost.count("B")

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in super().candidates(ctx) if Color("B").matches(ctx, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        EXILED.bind(ctx, (yield from move_all(ctx.game, picked, "exile", "exile")))

    def describe(self, words: Words) -> str:
        return f"exile black cards from your graveyard whose mana costs have {self.total} or more black symbols in all"


_copies = Remembered("copies", "those copies")
_boasting = steps(
    Keeping(CopyCards(Remembered(EXILED.name, "those cards")), _copies.name), CastsNow(_copies, terms=FOR_FREE, count=3)
)
one_off(
    "Baron Helmut Zemo",
    "8397ff2cc77a",
    Activated(_boasting, cost(ExileBlackSymbols(15)), once_a_turn=True, only_if=Matches(SELF, ATTACKED_THIS_TURN)),
)
