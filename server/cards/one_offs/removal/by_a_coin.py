"""Cards that remove a creature on the flip of a coin."""

from server.cards.keywords.coins_and_dice import FlipCoins, FlipWas
from server.cards.notation.building import activated
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Naming
from server.cards.notation.effects.counters import PayEnergy
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.moves import Destroy, exile
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.effects.repeating.processes import Again, Process
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.filters import CREATURE, OPPOSING, YOURS
from server.cards.notation.objects.references import EQUIPPED_CREATURE
from server.cards.notation.objects.relations import Blocking
from server.cards.notation.objects.targets import target
from server.cards.one_offs.index import one_off

_again_or_lose_one = MayPay(cost("{3}"), Again(), Destroy(target(CREATURE & YOURS)))
_weighing = steps(FlipCoins(), If(FlipWas("won"), Destroy(target(CREATURE & OPPOSING)), _again_or_lose_one))
one_off("Crooked Scales", "258b49cef166", activated(cost("{4}", TAP), Process(_weighing)))

_blocker = target(CREATURE & Blocking(EQUIPPED_CREATURE))
one_off(
    "Plasma Caster",
    "c6c60268678d",
    activated(
        cost(PayEnergy(2)), Naming(_blocker), FlipCoins(), If(FlipWas("won"), exile(_blocker), DealDamage(1, _blocker))
    ),
)
