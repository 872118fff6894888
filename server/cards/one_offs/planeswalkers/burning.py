"""Planeswalkers whose damage leaves a mark."""

from events.values import is_player
from server.cards.notation.costs.counter_costs import RemoveOwnCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import THE_AFFECTED, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.instead import Instead, Reroute
from server.cards.notation.replacements.would import WouldMove
from server.cards.notation.values.amounts import X
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.questions import Play

_BURNT = Remembered("burnt", "a permanent dealt damage this way")


class Burns(DealDamage, frozen=True):
    """Binds the permanents that took the damage, which need not be those it was aimed at."""

    def run(self, ctx: Context) -> Play[None]:
        earlier = len(ctx.game.state.memory.this_turn.damage)
        yield from super().run(ctx)
        dealt = ctx.game.state.memory.this_turn.damage[earlier:]
        hurt = (victim for source, victim, _ in dealt if source == ctx.source.id and not is_player(victim))
        ctx.values[_BURNT.name] = tuple(dict.fromkeys(hurt))


_exiled = Instead(WouldMove(Among(THE_AFFECTED), ("battlefield",), "graveyard"), elsewhere=Reroute("exile"))
one_off(
    "Chandra, Awakened Inferno",
    "f5591aae5e09",
    Activated(
        steps(Burns(X, target(CREATURE | PLANESWALKER)), Lasting(_exiled, "end_of_turn", _BURNT, False)),
        Cost(parts=(RemoveOwnCounters("loyalty", X),), loyalty=0),
    ),
)
