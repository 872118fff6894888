"""613.2, 707.9, 708.2: what the rules need to know of copy effects, face-down objects and borrowed abilities."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from events.values import Bound
from server.rules.core.model.abilities import Ability, Continuous, Keyword, Scope, Spell
from server.rules.core.model.casting_terms import CastingTerm
from server.rules.core.model.characteristics import Characteristics, DefinesCard
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Layer, Modification, Selector
from server.rules.core.model.words import Words

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.proposals import Move
    from server.rules.core.questions import Play

# The keys of what a face-down object is. No card has these names.
FACE_DOWN_CREATURE: Final = "Face-down creature"
FACE_DOWN_WITH_WARD: Final = "Face-down creature with ward"
FACE_DOWN_CARD: Final = "Face-down card"
FORETOLD_CARD: Final = "Foretold card"
# By how it came to be face down.
FACE_DOWN_PERMANENTS: Final = {
    **dict.fromkeys(("morph", "manifest", "effect"), FACE_DOWN_CREATURE),
    **dict.fromkeys(("disguise", "cloak"), FACE_DOWN_WITH_WARD),
}
FACE_DOWN_IN_EXILE: Final = {"exile": FACE_DOWN_CARD, "foretell": FORETOLD_CARD}
NAMELESS: Final = frozenset({*FACE_DOWN_PERMANENTS.values(), *FACE_DOWN_IN_EXILE.values()})

# Among a copy's exceptions, besides keys: it has no other face (707.8a), or has the abilities of a face or of an
# exception that is merged under it (702.140e), as in `+0+Grizzly Bears` and `++KEY`.
ONE_FACE: Final = "one face"
# How the exception begins that gives a copy another starting loyalty, which follows it.
STARTING_LOYALTY: Final = "starting loyalty "
MERGED: Final = "+"
# Also among them: a power and toughness that were worked out as the copy was made, as in `@2/3`.
SIZED: Final = "@"


class EntersAs(Ability, frozen=True):
    """616.1c: it settles what its permanent is, before any other effect changes how that enters."""

    @property
    def scope(self) -> Scope:
        return "itself"

    def shape(self, ctx: Context, proposal: Move) -> Play[Callable[[], None] | None]:
        """Adds to the proposal's `layers`. It gives what else to do, unless another copy effect follows (707.9e)."""
        raise NotImplementedError


class OthersEnterAs(Ability, frozen=True):
    """616.1c: it makes other permanents enter as copies."""

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (OthersEnterAs,)

    def model_for(self, ctx: Context, proposal: Move) -> int | None:
        raise NotImplementedError


class TakesText(Ability, frozen=True):
    """612.6: its permanent has the full text of the card that `model` selects, changed by `exceptions`."""

    model: Selector
    exceptions: Continuous


class KeepsThisAbility(Modification, frozen=True):
    """707.9a: as an exception, it gives the copy the ability that makes it one."""

    layer: ClassVar[Layer] = Layer.ABILITY

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{'have' if plural else 'has'} this ability"


class Borrowing(Modification, frozen=True):
    """It gives abilities that it finds on the objects that it measures."""

    layer: ClassVar[Layer] = Layer.ABILITY

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        raise NotImplementedError

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        """The layers add the `abilities`, since that takes a context."""


class Morph(CastingTerm, frozen=True):
    """702.37, 702.168: the card can be cast face down, and turned face up for `cost`.

    `keyword` is as printed, and `how` is all that the other players are told.
    """

    keyword: str
    how: str
    cost: Cost
    counter: str = ""

    def describe(self, words: Words) -> str:
        return f"You may cast this card face down for {{3}}, and {self.cost.as_instruction(words)} to turn it face up."


class AsTurnedFaceUp(Ability, frozen=True):
    """708.11."""

    def counters(self, ctx: Context) -> dict[str, int]:
        raise NotImplementedError


class Merging(Spell, frozen=True):
    """702.140: what a mutating creature spell does in place of entering, as long as its target is legal."""


def without_overridden(traits: Characteristics, had: Sequence[Ability], change: Modification) -> None:
    """707.9d: an exception that gives a characteristic leaves out the copied ability that would define it."""

    def is_overridden(part: Ability) -> bool:
        if isinstance(part, DefinesCard):
            part.define(defined := traits.copy())
            return not defined.same_as(traits)
        return change.layer is Layer.SET_STATS and isinstance(part, Continuous) and Layer.DEFINE_STATS in part.layers

    lost = [each for each in had if any(map(is_overridden, each.parts if isinstance(each, Keyword) else (each,)))]
    if lost:
        traits.set_abilities(tuple(each for each in traits.abilities if each not in lost))
