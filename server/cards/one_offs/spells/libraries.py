"""Instants and sorceries that search a library, or share out its top cards."""

from typing import Final

from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.choices.search import Find, FindIn
from server.cards.notation.effects.choices.together import DifferentNames
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import ShuffleIn, exile, to_hand
from server.cards.notation.effects.piles import LookAt, Remaining, Reveal, TopCards, Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import MayCastFree
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, INSTANT, LAND, YOURS, ControlledBy, Subtype
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import ColorCount, Measuring
from server.cards.notation.objects.references import EACH_ONE, OPPONENTS, SELF, YOU, Remembered, Together
from server.cards.notation.objects.targets import target_opponent, target_player
from server.cards.notation.values.amounts import Count, HandSize, LifeOf, Plus, X
from server.cards.notation.values.conditions import Compares, ForSomePlayer
from server.cards.notation.values.measures import Half
from server.cards.notation.words.english import figure
from server.cards.one_offs.index import one_off
from server.rules.core.context import GREATEST_NUMBER, Context
from server.rules.core.model.parts import Amount, Condition, Effect, Number
from server.rules.core.model.words import Words

_SEEN: Final = Remembered("seen", "those cards")
_FOUND: Final = Remembered("sought", "those cards")

_one = Picked("one", Within(CARD, "library", these=_SEEN))
one_off(
    "Accumulate Wisdom",
    "80e86cc6d042",
    spell(
        Keeping(LookAt(TopCards(YOU, 3)), _SEEN.name),
        If(
            Compares(Count(in_your_graveyard(Subtype("Lesson"))), Limit(">=", 3)),
            to_hand(_SEEN),
            steps(
                Picking(_one, to_hand(_one), "take"),
                PutInLibrary(Remaining(_SEEN, _one.name), (BOTTOM,), YOU, "in any order"),
            ),
        ),
    ),
)

one_off(
    "Doomsday",
    "6b468fd63fe5",
    spell(
        Keeping(FindIn(CARD, 5, must=True, zones=("library", "graveyard")), _FOUND.name),
        exile(Remaining(Together((Each(CARD, "library", YOU), Each(CARD, "graveyard", YOU))), _FOUND.name)),
        PutInLibrary(_FOUND, (0,), YOU, "in any order"),
        LosesLife(Half(LifeOf(YOU), up=True)),
    ),
)


def _to_hand(search: Effect) -> Effect:
    return steps(Keeping(search, _FOUND.name), Reveal(_FOUND), to_hand(_FOUND))


_rival, _plains = target_opponent(), Subtype("Plains") & CARD
_behind = Compares(Count(Each(LAND & ControlledBy(_rival))), Limit(">", Count(Each(LAND & YOURS))))
one_off("Tithe", "0966296e484c", spell(_to_hand(If(_behind, Find(_plains, 2), Find(_plains))), Shuffle()))

one_off(
    "Firemind's Foresight",
    "602528aa5269",
    spell(*(_to_hand(Find(INSTANT & CARD & Measuring("mana value", Limit("==", n)))) for n in (3, 2, 1)), Shuffle()),
)

_opponent, _exiled = Remembered("opponent", "that opponent"), Remembered("exiled", "those cards")
_vetoed = Picked("vetoed", Within(CARD, "exile", these=_exiled), who=_opponent)
one_off(
    "Emergent Ultimatum",
    "47ecb2cf11b8",
    spell(
        Keeping(Find(ColorCount("monocolored") & CARD, 3, jointly=DifferentNames()), _FOUND.name),
        Keeping(exile(_FOUND), _exiled.name),
        ChooseOpponent(_opponent.name),
        Picking(_vetoed, ShuffleIn(_vetoed, YOU), "shuffle"),
        MayCastFree(_exiled, any_number=True),
        exile(SELF),
    ),
)

_peering = target_player()
one_off(
    "Peer into the Abyss",
    "b1f640b88c8d",
    spell(
        DrawCards(Half(Count(Each(CARD, "library", _peering)), up=True), _peering),
        LosesLife(Half(LifeOf(_peering), up=True), _peering),
    ),
)


class PowerOfTwo(Amount, frozen=True):
    exponent: Number

    def value(self, ctx: Context) -> int:
        return 1 << min(ctx.count(self.exponent), GREATEST_NUMBER.bit_length())

    def describe(self, words: Words) -> str:
        return f"2 to the power of {figure(self.exponent, words)}"


one_off("Mathemagics", "d35d6421db71", spell(DrawCards(PowerOfTwo(X), target_player())))


def _ahead_by(cards: int) -> Condition:
    return ForSomePlayer(OPPONENTS, Compares(HandSize(EACH_ONE), Limit(">=", Plus(HandSize(YOU), cards))))


one_off(
    "Teachings of the Archaics", "993f702f3a0f", spell(If(_ahead_by(4), DrawCards(3), If(_ahead_by(1), DrawCards(2))))
)
