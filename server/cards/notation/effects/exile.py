"""406, 607.2a, 610.3: exile until a source leaves, and coming back to exiled cards to return or play them."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from events.values import Zone
from server.cards.notation.effects.moves import EXILED_WITH
from server.cards.notation.objects.groups import taken
from server.cards.notation.objects.references import MOVED, THE_AFFECTED
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.rule_changes import FREE, CastPermission, EndsWithMoves, Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect

EXILED_AS_IT_ENTERED: Final = Mark[tuple[int, ...]]("exiled as it entered", tuple)


class ExiledWithThis(Selector, frozen=True):
    """607.2a: what the linked ability of this very object exiled, and is still there."""

    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        exiled = ctx.game.in_zone(ctx.game.state.exile)
        earlier = EXILED_AS_IT_ENTERED.get(ctx.source) or ()
        return [card.id for card in exiled if EXILED_WITH.get(card) == (ctx.source.id,) or card.id in earlier]

    def describe(self, words: Words) -> str:
        return f"each card exiled with {words.itself}"


class MayPlay(CastPermission, frozen=True):
    """For use in a `Lasting`. Timing, and the one land a turn, apply as ever."""

    lands: bool
    free: bool = False

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        cards = ctx.objects(THE_AFFECTED) if seat == ctx.controller else ()
        return [Permit(card, FREE if self.free else None, "free" * self.free, self.lands) for card in cards]

    def describe(self, words: Words) -> str:
        free = " without paying any mana cost" * self.free
        return f"You may {'play' if self.lands else 'cast'} {THE_AFFECTED.describe(words)}{free}."


class ComeBack(EndsWithMoves, frozen=True):
    zone: Zone = "battlefield"

    def moves(self, ctx: Context) -> list[Move]:
        return [Move(each, self.zone, "return", "610.3") for each in ctx.objects(THE_AFFECTED)]

    def describe(self, words: Words) -> str:
        return f"It is exiled until {words.itself} leaves the battlefield."


class ExileWhileHere(Effect, frozen=True):
    """610.3: if the source is already gone, nothing moves."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    come_back: ComeBack = ComeBack()

    def run(self, ctx: Context) -> Play[None]:
        if not ctx.game.exists(ctx.source):
            return
        arrived = yield from move_all(ctx.game, ctx.objects(self.subject), "exile", "exile")
        MOVED.bind(ctx, arrived)
        if exiled := tuple(each.id for each in arrived if each.zone == "exile"):
            if ctx.game.exists(ctx.source):
                start_effect(ctx, self.come_back, "source_leaves", {AFFECTED: exiled})
            else:
                yield from move(ctx.game, self.come_back.moves(ctx.with_values({AFFECTED: exiled})))

    def describe(self, words: Words) -> str:
        return f"exile {taken(self.subject, words)} until {words.itself} leaves the battlefield"
