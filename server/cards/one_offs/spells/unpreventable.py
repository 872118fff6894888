"""Spells whose damage can't be prevented if more is paid."""

from typing import Final

from server.cards.notation.building import spell
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.targets import any_target
from server.cards.notation.replacements.wounding import DealUnpreventably
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off

_VICTIM: Final = any_target()

one_off(
    "Urza's Rage", "8bb992daef16", spell(If(Paid("kicker"), DealUnpreventably(10, _VICTIM), DealDamage(3, _VICTIM)))
)
