"""Enchantments that turn a gain of life around."""

from server.cards.notation.effects.life import LosesLife
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.notation.replacements.instead import Instead
from server.cards.notation.replacements.would import ITS_PLAYER, PlayerWould
from server.cards.notation.values.amounts import THAT_MUCH, LifeOf
from server.cards.notation.values.conditions import Compares
from server.cards.one_offs.index import one_off
from server.rules.actions.damage import DamageToYouInfects
from server.rules.core.context import Context
from server.rules.core.model.abilities import AsLongAs
from server.rules.core.model.words import Words
from server.rules.core.proposals import GainLife


class _WouldGainByTheirOwn(PlayerWould, frozen=True):
    def covers(self, ctx: Context, proposal: GainLife) -> bool:
        return proposal.by == proposal.seat

    def describe(self, words: Words) -> str:
        return "a player would gain life from a spell or ability of their own"


one_off(
    "Rain of Gore",
    "08b719f41e3b",
    Instead(_WouldGainByTheirOwn(EACH_PLAYER, "gain life"), LosesLife(THAT_MUCH, ITS_PLAYER)),
)

one_off("Phyrexian Unlife", "183c04efefe5", AsLongAs(DamageToYouInfects(), Compares(LifeOf(YOU), Limit("<=", 0))))
