"""701.9: a discard that an opponent's spell or ability causes."""

from events.values import Bindings
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.replacements.would import ITS_OBJECT, Would
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move, Proposal


def caused_by_an_opponent(ctx: Context, paid_for: int | None = None) -> bool:
    """Whether what happens now is their doing. A cost is only if it is `paid_for` the very thing that is resolving."""
    game = ctx.game
    cause = game.state.find(game.cause or 0)
    if paid_for is not None:
        return cause is not None and paid_for in (cause.id, cause.source) and cause.controller != ctx.controller
    # What a replacement effect does instead is the doing of its own source.
    for applied in game.replacing[-1:]:
        cause = (game.state.find(applied[1]) if isinstance(applied, tuple) else None) or cause
    return cause is not None and cause.controller != ctx.controller


class WouldBeMadeToDiscard(Would, frozen=True):
    filter: Filter

    @property
    def watches(self) -> type[Proposal]:
        return Move

    def covers(self, ctx: Context, proposal: Move) -> bool:
        card = proposal.subject
        if (proposal.reason, proposal.destination, card.owner) != ("discard", "graveyard", ctx.controller):
            return False
        return self.filter.matches(ctx, card) and caused_by_an_opponent(ctx, proposal.paid_for)

    def bindings(self, proposal: Move) -> Bindings:
        return {ITS_OBJECT.name: (proposal.subject.id,)}

    def describe(self, words: Words) -> str:
        return f"a spell or ability that an opponent controls would have you discard {any_that_is(self.filter, words)}"
