"""106: cards whose mana is worked out in a way of their own."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import activated, when
from server.cards.notation.costs.card_costs import ExileFromGraveyard
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.counter_costs import RemoveOwnCounters
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, WhenYouDo
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters, RemoveCounters
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.mana import AddMana, AfterDoing, Combination, Fixed, Listed, ManaIf, Repeated
from server.cards.notation.effects.piles import Reveal, TopCards, Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, SPELL, YOURS, WithCounters
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, IT, SACRIFICED, SELF, THAT_SPELL, YOU, Remembered
from server.cards.notation.statics.mana_rules import CouldProduce, MoreOfTheChosenColor, mana_it_could_produce
from server.cards.notation.statics.spending import IfSpentOn, OnlyToCast
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.deeds import Activates
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import Count, CountersOn
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.measures import Summary
from server.cards.notation.values.whereabouts import StillThere
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.costs import CostPart
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import delay
from server.rules.mana.paying import MANA_SPENT

_NOTED: Final = Mark("chosen type of mana", str)
_COULD_PRODUCE: Final = "could produce"
_TYPES: Final = COLORS + "C"


class NotesMana(CostPart, frozen=True):
    notes_mana: ClassVar[bool] = True

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from ()

    def describe(self, words: Words) -> str:
        return "remember the mana spent"


class _NoteIt(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        if ctx.game.exists(ctx.source):
            _NOTED.set(ctx.game, ctx.source.id, str(ctx.values.get(MANA_SPENT, "")) or None)

    def describe(self, words: Words) -> str:
        return "note that mana's type"


class _OfTheNotedType(Listed, frozen=True):
    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(dict.fromkeys(_NOTED.get(ctx.source) or ""))

    def describe(self, words: Words) -> str:
        return "one mana of the type that was noted last"


one_off(
    "Jeweled Amulet",
    "77e16e8d4978 e20a74d84c1a",
    activated(
        cost("{1}", TAP, NotesMana()),
        AddCounters(SELF, "charge"),
        _NoteIt(),
        only_if=Compares(CountersOn(SELF, "charge"), Limit("==", 0)),
    ),
    ManaAbility(_OfTheNotedType(), cost(TAP, RemoveOwnCounters("charge"))),
)
_PARLEY: Final = Remembered("parley", "them")
_nonlands = Count(Within(~LAND & CARD, "library", these=_PARLEY))
one_off(
    "Selvala, Explorer Returned",
    "1ebf922d00fa",
    ManaAbility(
        AfterDoing(Keeping(Reveal(TopCards(EACH_PLAYER)), _PARLEY.name), Repeated(Fixed(("G",)), _nonlands)),
        rider=steps(GainsLife(_nonlands), DrawCards(1, EACH_PLAYER)),
    ),
)
_of_a_land = CouldProduce(Each(LAND & YOURS), _TYPES)
one_off(
    "Incubation Druid",
    "e0ed811f67e0",
    ManaAbility(ManaIf(Matches(SELF, WithCounters(PLUS_ONE)), Repeated(_of_a_land, 3), _of_a_land)),
)


class _SacrificeAndNote(SacrificeCost, frozen=True):
    """106.7: once the land is gone, nothing tells what it could produce."""

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        ctx.values[_COULD_PRODUCE] = "".join(mana_it_could_produce(ctx.game, each) for each in picked)
        return super().pay(ctx, picked)


class _OfTheSacrificed(Listed, frozen=True):
    was_paid: Condition = Matches(SACRIFICED, LAND)

    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(each for each in _TYPES if self.was_paid.holds(ctx) and each in str(ctx.values[_COULD_PRODUCE]))

    def describe(self, words: Words) -> str:
        return "one mana of a type that this land could have produced"


one_off("Squandered Resources", "e876c2275d5a", ManaAbility(_OfTheSacrificed(), cost(_SacrificeAndNote(LAND))))


class _MoreFromLands(MoreOfTheChosenColor, frozen=True):
    any_ability: ClassVar[bool] = True

    def describe(self, words: Words) -> str:
        return "Whenever an ability of a land gives you mana of the chosen color, add one more of it."


one_off("Caged Sun", "3441441d1c10", _MoreFromLands(LAND & YOURS))
_charges = DefinedX("X", CountersOn(SELF, "charge"))
_discharge = steps(RemoveCounters(SELF, "charge", None), AddMana(Fixed(tuple(COLORS)), count=_charges))
one_off(
    "Coalition Relic",
    "fec5af2522af",
    when(BeginningOf("main1"), If(StillThere(SELF, "battlefield"), Defining(_discharge, _charges))),
)


class _ForSpellsThisTurn(OnlyToCast, frozen=True):
    lasts: ClassVar[bool] = True

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} It stays until end of turn."


_might = Summary("total", "power", Each(Is("attacking") & CREATURE))
one_off(
    "Klauth, Unrivaled Ancient",
    "461f036ccc10",
    when(Attacks(), AddMana(Combination(Fixed(tuple(COLORS)), _might), restriction=_ForSpellsThisTurn(SPELL))),
)

_PAID_BY: Final = "paid for by"


class _ActivatesWithIt(Activates, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AbilityActivated)
        paid_by = event.link.values.get(_PAID_BY) if event.link else None
        if isinstance(paid_by, tuple) and ctx.source.id in paid_by:
            yield from super().occurrences(ctx, event)


class _CopiesWhatItPaysFor(IfSpentOn, frozen=True):
    for_ability: Triggered = when(_ActivatesWithIt(YOU), CopySpell(IT))

    def spent_on_ability(self, ctx: Context, payer: Context) -> None:
        payer.values[_PAID_BY] = (*payer.bound(_PAID_BY), ctx.source.id)
        delay(ctx, self.for_ability, {}, until="end_of_turn")

    def describe(self, words: Words) -> str:
        return "When it pays for a spell or an ability that uses the stack, copy that, with new targets if you like."


one_off(
    "Sunken Palace",
    "b23f8753946d",
    ManaAbility(
        ("U",),
        cost("{1}{U}", TAP, ExileFromGraveyard(CARD, 7)),
        restriction=_CopiesWhatItPaysFor(SPELL, when(WhenYouDo(), CopySpell(THAT_SPELL))),
    ),
)
