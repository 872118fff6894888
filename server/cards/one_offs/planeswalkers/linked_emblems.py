"""Planeswalkers whose emblem is linked to what they exile."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.building import emblem, loyalty
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.effects.mana import AddMana, Fixed
from server.cards.notation.effects.moves import EXILED_WITH, Put
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.tokens import GetEmblem
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.notation.objects.targets import target
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.effects.replacement import AsThisEnters

_MADE_BY: Final = Mark[tuple[int, ...]]("made by", tuple)


class _ExiledWithItsMaker(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        maker = _MADE_BY.get(ctx.source)
        return [card.id for card in ctx.game.in_zone(ctx.game.state.exile) if maker and EXILED_WITH.get(card) == maker]

    def describe(self, words: Words) -> str:
        return "the cards exiled with the planeswalker that made this emblem"


class _EntersWithAnEmblem(AsThisEnters, frozen=True):
    effect: GetEmblem

    def amend(self, ctx: Context, proposal: Move) -> None:
        def give(permanent: GameObject) -> None:
            if permanent.zone == "battlefield":
                game, made = ctx.game, ctx.game.next_id
                self.effect.apply(Context(game, permanent, permanent.controller))
                _MADE_BY.note(game, made, (permanent.id,))

        proposal.afterwards = [*proposal.afterwards, give]

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} enters, {self.effect.describe(words)}")


_LEAVE: Final = MayPlayFrom(_ExiledWithItsMaker(), lands=LAND, terms=CastTerms(any_mana="color"), zone="command")
one_off(
    "Tibalt, Cosmic Impostor",
    "015919ff8b9d 49940976da44 583f17e62c92 8d6d1608b3c9",
    _EntersWithAnEmblem(GetEmblem(emblem("Tibalt, Cosmic Impostor emblem", _LEAVE))),
    loyalty(+2, Put(TopCards(EACH_PLAYER), "exile", linked=True)),
    loyalty(-3, Put(target(ARTIFACT | CREATURE), "exile", linked=True)),
    loyalty(-8, Put(Each(CARD, "graveyard"), "exile", linked=True), AddMana(Fixed(("RRR",)))),
)
