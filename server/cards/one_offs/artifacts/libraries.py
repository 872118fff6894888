"""Artifacts that go through a library from the top, or tap a player down."""

from events.state import GameObject
from server.cards.notation.building import activated, when
from server.cards.notation.costs.costs import TAP, XIs, cost
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.library import DigUntil, Mill
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, ControlledBy, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, FOUND, MOVED, SELF, THE_PLAYER, YOU, Remembered
from server.cards.notation.objects.targets import any_target, target_opponent
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import Count, CountersOn, X, times
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.english import counted
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.turn.loops import MOST_FORCED_ROUNDS, draw_by_loop

_seen, _victim = Remembered("seen", "the revealed cards"), any_target()
_nonlands = Count(ThisWay(~LAND & CARD, these=_seen, verb="revealed"))
one_off(
    "Goblin Charbelcher",
    "839ef587b095",
    activated(
        cost("{3}", TAP),
        Keeping(DigUntil(YOU, "reveal", LAND & CARD), _seen.name),
        If(
            Matches(FOUND, Subtype("Mountain")),
            DealDamage(times(2, _nonlands), _victim),
            DealDamage(_nonlands, _victim),
        ),
        PutInLibrary(_seen, (BOTTOM,), YOU, "in any order"),
    ),
)

_untapped = Each(Is("untapped") & (ARTIFACT | CREATURE | LAND) & ControlledBy(THE_PLAYER))
_tangled = Picked("tangled", _untapped, CountersOn(SELF, "fade"), who=THE_PLAYER)
one_off(
    "Tangle Wire",
    "52c73b6491e3",
    when(BeginningOf("upkeep", EACH_PLAYER, of_a_player=True), Picking(_tangled, Tap(_tangled), "tap")),
)


class MillsToACreature(Effect, frozen=True):
    """One card at a time, until a creature card or `most` cards have reached the graveyard. Binds those that did."""

    mill: Mill
    most: Number

    def run(self, ctx: Context) -> Play[None]:
        game, buried = ctx.game, list[GameObject]()
        # 104.4b: cards that always go back into the library would be milled for ever.
        for _ in range(MOST_FORCED_ROUNDS + len(game.state.objects)):
            found = any(CREATURE.matches(ctx, card) for card in buried)
            if (
                found
                or len(buried) >= ctx.count(self.most)
                or not (ctx.players(self.mill.who) and self.mill.possible(ctx))
            ):
                MOVED.bind(ctx, buried)
                return
            yield from self.mill.run(ctx)
            buried += (card for card in ctx.known(MOVED) if card.zone == "graveyard")
        draw_by_loop(game)

    def describe(self, words: Words) -> str:
        most = counted(self.most, "card", words)
        return (
            f"{self.mill.describe(words)}, again and again until a creature card or {most} have reached the graveyard"
        )


_milled = Remembered("milled", "those cards")
_creatures = Within(CREATURE & CARD, "graveyard", these=_milled)
_taken = Picked("taken", _creatures)
one_off(
    "Helm of Obedience",
    "0a74c2fe3578",
    activated(
        cost("{X}", TAP, XIs(Limit(">=", 1))),
        Keeping(MillsToACreature(Mill(1, target_opponent()), X), _milled.name),
        If(
            Compares(Count(_creatures), Limit(">=", 1)),
            steps(SacrificeIt(SELF), Picking(_taken, Put(_taken, "battlefield", yours=True), "battlefield")),
        ),
    ),
)
