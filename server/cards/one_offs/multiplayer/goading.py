"""Cards that goad, or keep others from attacking."""

from events.state import GameObject
from server.cards.notation.building import static
from server.cards.notation.multiplayer.goad import IsGoaded
from server.cards.notation.objects.filters import CREATURE, OPPOSING
from server.cards.notation.objects.groups import Each
from server.cards.one_offs.index import one_off
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.words import Words


class _CantBlockIfGoaded(ObjectRule, frozen=True):
    """It is asked as blocks are declared, when every effect that goads has been applied."""

    def forbids_blocking(self, held: Held, attacker: GameObject) -> bool:
        holders = (each for each in held.ctx.game.permanents() if IsGoaded().matches(held.ctx, each))
        return any(rule is held for each in holders for rule in held.ctx.game.traits(each).rules)

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't block while goaded"


one_off("Bothersome Quasit", "fb59bcf42fd8", static(Each(CREATURE & OPPOSING), _CantBlockIfGoaded()))
