"""Spells that find other cards to cast, or to look through."""

from __future__ import annotations

from typing import Final

from events.state import GameObject
from events.values import Option
from server.cards.notation.building import choose_one, spell
from server.cards.notation.casting.casting_now import CastsNow, MayCast
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library import DigUntil, Shuffle
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import LookAt, Remaining, TopCards, Within
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import OneOf, steps
from server.cards.notation.effects.stack import MayCastFree
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, PERMANENT
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.references import FOUND, MOVED, SACRIFICED, YOU, Remembered
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.values.amounts import THAT_MUCH, ThatMuch, times
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.actions.library import top_cards
from server.rules.actions.life import lose_life
from server.rules.actions.sideboard import outside_the_game
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import MOST_LISTED, Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value
from server.rules.mana.paying import can_pay
from server.rules.mana.payment import Due


class _FromOutside(MayPlayFrom, frozen=True):
    def _cards(self, ctx: Context) -> list[GameObject]:
        return outside_the_game(ctx.game, ctx.controller)

    def describe(self, words: Words) -> str:
        return "You may play one card from your sideboard."


one_off("Wish", "5e5a50d7a277", spell(Lasting(_FromOutside(YOU, lands=LAND, uses="once"), "end_of_turn")))


class _ExileManaValue(Effect, frozen=True):
    """Binds the cards as `MOVED`."""

    total: int

    def run(self, ctx: Context) -> Play[None]:
        game, exiled = ctx.game, list[GameObject]()
        for card in top_cards(game, ctx.controller, game.state.players[ctx.controller].library_size):
            if sum(mana_value(game, each) for each in exiled) >= self.total:
                break
            exiled += yield from move_all(game, [card], "exile", "exile")
        MOVED.bind(ctx, exiled)

    def describe(self, words: Words) -> str:
        return f"exile cards off the top of your library until their mana values add up to {self.total} or more"


_EXILED: Final = Remembered("n1", "them")
one_off(
    "Improvisation Capstone",
    "402254f37846",
    spell(Keeping(_ExileManaValue(4), _EXILED.name), MayCast(CastsNow(_EXILED, None, FOR_FREE, ANY_NUMBER))),
)

_TAKEN: Final = Remembered("n2", "the exiled card")
one_off(
    "Creative Technique",
    "042e494af9da",
    spell(
        Shuffle(),
        Keeping(DigUntil(YOU, "reveal", ~LAND & CARD), _EXILED.name),
        Keeping(exile(FOUND), _TAKEN.name),
        PutInLibrary(Remaining(_EXILED), (BOTTOM,), YOU, "in a random order"),
        MayCastFree(_TAKEN),
    ),
)


class _PayAnyLife(Effect, frozen=True):
    """Binds the amount as `THAT_MUCH`."""

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        ask: Ask[int] = Ask(game, seat, "choose", ctx.source, "choose how much life to pay")
        for amount in range(max(0, min(game.state.players[seat].life, MOST_LISTED)) + 1):
            if can_pay(ctx, Due(cost(PayLife(amount)))):
                ask.add(Option(f"life{amount}", "mode", value=amount, text=f"{amount} life"), amount)
        paid = ctx.values[ThatMuch.name] = yield from ask.one()
        yield from lose_life(game, seat, paid, "payment")

    def describe(self, words: Words) -> str:
        return "pay as much life as you like"


_KEPT: Final = Picked("n2", Within(CARD, "library", these=_EXILED))


class _Sacrificed(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return len(SACRIFICED.select(ctx))

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} sacrificed this way"


one_off(
    "Plunge into Darkness",
    "3f09e931319f",
    spell(
        choose_one(
            steps(Sacrifice(CREATURE, count=ANY_NUMBER, up_to=True), GainsLife(times(3, _Sacrificed()))),
            steps(
                _PayAnyLife(),
                Keeping(LookAt(TopCards(YOU, THAT_MUCH)), _EXILED.name),
                Picking(_KEPT, to_hand(_KEPT), "take"),
                exile(Remaining(_EXILED)),
            ),
        )
    ),
)


def _may_tap_or_untap(permanent: Targeted) -> Effect:
    return May(OneOf((Tap(permanent), Untap(permanent))))


one_off(
    "Hidden Strings",
    "a6843390ec56",
    spell(_may_tap_or_untap(target(PERMANENT)), _may_tap_or_untap(target(PERMANENT, another=True))),
)
