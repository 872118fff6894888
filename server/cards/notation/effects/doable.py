"""118.12: whether an instruction was followed, for those that never have to tell by themselves."""

from typing import Final

from server.cards.notation.effects.counters import AddCounters, GetEnergy
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.library import Scry, Surveil
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.linked_choices import Choose
from server.cards.notation.effects.mana import AddMana
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.tapping import Tap, Untap
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_ALWAYS: Final = (GainsLife, Scry, Surveil, AddMana, GetEnergy, LosesLife, Choose)
_TO_ITS_SUBJECT: Final = (Tap, Untap, Modify, AddCounters, Destroy)


def can_be_doable(effect: Effect) -> bool:
    return isinstance(effect, (*_ALWAYS, *_TO_ITS_SUBJECT, DealDamage))


class Doable(Effect, frozen=True):
    """It can be done if what it is done to is there, and is not already as it would be left."""

    effect: Effect

    def possible(self, ctx: Context) -> bool | None:
        effect = self.effect
        if isinstance(effect, DealDamage):
            return any(map(ctx.game.is_there, effect.to.select(ctx)))
        if isinstance(effect, Tap | Untap):
            return any(each.tapped == isinstance(effect, Untap) for each in ctx.permanents(effect.subject))
        if isinstance(effect, _TO_ITS_SUBJECT):
            return any(map(ctx.game.is_there, effect.subject.select(ctx)))
        return True

    def run(self, ctx: Context) -> Play[None]:
        return self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)
