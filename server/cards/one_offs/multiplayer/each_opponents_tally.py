"""Cards that go by what each player has, has done or has lost."""

from collections.abc import Iterator
from typing import ClassVar

from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import INDESTRUCTIBLE
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, spell, static, when
from server.cards.notation.costs.casting_terms import CastOnlyIf
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, YOURS, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Named
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, OPPONENTS, SELF, THE_PLAYER, YOU, Remembered
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combined import Around
from server.cards.notation.triggers.players import ChangesLife, Draws
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import THAT_MUCH, Count, times
from server.cards.notation.values.conditions import Both, Compares, TurnOf
from server.cards.notation.values.history import CardsThisTurn, EnteredUnder, ForSomeSeat, LifeThisTurn
from server.cards.notation.values.players import HowManyPlayers, PlayersWho, StartingLife
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class _OpponentsBelowHalf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        players, start = ctx.game.state.players, StartingLife().value(ctx)
        return sum(2 * players[seat].life < start for seat in ctx.players(OPPONENTS))

    def describe(self, words: Words) -> str:
        return "the number of opponents with less than half their starting life"


_thrice = times(3, _OpponentsBelowHalf())
one_off(
    "Anya, Merciless Angel",
    "99bd5a78803e 996319aac319",
    static(SELF, Boost(_thrice, _thrice)),
    static(SELF, grant(INDESTRUCTIBLE), as_long_as=Compares(_OpponentsBelowHalf(), Limit(">=", 1))),
)


def _opponents_with_two(amount: Amount) -> Amount:
    return HowManyPlayers(PlayersWho(OPPONENTS, Compares(amount, Limit(">=", 2))))


one_off(
    "Smuggler's Share",
    "0d092aa7ea7c",
    when(
        BeginningOf("end", EACH_PLAYER),
        told(
            "draw a card for each opponent who drew two or more cards this turn, then create a Treasure token for each"
            " opponent who had two or more lands enter under their control this turn",
            DrawCards(_opponents_with_two(CardsThisTurn(EACH_ONE, "draw"))),
            CreateTokens(TREASURE, _opponents_with_two(EnteredUnder(LAND, EACH_ONE))),
        ),
    ),
)

_gone = Remembered("gone", "them")
_yours_destroyed = ThisWay(CREATURE & YOURS, these=_gone, verb="destroyed", as_they_were=True)
one_off(
    "Kaya's Wrath",
    "a01ef29c8862",
    spell(Keeping(Destroy(Each(CREATURE)), _gone.name), GainsLife(Count(_yours_destroyed))),
)

_spouse = Both(
    TurnOf(THE_PLAYER),
    Compares(Count(Each(ARTIFACT & Named("Wedding Ring") & ControlledBy(THE_PLAYER))), Limit(">=", 1)),
)


class _WhileWed(Around, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        return (each for each in self.trigger.occurrences(ctx, event) if _spouse.holds(ctx.with_values(each)))

    def describe(self, words: Words) -> str:
        return f"{self.trigger.describe(words)} during their turn while they control an artifact named Wedding Ring"


one_off(
    "Wedding Ring",
    "3b409908acc1 96f783499896",
    when(_WhileWed(Draws(OPPONENTS)), DrawCards()),
    when(_WhileWed(ChangesLife(OPPONENTS, "gain")), GainsLife(THAT_MUCH)),
)

_buried = Picked("buried", Each(CREATURE & CARD, "graveyard", target_opponent()), at_random=True)
one_off(
    "Tariel, Reckoner of Souls",
    "fea0fd986284",
    activated(TAP, Picking(_buried, Put(_buried, "battlefield", under=YOU))),
)

one_off(
    "Rakdos, Lord of Riots",
    "608deced3c1b",
    CastOnlyIf(ForSomeSeat(OPPONENTS, Compares(LifeThisTurn(EACH_ONE, "lost"), Limit(">=", 1)))),
)
