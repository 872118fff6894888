"""613: permanents that become something else, or take their size or keywords from other cards."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bound
from server.cards.keywords.ascend import Blessed
from server.cards.keywords.crew import crew
from server.cards.keywords.evergreen import (
    DEATHTOUCH,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    LIFELINK,
    MENACE,
    REACH,
    TRAMPLE,
    VIGILANCE,
)
from server.cards.notation.building import activated, choose_one, spell, static, when
from server.cards.notation.costs.costs import TAP
from server.cards.notation.costs.mana_costs import Delved
from server.cards.notation.effects.binding import Noting
from server.cards.notation.effects.faces.copies import BecomeCopy, SetName
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.linked_choices import Choose, OfChosenType
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, OTHER, YOURS
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import ColorCount, WithKeyword
from server.cards.notation.objects.references import EACH_PLAYER, ENCHANTED_CREATURE, IT, SELF, Host, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import LoseAllAbilities, LoseKeywords, grant
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.statics.types_and_colors import AddTypes, SetColors, SetCreatureTypes, SetTypes
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, times
from server.cards.notation.values.conditions import YouControl
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import listed
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.characteristics import BASIC_LAND_MANA, Characteristics, DefinesCard, without_keywords
from server.rules.core.model.copying import Borrowing
from server.rules.core.model.parts import Effect, Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.linked_choices import chosen
from server.rules.effects.replacement import AsThisEnters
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

COMBAT_KEYWORDS: Final = (
    FLYING,
    FIRST_STRIKE,
    DOUBLE_STRIKE,
    DEATHTOUCH,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    LIFELINK,
    MENACE,
    REACH,
    TRAMPLE,
    VIGILANCE,
)


class _SharesKeywords(Borrowing, frozen=True):
    """It has each variant that it finds, such as "hexproof from white" or forestwalk."""

    names: tuple[str, ...]

    def holders(self, ctx: Context, measured: Bound) -> Iterable[Characteristics]:
        raise NotImplementedError

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        found = {
            e.label: e for traits in self.holders(ctx, measured) for e in traits.abilities if isinstance(e, Keyword)
        }
        return tuple(each for each in found.values() if self._family(each.name) in self.names)

    @staticmethod
    def _family(name: str) -> str:
        return "landwalk" if name.endswith("walk") else name.removesuffix(" from")


class _KeywordsOfTheDead(_SharesKeywords, frozen=True):
    def measure(self, ctx: Context) -> Bound:
        return tuple(Each(CREATURE & CARD, "graveyard").select(ctx))

    def holders(self, ctx: Context, measured: Bound) -> Iterable[Characteristics]:
        return map(
            ctx.game.traits, filter(None, map(ctx.game.state.find, measured if isinstance(measured, tuple) else ()))
        )

    def predicate(self, words: Words, plural: bool) -> str:
        return f"has each of {listed(self.names, 'and')} that a creature card in a graveyard has"


_WANDERING: Final = (
    *("flying", "fear", "first strike", "double strike", "deathtouch", "haste", "landwalk"),
    *("lifelink", "protection", "reach", "trample", "shroud", "vigilance"),
)
one_off("Cairn Wanderer", "32dcdae79b99", static(SELF, _KeywordsOfTheDead(_WANDERING)))

_FLAYED: Final = Mark("delved creatures", str)


class _NotesWhatItDelved(AsThisEnters, frozen=True):
    """The cards may later leave exile."""

    def amend(self, ctx: Context, proposal: Move) -> None:
        if cards := [card.definition for card in ctx.known(Delved()) if CREATURE.matches(ctx, card)]:
            proposal.marks[_FLAYED.name] = " | ".join(cards)

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} enters, note the creature cards that were exiled to delve for it")


class _KeywordsOfTheDelved(_SharesKeywords, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def measure(self, ctx: Context) -> Bound:
        return _FLAYED.get(ctx.source) or ""

    def holders(self, ctx: Context, measured: Bound) -> Iterable[Characteristics]:
        return (ctx.game.definition(each).faces[0].characteristics for each in str(measured).split(" | ") if each)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"has each of {listed(self.names, 'and')} that one of those cards has"


one_off(
    "Soulflayer",
    "c7b64443ce0a",
    _NotesWhatItDelved(),
    static(SELF, _KeywordsOfTheDelved(tuple(e.name for e in COMBAT_KEYWORDS if e is not MENACE))),
)

_mimicry = (
    If(YouControl(CREATURE & WithKeyword(each.name)), until_end_of_turn(SELF, grant(each))) for each in COMBAT_KEYWORDS
)
_mimicked = listed([each.name for each in COMBAT_KEYWORDS], "and")
one_off(
    "Majestic Myriarch",
    "393d76f86627",
    when(
        BeginningOf("begin_combat", EACH_PLAYER),
        told(f"until end of turn, ~ gains each of {_mimicked} that a creature you control has", *_mimicry),
    ),
)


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
