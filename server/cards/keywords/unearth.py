"""702.84: unearth."""

from typing import ClassVar

from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.priced import priced
from server.cards.notation.building import when
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, SELF
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOfNext
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Keyword, Replacement
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.lasting import AFFECTED


class _ExiledIfItLeaves(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    keyword: ClassVar[str | None] = "unearth"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.subject.id in ctx.bound(AFFECTED) and proposal.destination != "exile"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.84a"

    def describe(self, words: Words) -> str:
        return "If it would leave the battlefield, exile it instead."


def unearth(price: Cost) -> Keyword:
    effect = steps(
        Put(SELF, "battlefield", yours=True),
        modify(MOVED, grant(HASTE), until=""),
        Lasting(_ExiledIfItLeaves(), "", MOVED),
        Later((), when(BeginningOfNext("end", EACH_PLAYER), exile(MOVED))),
    )
    return priced("unearth", price, Activated(effect, price, "graveyard", as_sorcery=True))
