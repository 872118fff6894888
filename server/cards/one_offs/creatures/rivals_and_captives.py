"""Creatures whose abilities are about a creature or card that they took or chose as they entered."""

from collections.abc import Sequence
from functools import partial
from typing import Final, Literal

from events.state import GameObject
from server.cards.notation.building import activated, when
from server.cards.notation.effects.binding import Choose, Keeping, Picked, Picking
from server.cards.notation.effects.exile import ComeBack, ExileWhileHere
from server.cards.notation.effects.faces.copies import BecomeCopy
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.library import Mill
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.effects.piles import Reveal, Within
from server.cards.notation.effects.players.winning import WinsGame
from server.cards.notation.multiplayer.losing import APlayerLoses
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, OPPOSING, OTHER
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Parity
from server.cards.notation.objects.qualities import Among, Besides, Measuring
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_PLAYER,
    OPPONENTS,
    SELF,
    THE_AFFECTED,
    YOU,
    Remembered,
)
from server.cards.notation.replacements.as_it_enters import CHOSEN_CREATURE, CHOSEN_PLAYER
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.zone_changes import Enters, Leaves
from server.cards.notation.values.amounts import X
from server.cards.one_offs.index import one_off
from server.rules.actions.faces.transforming import AsItTransforms
from server.rules.actions.library import by_name
from server.rules.core.asking import Ask, pick_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.ability_index import revive


class _ChooseARival(Choose, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        yield from super().run(ctx)
        if (chosen := ctx.bound(CHOSEN.name)) and ctx.game.exists(ctx.source):
            CHOSEN_CREATURE.set(ctx.game, ctx.source.id, (*(CHOSEN_CREATURE.get(ctx.source) or ()), *chosen))


class _TheRival(Selector, frozen=True):
    noun: Literal["player", "creature"]

    def select(self, ctx: Context) -> Sequence[int]:
        return (CHOSEN_PLAYER if self.noun == "player" else CHOSEN_CREATURE).get(ctx.source) or ()

    def describe(self, words: Words) -> str:
        return f"the chosen {self.noun}"


class _ChooseAnOpponent(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose an opponent")
        for seat in ctx.players(OPPONENTS):
            ask.add_entity("choose", seat, seat)
        if (picked := (yield from ask.pick(1, 1))) and ctx.game.exists(ctx.source):
            CHOSEN_PLAYER.set(ctx.game, ctx.source.id, tuple(picked))

    def describe(self, words: Words) -> str:
        return "choose an opponent"


one_off(
    "Zenos yae Galvus",
    "f50109ffb92a b4e362b997a6",
    when(
        Enters(),
        _ChooseARival(Each(CREATURE & OPPOSING)),
        until_end_of_turn(Each(OTHER & CREATURE & Besides(CHOSEN)), Boost(-2, -2)),
    ),
    when(Leaves(Among(_TheRival("creature"))), TransformThis()),
)
one_off(
    "Shinryu, Transcendent Rival",
    "cda3816e13c9 4da1a194ae8c",
    AsItTransforms(_ChooseAnOpponent()),
    when(APlayerLoses(_TheRival("player")), WinsGame()),
)


class _TakeACreatureFromEach(Effect, frozen=True):
    taking: ExileWhileHere = ExileWhileHere(CHOSEN, ComeBack("hand"))

    def run(self, ctx: Context) -> Play[None]:
        def creatures(seat: int) -> list[GameObject]:
            return by_name([each for each in ctx.game.hand(seat) if CREATURE.matches(ctx, each)])

        taken: list[GameObject] = []
        for seat in ctx.players(OPPONENTS) if ctx.game.exists(ctx.source) else ():
            taken += yield from pick_objects(ctx.game, ctx.controller, "exile", partial(creatures, seat), ctx.source)
        CHOSEN.bind(ctx, taken)
        yield from self.taking.run(ctx)

    def describe(self, words: Words) -> str:
        return f"exile a creature card from each of those hands until {words.itself} leaves the battlefield"


class _Captives(Selector, frozen=True):
    """607.2a: not what it exiles by the abilities of a card that it copies."""

    def select(self, ctx: Context) -> Sequence[int]:
        state = ctx.game.state
        lasting = revive(ctx.game, state.effects.values())
        to_hand = (held for ability, held in lasting if isinstance(ability, ComeBack) and ability.zone == "hand")
        own = (held for held in to_hand if held.source.id == ctx.source.id)
        return [card for held in own for card in THE_AFFECTED.select(held) if card in state.objects]

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return f"the cards exiled with {words.itself}"


_MODEL: Final = Picked(
    "model", Within(CREATURE & CARD & Measuring("mana value", Limit("==", X)), "exile", these=_Captives())
)
one_off(
    "Valki, God of Lies",
    "265642eeffe8 e1b425063acf",
    when(Enters(), Reveal(Each(CARD, "hand", OPPONENTS)), _TakeACreatureFromEach()),
    activated("{X}", Picking(_MODEL, BecomeCopy(SELF, _MODEL))),
)


class _Milled(Remembered, frozen=True):
    """701.17c: in whichever public zone they went to."""

    def select(self, ctx: Context) -> Sequence[int]:
        return [each for each in super().select(ctx) if ctx.game.is_public(each)]


_MILLED: Final = _Milled("milled", "the milled cards")
_RISEN: Final = Picked("risen", Within(CREATURE & CARD & Parity(False), "graveyard", these=_MILLED))
one_off(
    "Gyruda, Doom of Depths",
    "092990ac9557",
    when(
        Enters(),
        Keeping(Mill(4, EACH_PLAYER), _MILLED.name),
        Picking(_RISEN, Put(_RISEN, "battlefield", yours=True, under=YOU), "put"),
    ),
)
