"""614.16: replacement effects on the creation of tokens."""

from msgspec.structs import replace

from events.state import GameObject
from events.values import Bindings
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import any_one_of
from server.cards.notation.replacements.instead import Waiting
from server.cards.notation.replacements.would import Would
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.english import listed, unfinished
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.core.proposals import Creation, Move, Proposal
from server.rules.effects.replacement import tell_applied


class WouldCreate(Would, frozen=True):
    who: Selector
    filter: Filter

    @property
    def watches(self) -> type[Proposal]:
        return Creation

    def fitting(self, ctx: Context, proposal: Creation) -> list[Move]:
        return [each for each in proposal.tokens if self.filter.matches(ctx, each.subject)]

    def covers(self, ctx: Context, proposal: Creation) -> bool:
        return proposal.seat in self.who.select(ctx) and bool(self.fitting(ctx, proposal))

    def bindings(self, proposal: Creation) -> Bindings:
        return super().bindings(proposal) | {ThatMuch.name: len(proposal.tokens)}

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} would create {self.filter.phrase(words, plural=True)}"


class OtherTokens(Waiting, frozen=True):
    """Each of those tokens is created `times` times, with `others` beside them. For those, `THAT_MUCH` counts them.

    All enter as the first were to: tapped, say, or attacking.
    """

    event: WouldCreate
    times: int = 1
    others: tuple[CreateTokens, ...] = ()

    def amend(self, ctx: Context, proposal: Creation) -> None:
        tell_applied(ctx, proposal)
        fitting = self.event.fitting(ctx, proposal)
        theirs = Context(ctx.game, ctx.source, proposal.seat, {ThatMuch.name: len(fitting)})
        taken = set(map(id, fitting))
        tokens = [each for each in proposal.tokens if id(each) not in taken]
        tokens += [_like(each, each.subject) for each in fitting for _ in range(self.times)]
        tokens += [_like(fitting[0], each.subject) for kind in self.others for each in kind.proposed(theirs)]
        proposal.tokens = tokens[:MOST_PROPOSED]

    def describe(self, words: Words) -> str:
        same = [] if not self.times else ["those" if self.times == 1 else f"{spelled(self.times)} of each"]
        created = listed([*same, *(unfinished(each.phrase(words)) for each in self.others)], "and")
        return sentence(f"if {self.event.describe(words)}, {created} are created instead")


def _like(model: Move, token: GameObject) -> Move:
    return replace(
        model,
        subject=replace(token),
        face=token.face,
        counters=dict(model.counters),
        marks=dict(model.marks),
        afterwards=list(model.afterwards),
    )
