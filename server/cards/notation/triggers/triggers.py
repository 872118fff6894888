"""603.2: what all trigger conditions share: matching and binding the subject of an event, and "whenever"."""

from collections.abc import Iterator

from events.values import Bindings
from server.cards.notation.objects.filters import Source
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, THE_PLAYER, You, any_one_of
from server.cards.notation.words.english import agreeing
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words


def whenever(filter: Filter, verb: str, words: Words) -> str:
    once = isinstance(filter, Source) and verb.startswith(("enters", "dies", "leaves", "is put into"))
    return f"{'when' if once else 'whenever'} {any_that_is(filter, words)} {verb}"


def whenever_player(who: Selector, verb: str, words: Words) -> str:
    return f"whenever {any_one_of(who, words)} {agreeing(verb, who.plural)}"


def if_player(ctx: Context, who: Selector, seat: int) -> Iterator[Bindings]:
    if seat in who.select(ctx):
        yield {} if isinstance(who, You) else {THE_PLAYER.name: (seat,)}


def if_matches(ctx: Context, filter: Filter, looked_at: int | None, bound: int | None) -> Iterator[Bindings]:
    if fits(ctx, filter, looked_at):
        parts = (part for whole, part in ctx.game.state.memory.this_turn.parts if whole == looked_at)  # 730.3c
        yield {} if bound is None else {IT.name: (bound, *parts)}
