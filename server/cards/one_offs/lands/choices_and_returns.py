"""Lands that choose or have many types, go back to the hand, or count their kind."""

from server.cards.notation.building import taps_for, when
from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library import Surveil
from server.cards.notation.effects.linked_choices import Choose, ChooseAsItEnters
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.effects.optional import MayHave
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import LAND, OTHER, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import IT, SELF, THE_AFFECTED, Remembered
from server.cards.notation.objects.targets import any_target
from server.cards.notation.replacements.entering import EntersUnlessPaid, Manner
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.characteristics import BASIC_LAND_MANA, Characteristics, DefinesCard
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.core.subtypes import LAND_TYPES
from server.rules.turn.untapping import WithUntapping


class _ChoosesThenAsks(EntersUnlessPaid, frozen=True):
    choice: ChooseAsItEnters = ChooseAsItEnters(Choose("basic land type"))

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        yield from self.choice.replace(ctx, proposal)
        yield from super().replace(ctx, proposal)

    def describe(self, words: Words) -> str:
        return f"{self.choice.describe(words)} It enters tapped unless you then {self.cost.as_instruction(words)}."


one_off("Multiversal Passage", "49c1c40357e4", _ChoosesThenAsks(Manner(tapped=True), None, cost(PayLife(2))))

_land = Picked("land", Each(LAND & YOURS))
_other_desert = Matches(Remembered(_land.name), Subtype("Desert") & OTHER)
one_off(
    "Arid Archway",
    "ca870cc661fd",
    when(Enters(), Picking(_land, to_hand(_land), "return"), If(_other_desert, Surveil(1))),
)


class _EveryNonbasicType(DefinesCard, frozen=True):
    def define(self, traits: Characteristics) -> None:
        traits.subtypes = tuple(dict.fromkeys((*traits.subtypes, *sorted(set(LAND_TYPES) - set(BASIC_LAND_MANA)))))

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} has all the land types but the five basic ones")


one_off("Planar Nexus", "8e13d9298142", _EveryNonbasicType())


class _GoesHome(WithUntapping, frozen=True):
    def moves(self, ctx: Context) -> list[Move]:
        return to_hand(THE_AFFECTED).moves(ctx)

    def describe(self, words: Words) -> str:
        return "It returns to its owner's hand as you next untap in your untap step."


_homeward = told(
    "as you next untap in your untap step, return ~ to its owner's hand", Lasting(_GoesHome(), "your_next_untap", SELF)
)
one_off("Undiscovered Paradise", "134af0cc8196", taps_for(*"WUBRG", rider=_homeward))


class _FiveOtherMountains(Compares, frozen=True):
    def describe(self, words: Words) -> str:
        return "you control five or more Mountains besides that one"


_mountain = Subtype("Mountain") & YOURS
one_off(
    "Valakut, the Molten Pinnacle",
    "eb13b57a4eba",
    when(
        Enters(_mountain),
        MayHave(DealDamage(3, any_target())),
        only_if=_FiveOtherMountains(Count(Each(_mountain & ~Among(IT))), Limit(">=", 5)),
    ),
)
