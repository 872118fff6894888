"""Enchantments that answer the arrival of any creature."""

from server.cards.notation.building import when
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, IT, ControllerOf
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import PowerOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context


class _ChosenByItsController(Targeted, frozen=True):
    def chooser(self, ctx: Context) -> int:
        return ControllerOf(IT).select(ctx)[0]


_aim = _ChosenByItsController(Each(CREATURE | PLANESWALKER), EACH_PLAYER)
one_off(
    "Pandemonium",
    "bcf87662874c",
    when(
        Enters(CREATURE),
        told(
            "its controller may have it deal damage equal to its power to any target of their choice",
            May(DealDamage(PowerOf(IT), _aim, IT), who=ControllerOf(IT)),
        ),
    ),
)
