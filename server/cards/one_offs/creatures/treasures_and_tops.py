"""Creatures that ask where they came from or what was cast, and one that makes Treasures of others."""

from events.values import Bound
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import when
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.repeating.for_each import OneForEachPlayer, SeatFromYou
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, OTHER, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.origins import CameFrom, CastFrom
from server.cards.notation.objects.references import SELF, THE_AFFECTED, YOU
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.modifications import Grant, LoseAllAbilities
from server.cards.notation.statics.types_and_colors import SetTypes, being
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Either, Matches
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.words import Words

_from_library = Either(Matches(SELF, CameFrom("library", YOU)), Matches(SELF, CastFrom("library", YOU)))
one_off("Fblthp, the Lost", "34dbaa63350c", when(Enters(), If(_from_library, DrawCards(2), DrawCards(), replaces=True)))


class TypesCastThisTurn(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        state = ctx.game.state
        spells = (state.find(spell) for seat, spell in state.memory.this_turn.spells if seat == ctx.controller)
        return len({name for each in spells if each for name in ctx.game.traits(each).types})

    def things(self, words: Words, plural: bool) -> str:
        return f"card type{'s' * plural} among spells you have cast this turn"


one_off("April O'Neil, Hacktivist", "3f4e5c20d81b", when(BeginningOf("end"), DrawCards(TypesCastThisTurn())))


class IsOnlyATreasure(SetTypes, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        super().modify(traits, measured)
        traits.subtypes = ("Treasure",)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{being('Treasure artifact', plural)} (and nothing else)"


_loot = tuple(
    Targeted(Each(OTHER & (ARTIFACT | CREATURE) & ControlledBy(SeatFromYou(each))), up_to=True)
    for each in range(MOST_SEATS)
)
_as_treasure = (IsOnlyATreasure(("Artifact",)), LoseAllAbilities(), Grant(TREASURE.faces[0].abilities))
one_off(
    "Kitesail Larcenist",
    "4a485c8eb456",
    when(Enters(), Modify(OneForEachPlayer(_loot, "player"), Continuous(THE_AFFECTED, _as_treasure), "source_leaves")),
)
