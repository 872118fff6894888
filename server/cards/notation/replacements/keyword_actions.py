"""701: keyword actions that an effect may replace: destroying, exploring, scrying and their like."""

from events.values import Bindings
from server.cards.notation.objects.groups import any_member
from server.cards.notation.replacements.would import ITS_OBJECT, Would
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Acting, Destruction, Proposal


class WouldAct(Would, frozen=True):
    """The `doers` are players, or permanents for an action that permanents take."""

    doers: Selector
    action: str

    @property
    def watches(self) -> type[Proposal]:
        return Acting

    def covers(self, ctx: Context, proposal: Acting) -> bool:
        if proposal.action != self.action:
            return False
        doer = proposal.permanent
        return proposal.seat in self.doers.select(ctx) if doer is None else self.doers.includes(ctx, doer)

    def bindings(self, proposal: Acting) -> Bindings:
        doer = proposal.permanent
        return super().bindings(proposal) | {ITS_OBJECT.name: () if doer is None else (doer.id,)}

    def describe(self, words: Words) -> str:
        return f"{any_member(self.doers, words)} would {self.action}"


class WouldBeDestroyed(Would, frozen=True):
    permanents: Selector

    @property
    def watches(self) -> type[Proposal]:
        return Destruction

    def covers(self, ctx: Context, proposal: Destruction) -> bool:
        return self.permanents.includes(ctx, proposal.subject)

    def describe(self, words: Words) -> str:
        return f"{any_member(self.permanents, words)} would be destroyed"
