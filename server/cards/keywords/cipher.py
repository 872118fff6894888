"""702.99 and 702.192: cipher and paradigm, which exile their spell and let copies of it be cast."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.casting.card_copies import copy_card
from server.cards.notation.costs.casting_terms import AlsoDoes
from server.cards.notation.objects.filters import CREATURE, THIS, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_may, pick_objects
from server.rules.core.context import Context
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Continuous, Keyword, Triggered
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect
from server.rules.stack.casting_in_resolution import offer_cast

_ENCODED_ON: Final = Mark[tuple[int, ...]]("encoded on", tuple)
_HAS_RESOLVED: Final = MarkFamily("paradigm {}", str, int)


def _offer_a_copy(ctx: Context, card: GameObject) -> Play[None]:
    if not ctx.game.has_left(ctx.controller):
        yield from offer_cast(ctx, ctx.controller, [Permit.free(copy_card(ctx, card, "exile"))])


class _Encode(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat, spell = ctx.game, ctx.controller, ctx.source
        creatures = partial(ctx.objects, Each(CREATURE & YOURS))
        if spell.kind != "card" or not game.exists(spell) or not creatures():
            return
        if (yield from ask_may(game, seat, spell, "exile it encoded on a creature you control")):
            for creature in (yield from pick_objects(game, seat, "choose", creatures, spell)):
                for card in (yield from move_all(game, [spell], "exile", "exile", "702.99a")):
                    _ENCODED_ON.set(game, card.id, (creature.id,))

    def describe(self, words: Words) -> str:
        return "you may exile this card encoded on a creature you control"


class _Bearer(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return _ENCODED_ON.get(ctx.source) or ()

    def describe(self, words: Words) -> str:
        return "the creature that this card is encoded on"


class _CastEncoded(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for card in game.in_zone(game.state.exile):
            if _ENCODED_ON.get(card) == (ctx.source.id,) and self in game.face(card).walk():
                return (yield from _offer_a_copy(ctx, card))

    def describe(self, words: Words) -> str:
        return "you may cast a copy of the encoded card without paying its mana cost"


_DECODE: Final = when(DealsDamage(THIS, True, EACH_PLAYER), _CastEncoded())
# 702.99
CIPHER: Final = Keyword("cipher", (AlsoDoes(_Encode()), Continuous(_Bearer(), (grant(_DECODE),), zone="exile")))


class _CastACopy(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        return _offer_a_copy(ctx, ctx.source)

    def describe(self, words: Words) -> str:
        return f"you may cast a copy of {words.itself} from exile without paying its mana cost"


class _Paradigm(Effect, frozen=True):
    each_turn: Triggered

    def run(self, ctx: Context) -> Play[None]:
        game, resolved = ctx.game, _HAS_RESOLVED[ctx.source.traits.name]
        if not resolved.is_on(game.state.players[ctx.controller]) and not game.has_left(ctx.controller):
            resolved.set(game, ctx.controller, 1)
            start_effect(ctx, self.each_turn, "", {})
        yield from move_all(game, [ctx.source], "exile", "exile", "702.192a")

    def describe(self, words: Words) -> str:
        return (
            "exile this spell. If it is the first of its name to resolve for you, copy it in each of your later turns"
        )


# 702.192
PARADIGM: Final = Keyword("paradigm", (AlsoDoes(_Paradigm(when(BeginningOf("main1"), _CastACopy()))),))
