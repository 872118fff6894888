"""613: permanents that become something else, or take their size or keywords from other cards."""

from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bound
from server.cards.keywords.ascend import Blessed
from server.cards.keywords.crew import crew
from server.cards.keywords.evergreen import (
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    REACH,
    TRAMPLE,
    VIGILANCE,
)
from server.cards.notation.building import activated, choose_one, spell, static, when
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.binding import Noting
from server.cards.notation.effects.faces.copies import BecomeCopy, SetName
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.linked_choices import Choose, OfChosenType
from server.cards.notation.objects.filters import CREATURE, LAND, OTHER, YOURS
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import ColorCount
from server.cards.notation.objects.references import ENCHANTED_CREATURE, IT, SELF, Host, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import LoseAllAbilities, LoseKeywords, grant
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.statics.types_and_colors import AddTypes, SetColors, SetCreatureTypes, SetTypes
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, times
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import BASIC_LAND_MANA, Characteristics, DefinesCard, without_keywords
from server.rules.core.model.parts import Effect, Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.linked_choices import chosen
from server.rules.layers.full import with_base_stats

one_off(
    "Swift Reconfiguration",
    "0efc9f000c8e",
    static(Host("enchanted permanent"), SetTypes(("Artifact",)), AddTypes((), ("Vehicle",)), grant(crew(5))),
)
one_off(
    "Darksteel Mutation",
    "703d8f132897",
    static(
        ENCHANTED_CREATURE,
        SetTypes(("Artifact", "Creature")),
        SetCreatureTypes(("Insect",)),
        LoseAllAbilities(),
        grant(INDESTRUCTIBLE),
        SetStats(0, 1),
    ),
)
one_off(
    "Witness Protection",
    "c3c668cf5881",
    static(
        ENCHANTED_CREATURE,
        SetName("Legitimate Businessperson"),
        SetTypes(("Creature",)),
        SetCreatureTypes(("Citizen",)),
        SetColors("WG"),
        LoseAllAbilities(),
        SetStats(1, 1),
    ),
)


def _shape(power: int, toughness: int, kind: str, keyword: Keyword) -> Effect:
    return until_end_of_turn(
        target(CREATURE & YOURS), SetCreatureTypes((kind,)), SetStats(power, toughness), grant(keyword)
    )


one_off(
    "Wild Shape",
    "184b28b98156",
    spell(
        choose_one(_shape(1, 3, "Turtle", HEXPROOF), _shape(1, 5, "Spider", REACH), _shape(3, 3, "Elephant", TRAMPLE))
    ),
)

_dead = Count(in_your_graveyard(CREATURE))
one_off(
    "Svogthos, the Restless Tomb",
    "a877b3cdc175",
    activated(
        "{3}{B}{G}",
        until_end_of_turn(
            SELF,
            AddTypes(("Creature",), ("Plant", "Zombie")),
            SetColors("BG"),
            grant(static(SELF, SetStats(_dead, _dead))),
        ),
    ),
)


class _LoseLandwalk(LoseKeywords, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities(without_keywords(traits.abilities, [e for e in traits.keywords if e.endswith("walk")]))


one_off(
    "Hammerheim",
    "5626ae1a90d3",
    activated(TAP, until_end_of_turn(target(CREATURE), _LoseLandwalk(("every kind of landwalk",)))),
)


class _BoostByColors(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.MODIFY_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.power += len(traits.colors)
        traits.toughness += len(traits.colors)

    def predicate(self, words: Words, plural: bool) -> str:
        return "get +1/+1 for each color that they are"


one_off(
    "Knight of New Alara",
    "dcf78df0063a",
    static(Each(OTHER & ColorCount("multicolored") & CREATURE & YOURS), _BoostByColors()),
)


class _AllColors(DefinesCard, frozen=True):
    def define(self, traits: Characteristics) -> None:
        traits.colors = "".join(COLORS)

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} has all five colors, but not as its color identity")


one_off("Fallaji Wayfarer", "db1033957ce3", _AllColors())

_tribe = Each(CREATURE & YOURS & OfChosenType())
one_off(
    "Radiant Destiny",
    "7dc14b59139c",
    static(_tribe, Boost(1, 1)),
    static(_tribe, grant(VIGILANCE), as_long_as=Blessed()),
)


class _PlayersOut(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        return sum(player.left for player in ctx.game.state.players)

    def things(self, words: Words, plural: bool) -> str:
        return f"player{'s' * plural} out of the game"


_ten_each = times(10, _PlayersOut())
one_off("Rampant Frogantua", "215706a0270f", static(SELF, Boost(_ten_each, _ten_each)))


class _OfTheLandType(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return chosen(ctx, "land type") in ctx.game.traits(each).subtypes

    def describe(self, words: Words) -> str:
        return "of the chosen type"


_MARCHING: Final = Remembered("marching", "those lands")
_of_that_type = Each(LAND & YOURS & _OfTheLandType())
one_off(
    "March from Velis Vel",
    "69acfaa7a9aa",
    spell(
        told(
            "choose a land type that is not basic",
            Choose("land type", among=tuple(sorted(LAND_TYPES - BASIC_LAND_MANA.keys()))),
        ),
        told(
            "until end of turn, your lands of that type become copies of target creature you control and gain haste",
            Noting(_of_that_type, _MARCHING.name, BecomeCopy(_MARCHING, target(CREATURE & YOURS), until="end_of_turn")),
            until_end_of_turn(_MARCHING, grant(HASTE)),
        ),
    ),
)


class _WithBasePower(Suffix, frozen=True):
    """208.4b."""

    power: int

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return with_base_stats(ctx.game, each).power == self.power

    def describe(self, words: Words) -> str:
        return f"with base power {self.power}"


one_off(
    "Rapid Augmenter",
    "54918eb0aca7",
    when(Enters(OTHER & CREATURE & YOURS & _WithBasePower(1)), until_end_of_turn(IT, grant(HASTE))),
)
