"""702.89: umbra armor."""

from typing import ClassVar, Final

from events import vocabulary as ev
from server.rules.actions.destroying import destructions
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Replacement
from server.rules.core.model.words import Words
from server.rules.core.proposals import Destruction
from server.rules.core.questions import Play


class _UmbraArmor(Replacement, frozen=True):
    watches: ClassVar[type] = Destruction

    def applies(self, ctx: Context, proposal: Destruction) -> bool:
        return proposal.subject.id == ctx.source.attached_to

    def replace(self, ctx: Context, proposal: Destruction) -> Play[None]:
        proposal.cancelled = True
        if proposal.subject.damage:
            ctx.game.emit(ev.DamageRemoved((proposal.subject.id,)))
        proposal.instead += yield from destructions(ctx.game, [ctx.source], "702.89a")

    def describe(self, words: Words) -> str:
        return "If what this Aura enchants would be destroyed, it loses its damage and this Aura is destroyed instead."


UMBRA_ARMOR: Final = Keyword("umbra armor", (_UmbraArmor(),))
