"""Tokens that stand for a card in exile."""

from collections.abc import Sequence
from typing import Final

from server.cards.keywords.evergreen import FLYING
from server.cards.notation.building import loyalty, static, token, when
from server.cards.notation.effects.binding import Keeping, Later
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import Attempt, May, MayPay
from server.cards.notation.effects.piles import StillExiled, TopCards
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CARD, CREATURE, OTHER, THIS, YOURS, Subtype
from server.cards.notation.objects.qualities import TOKEN, Among, Besides
from server.cards.notation.objects.references import EACH_PLAYER, IT, IT_BEFORE, MOVED, SELF, YOU, Remembered
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.zone_changes import Dies, Leaves
from server.cards.notation.values.whereabouts import StillThere
from server.cards.notation.words.english import unfinished
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_STANDS_FOR: Final = Mark[tuple[int, ...]]("stands for", tuple)
_CARD: Final = Remembered("card", "that card")


class _ItsCard(Selector, frozen=True):
    """607.2a: a copy of the token is linked to nothing."""

    def select(self, ctx: Context) -> Sequence[int]:
        return _STANDS_FOR.get(ctx.source) or ()

    def describe(self, words: Words) -> str:
        return "the card that it stands for"


class _StandingIn(Effect, frozen=True):
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        yield from self.effect.run(ctx)
        for each in ctx.permanents(MOVED):
            _STANDS_FOR.set(ctx.game, each.id, ctx.bound(_CARD.name))

    def describe(self, words: Words) -> str:
        return f"{unfinished(self.effect.describe(words))} (it stands for that card)"


_revive = when(
    DealsDamage(THIS, True, EACH_PLAYER), SacrificeIt(SELF), Put(_ItsCard(), "battlefield", yours=True, tapped=True)
)
_turn = steps(
    Keeping(exile(IT), _CARD.name),
    _StandingIn(CreateTokens(token("B", "Creature — Bat", "1/1", FLYING))),
    modify(Remembered(MOVED.name, "the token"), grant(_revive), until=""),
)
one_off(
    "Timothar, Baron of Bats",
    "c08d14e3ea7e",
    when(
        Dies(OTHER & ~TOKEN & Subtype("Vampire") & YOURS), If(StillThere(IT, "graveyard"), MayPay(Cost("{1}"), _turn))
    ),
)

_ghostly = static(SELF, AddTypes((), ("Spirit",)), grant(when(Leaves(), Put(_ItsCard(), "graveyard"))))
one_off(
    "Hofri Ghostforge",
    "13b323381feb",
    when(
        Dies(OTHER & ~TOKEN & CREATURE & YOURS),
        Attempt(Keeping(exile(IT), _CARD.name), _StandingIn(CreateCopy(IT_BEFORE, _ghostly))),
    ),
)

_spirit = Remembered("spirit", "that token")
one_off(
    "Ugin, the Ineffable",
    "0448ea07d7fd",
    loyalty(
        1,
        Keeping(Put(TopCards(YOU), "exile", face_down=True, seen_by=YOU), _CARD.name),
        Keeping(CreateTokens(token("", "Creature — Spirit", "2/2")), _spirit.name),
        Later((), when(Leaves(Among(_spirit)), to_hand(_CARD))),
    ),
)

_earlier = StillExiled(CARD & Besides(MOVED), "exile", these=ExiledWithThis())
one_off("Mimic Vat", "56b00eafb746", when(Dies(~TOKEN & CREATURE), May(exile(IT), Put(_earlier, "graveyard"))))
