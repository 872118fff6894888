"""Cards that turn a permanent into something else, or put another in its place."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events.values import Bindings, Bound
from events.vocabulary import Event
from server.cards.keywords.attachments import enchant
from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.kicker import KICKED
from server.cards.keywords.radiation import RAD, GetRadCounters
from server.cards.notation.building import loyalty, static, taps_for, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.changing.entering import EnterChanged, Entering
from server.cards.notation.effects.counters import AddCounters, RemoveCounters
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.hand import DrawThese
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.permanents import Attach
from server.cards.notation.effects.piles import Remaining, Reveal
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    LAND,
    OPPOSING,
    OTHER,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Named
from server.cards.notation.objects.references import (
    ENCHANTED_CREATURE,
    FOUND,
    IT,
    IT_BEFORE,
    SELF,
    THE_AFFECTED,
    YOU,
    Host,
    Remembered,
)
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.objects.targets import target, target_player
from server.cards.notation.statics.modifications import LoseAllAbilities, grant
from server.cards.notation.statics.stats import StatsFromManaValue
from server.cards.notation.statics.types_and_colors import (
    AddSupertype,
    AddTypes,
    RemoveSupertype,
    SetColors,
    SetTypes,
    being,
)
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Count, ManaValueOf
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.measures import PoisonOf
from server.cards.notation.values.tallies import Minus
from server.cards.notation.words.english import agreeing
from server.cards.one_offs.casting.selectors import THAT_CARD, THEM, to_the_bottom_at_random
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.attaching import is_protected_from
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability, Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.copying import Borrowing
from server.rules.core.model.mana_abilities import ManaAbility, ManaFlexibility
from server.rules.core.model.parts import Effect, Layer, Modification, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect

_COLORLESS_MANA: Final = grant(taps_for("C"))
one_off(
    "Imprisoned in the Moon",
    "83387937be8c",
    static(Host("enchanted permanent"), SetTypes(("Land",)), SetColors(""), LoseAllAbilities(), _COLORLESS_MANA),
)


class _OnlyATreasure(SetTypes, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        super().modify(traits, measured)
        traits.subtypes = ("Treasure",)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{being('Treasure artifact', plural)} (and no other type)"


_cashed = grant(ManaAbility(tuple(COLORS), cost(TAP, SACRIFICE_THIS)))
_poisoned = target_player()
one_off(
    "Vraska, Betrayal's Sting",
    "79de2863ac11 6886fda503e1",
    loyalty(-2, modify(target(CREATURE), _OnlyATreasure(("Artifact",)), LoseAllAbilities(), _cashed, until="")),
    loyalty(
        -9,
        told(
            "target player gets as many poison counters as they are short of nine",
            AddCounters(_poisoned, "poison", Minus(9, PoisonOf(_poisoned))),
        ),
    ),
)
one_off(
    "Starfield of Nyx",
    "6afa9ff5254e",
    static(
        Each(OTHER & ~Subtype("Aura") & ENCHANTMENT & YOURS),
        AddTypes(("Creature",)),
        StatsFromManaValue(),
        as_long_as=Compares(Count(Each(ENCHANTMENT & YOURS)), Limit(">=", 5)),
    ),
)

_SHADOWS: Final = Remembered("shadows", "Shifting Shadow")


class _UpkeepOfTheShadowed(BeginningOf, frozen=True):
    """201.5a: it binds the Auras that may have granted the ability."""

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        shadows = tuple(Each(Named("Shifting Shadow") & AttachedTo(SELF)).select(ctx))
        return [values | {_SHADOWS.name: shadows} for values in super().occurrences(ctx, event)]


class _PicksItsShadow(Effect, frozen=True):
    """Of several, the first ability to resolve takes one, and the others are then gone with the creature."""

    def apply(self, ctx: Context) -> None:
        if len(ctx.bound(_SHADOWS.name)) > 1:
            _SHADOWS.bind(ctx, [each for each in ctx.permanents(_SHADOWS) if each.attached_to == ctx.source.id][:1])

    def describe(self, words: Words) -> str:
        return ""


_shifts = told(
    "destroy ~, and reveal your library down to a creature card. It enters, and Shifting Shadow moves onto it."
    " The other cards go to the bottom at random",
    _PicksItsShadow(),
    Destroy(SELF),
    Keeping(DigUntil(YOU, "reveal", CREATURE & CARD), THEM.name),
    Keeping(Put(FOUND, "battlefield", yours=True), THAT_CARD.name),
    Attach(_SHADOWS, THAT_CARD),
    to_the_bottom_at_random(Remaining(THEM, FOUND.name)),
)
one_off(
    "Shifting Shadow",
    "92ea5cf8a59e",
    static(ENCHANTED_CREATURE, grant(HASTE, when(_UpkeepOfTheShadowed("upkeep"), _shifts))),
)


class _StartingLoyalty(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.SET_STATS
    loyalty: int

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.loyalty = self.loyalty

    def predicate(self, words: Words, plural: bool) -> str:
        return f"has a starting loyalty of {self.loyalty}"


one_off(
    "Jace, Mirror Mage",
    "e3b2853cd6a2",
    when(Enters(), CreateCopy(SELF, static(SELF, RemoveSupertype("Legendary"), _StartingLoyalty(1))), only_if=KICKED),
)
one_off(
    "Jace, Mirror Mage",
    "4a1050249c6c",
    loyalty(
        0,
        Keeping(DrawThese(), THAT_CARD.name),
        Reveal(THAT_CARD),
        RemoveCounters(SELF, "loyalty", ManaValueOf(THAT_CARD)),
    ),
)


class _AbilitiesOfLands(Borrowing, frozen=True):
    """613.8a: it depends on every other effect on abilities, and so comes after them."""

    layer: ClassVar[Layer] = Layer.DEFINE_STATS

    def measure(self, ctx: Context) -> Bound:
        return tuple(Each(LAND).select(ctx))

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        parts = (part for land in ctx.objects(Each(OTHER & LAND)) for part in ctx.game.traits(land).parts)
        return tuple(each for each in parts if isinstance(each, Activated | ManaAbility))

    def predicate(self, words: Words, plural: bool) -> str:
        return "has the activated abilities of each land"


one_off("Manascape Refractor", "1bcf319d01cd", static(SELF, _AbilitiesOfLands()))


_BASIC: Final = AddSupertype("Basic")
one_off(
    "Rootpath Purifier",
    "c9c498c300d6",
    static(Each(LAND & YOURS), _BASIC),
    static(Each(LAND & CARD, "library", YOU), _BASIC),
)

_FOREST: Final = Subtype("Forest") & YOURS
_rooted = grant(ManaAbility(tuple(color * 3 for color in COLORS), rider=GetRadCounters(RAD, 2), by_hand=True))
_AS_AN_AURA: Final = (
    SetTypes(("Enchantment",)),
    AddTypes((), ("Aura",)),
    LoseAllAbilities(),
    grant(enchant(_FOREST), static(Host("enchanted Forest"), _rooted)),
)


class _TakesRoot(Effect, frozen=True):
    """303.4f-g: with nothing to enchant, it stays where it is."""

    def run(self, ctx: Context) -> Play[None]:
        game, moves = ctx.game, []
        for card in ctx.objects(IT):
            forests = [each for each in ctx.objects(Each(_FOREST)) if not is_protected_from(game, each, card)]
            for forest in (yield from ask_objects(game, ctx.controller, "choose", forests, ctx.source).pick(1, 1)):
                moves.append(Move(card, "battlefield", "put", controller=ctx.controller, attach_to=forest.id))
        THEM.bind(ctx, (yield from move(game, moves)))

    def describe(self, words: Words) -> str:
        return "return it to the battlefield on a Forest of yours"


one_off(
    "Harold and Bob, First Numens",
    "62b003680af4",
    when(
        Dies(),
        EnterChanged(
            _TakesRoot(), static(Entering(), *_AS_AN_AURA), modify(Remembered(THEM.name), *_AS_AN_AURA, until="")
        ),
        only_if=Matches(IT_BEFORE, CREATURE),
    ),
)


def _keyed(ctx: Context, keys: object) -> tuple[Ability, ...]:
    return tuple(filter(None, map(ctx.game.catalogue.ability, str(keys).splitlines())))


class _AbilitiesAsTheyAre(Borrowing, frozen=True):
    """608.2h: they are fixed as the effect begins, by their keys."""

    model: Selector

    def measure(self, ctx: Context) -> Bound:
        parts = (part for each in ctx.objects(self.model) for part in ctx.game.traits(each).parts)
        return "\n".join(ctx.game.catalogue.key(each) for each in parts if isinstance(each, Activated | ManaAbility))

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        return _keyed(ctx, measured)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} the activated abilities of {self.model.describe(words)}"


class _BlueForThose(ManaFlexibility, frozen=True):
    stand_ins: ClassVar[str] = "U"

    def covers(self, ctx: Context, payer: Context) -> bool:
        yours = payer.controller == ctx.controller and payer.source.id in THE_AFFECTED.select(ctx)
        return yours and payer.ability in _keyed(ctx, ctx.values["abilities"])

    def describe(self, words: Words) -> str:
        return "Blue mana pays for any color in the borrowed abilities."


class _LetsBluePay(Effect, frozen=True):
    holders: Selector
    borrowed: _AbilitiesAsTheyAre
    leave: Ability = _BlueForThose(False)

    def apply(self, ctx: Context) -> None:
        if holders := tuple(self.holders.select(ctx)):
            start_effect(ctx, self.leave, "end_of_turn", {AFFECTED: holders, "abilities": self.borrowed.measure(ctx)})

    def describe(self, words: Words) -> str:
        return "blue mana pays for any color in those abilities"


_horrors, _borrowed = Each(Subtype("Horror") & YOURS), _AbilitiesAsTheyAre(target(ARTIFACT & OPPOSING))
_studies = steps(until_end_of_turn(_horrors, _borrowed), _LetsBluePay(_horrors, _borrowed))
one_off("Grell Philosopher", "2c7316dd65c5", when(Enters(), _studies), when(BeginningOf("upkeep"), _studies))
