"""702.49, 702.188 and 702.190: ninjutsu, web-slinging and sneak, which swap a card for a creature."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import ReturnCost
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.qualities import Is
from server.cards.notation.values.timing import During
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.casting_terms import Arrival
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_ATTACKED: Final = "attacked"


class _ReturnCreature(ReturnCost, frozen=True):
    """Binds what the creature was attacking."""

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        attack = ctx.game.state.combat.attacks.get(picked[0].id)
        if attack is not None and attack.target is not None:
            ctx.values[_ATTACKED] = (attack.target,)
        yield from super().pay(ctx, picked)


def _take_its_place(ctx: Context, entering: Move) -> None:
    """702.49c, 702.190b."""
    entering.tapped = True
    for attacked in ctx.bound(_ATTACKED):
        entering.attacking, entering.attack_target = True, attacked


class _EnterAttacking(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        entering = Move(ctx.source, "battlefield", "put", "702.49a", ctx.controller)
        _take_its_place(ctx, entering)
        yield from move(ctx.game, [entering])

    def describe(self, words: Words) -> str:
        return "put this card onto the battlefield tapped and attacking"


class _Sneaks(Arrival, frozen=True):
    def amend(self, ctx: Context, move: Move) -> None:
        _take_its_place(ctx, move)

    def describe(self, words: Words) -> str:
        return "It enters tapped and attacking."


_AN_UNBLOCKED_ATTACKER: Final = _ReturnCreature(Is("unblocked") & CREATURE)


def ninjutsu(price: Cost) -> Keyword:
    """702.49."""
    return priced("ninjutsu", price, Activated(_EnterAttacking(), cost(price, _AN_UNBLOCKED_ATTACKER), "hand"))


def sneak(price: Cost) -> Keyword:
    """702.190."""
    way = PayInstead(cost(price, _AN_UNBLOCKED_ATTACKER), "sneak", During(("declare_blockers",)), instant=True)
    return priced("sneak", price, way, _Sneaks("sneak"))


def web_slinging(price: Cost) -> Keyword:
    """702.188."""
    way = PayInstead(cost(price, _ReturnCreature(Is("tapped") & CREATURE)), "web-slinging")
    return priced("web-slinging", price, way)


def commander_ninjutsu(price: Cost) -> Keyword:
    """702.49d: it is ninjutsu for whatever asks."""
    usual, waiting = ninjutsu(price), Activated(_EnterAttacking(), cost(price, _AN_UNBLOCKED_ATTACKER), "command")
    return Keyword(usual.name, (*usual.parts, waiting), f"{usual.detail}, also from the command zone")
