"""Cards that pass permanents round the table, or reward whoever hurts another player."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.coins_and_dice import FlipCoins, FlipWas
from server.cards.notation.building import loyalty, static, when
from server.cards.notation.effects.binding import Naming, Picked, Picking
from server.cards.notation.effects.control import GainControl
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.naming_players import NamePlayer, choose_among_words
from server.cards.notation.effects.sequencing import If
from server.cards.notation.multiplayer.turn_order import neighbor
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, LAND, OTHER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    OPPONENTS,
    THE_AFFECTED,
    THE_PLAYER,
    Remembered,
)
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.history import ForSomeSeat, LifeThisTurn
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED


class _PassEverything(Effect, frozen=True):
    control: Continuous = static(THE_AFFECTED, UnderYourControl())

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        side = yield from choose_among_words(ctx, ctx.controller, ("left", "right"))
        passed = ctx.objects(Each(OTHER & ~LAND))
        shares = {
            seat: tuple(each.id for each in passed if game.controller(each) == neighbor(game, seat, side))
            for seat in game.apnap()
        }
        # They are not settled one by one, since it is one event.
        for seat in filter(shares.get, shares):
            game.emit(
                ev.EffectStarted(Context(game, ctx.source, seat, {AFFECTED: shares[seat]}).as_ongoing(self.control))
            )

    def describe(self, words: Words) -> str:
        theirs = f"all nonland permanents other than {words.itself} that the next player in that direction controls"
        return f"choose left or right. Each player gains control of {theirs}"


one_off("Aminatou, the Fateshifter", "7ca72d57076d", loyalty(-6, _PassEverything()))


class _ChangesHands(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ControlChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ControlChanged)
        if (event.object, event.controller) == (ctx.source.id, ctx.controller):
            yield {}

    def describe(self, words: Words) -> str:
        return f"when you gain control of {words.itself} from another player"


_stake, _winner = Picked("stake", Each(CREATURE & YOURS)), Remembered("winner", "that opponent")
_forfeit = GainControl(_stake, static(THE_AFFECTED, UnderYourControl()), "", _winner)
one_off(
    "Risky Move",
    "47e1a4187734",
    when(
        _ChangesHands(),
        Picking(_stake, Naming(_stake)),
        NamePlayer(_winner.name, OPPONENTS),
        FlipCoins(),
        If(FlipWas("lost"), _forfeit),
    ),
)

_hurt = ForSomeSeat(OPPONENTS, Compares(LifeThisTurn(EACH_ONE, "lost"), Limit(">=", 1)))
one_off(
    "Ludevic, Necro-Alchemist",
    "86b1a8d56641",
    when(
        BeginningOf("end", EACH_PLAYER, of_a_player=True),
        If(_hurt, May(DrawCards(1, THE_PLAYER), who=THE_PLAYER), trailing=True),
    ),
)
