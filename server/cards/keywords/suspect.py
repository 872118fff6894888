"""701.35, 701.60: detaining and suspecting, which hold a permanent back."""

from typing import Final

from server.cards.keywords.evergreen import MENACE
from server.cards.keywords.stages import Designate, Designated
from server.cards.notation.building import static
from server.cards.notation.effects.lasting import modify
from server.cards.notation.objects.groups import all_of
from server.cards.notation.objects.references import SELF, THE_AFFECTED
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.statics.object_rules import CantBeActivated
from server.cards.notation.values.conditions import Matches
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED, start_effect

SUSPECTED: Final = Designated("suspected")
_SHUNNED: Final = grant(MENACE, static(SELF, Restrict("can't block")))


class Suspect(Effect, frozen=True):
    subject: Selector
    effect: Continuous = Continuous(THE_AFFECTED, (_SHUNNED,), Matches(THE_AFFECTED, SUSPECTED))

    def possible(self, ctx: Context) -> bool | None:
        return any(not SUSPECTED.matches(ctx, each) for each in ctx.permanents(self.subject))

    def apply(self, ctx: Context) -> None:
        new = [each.id for each in ctx.permanents(self.subject) if not SUSPECTED.matches(ctx, each)]
        Designate(self.subject, SUSPECTED.word).apply(ctx)
        for each in new:
            start_effect(ctx, self.effect, "", {AFFECTED: (each,)})

    def describe(self, words: Words) -> str:
        return f"suspect {all_of(self.subject, words)}"


def detain(subject: Selector) -> Effect:
    return modify(subject, Restrict("can't attack"), Restrict("can't block"), CantBeActivated(), until="your_next_turn")
