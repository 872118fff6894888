"""608.2g: casting spells as an effect resolves."""

from __future__ import annotations

from typing import Final

from events.state import GameObject
from server.cards.notation.casting.permissions import origin_words
from server.cards.notation.casting.terms import AS_USUAL, CastTerms
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.optional import Attempt
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.groups import how_many
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import YOU, OwnerOf, Remembered
from server.rules.actions.library import by_name
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.casting_in_resolution import offer_cast

_CAST: Final = Remembered("cast this way")


class CastsNow(Effect, frozen=True):
    """`who` casts up to `count` of the `cards`, one at a time, as `spells` that fit."""

    cards: Selector
    spells: Filter | None = None
    terms: CastTerms = AS_USUAL
    count: Number = 1
    who: Selector = YOU
    hidden: bool = False

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.objects(self.cards))

    def run(self, ctx: Context) -> Play[None]:
        cast: list[GameObject] = []
        for seat in ctx.players(self.who):
            cards = by_name(ctx.objects(self.cards)) if self.hidden else ctx.objects(self.cards)
            cards = [card for card in cards if card.owner == seat or not isinstance(self.who, OwnerOf)]
            # 607.3: "the exiled card" is each of them, if there are several.
            each = isinstance(self.cards, ExiledWithThis) and self.spells is None and isinstance(self.who, OwnerOf)
            while (each or len(cast) < ctx.count(self.count)) and (not cast or any(map(ctx.game.exists, cards))):
                permits = [self.terms.permit(ctx, seat, card, self.spells) for card in cards]
                if (spell := (yield from offer_cast(ctx, seat, permits, hidden=self.hidden))) is None:
                    break
                cast.append(spell)
        _CAST.bind(ctx, cast)

    def describe(self, words: Words) -> str:
        if self.spells is None and self.count == 1 and not self.cards.plural:
            what = "it" if isinstance(self.who, OwnerOf) else self.cards.describe(words)
        else:
            many = how_many(self.count, self.spells or SPELL, words, up_to=self.count != 1)
            what = f"{many} from {origin_words(self.cards, words)}".replace(" from among it", " that it can be cast as")
        return f"{self.who.describe(words)} may cast {what}{self.terms.describe(words)}"


class MayCast(Attempt, frozen=True):
    """Its `effect` is a `CastsNow`, which counts as done only if a spell was cast."""

    def _do(self, ctx: Context) -> Play[bool]:
        yield from self.effect.run(ctx)
        return bool(ctx.values.pop(_CAST.name, ()))
