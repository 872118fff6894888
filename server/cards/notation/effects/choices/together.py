"""What must hold of several objects that are chosen together: "with different names", "a Forest and a Plains"."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.joint_limits import Jointly, Objects
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import indefinite, listed
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.effects.names import names_of


class DifferentNames(Jointly, frozen=True):
    def allows(self, ctx: Context, chosen: Objects) -> bool:
        names = [name for each in chosen for name in names_of(ctx.game, each)]
        return len(set(names)) == len(names)

    def describe(self, words: Words) -> str:
        return "with different names"


class OneOfEach(Jointly, frozen=True):
    """Up to one for each of the `kinds`. An object that is of two is chosen for either."""

    conjunction: ClassVar[str] = "and/or"
    kinds: tuple[Filter, ...]

    def allows(self, ctx: Context, chosen: Objects) -> bool:
        taken: dict[int, GameObject] = {}

        def place(each: GameObject, tried: set[int]) -> bool:
            for number, kind in enumerate(self.kinds):
                if number not in tried and kind.matches(ctx, each):
                    tried.add(number)
                    if number not in taken or place(taken[number], tried):
                        taken[number] = each
                        return True
            return False

        return all(place(each, set()) for each in chosen)

    def worded(self, so_many: str, among: str, words: Words) -> str:
        kinds = listed([indefinite(kind.phrase(words)) for kind in self.kinds], self.conjunction)
        return f"{kinds} from among {among.removeprefix('cards from among ')}" if among else kinds


class EveryKind(OneOfEach, frozen=True):
    """One for each of the kinds that is there. An object that is of two may be chosen for both."""

    conjunction: ClassVar[str] = "and"

    def completes(self, ctx: Context, chosen: Objects, among: Objects) -> bool:
        present = (kind for kind in self.kinds if any(kind.matches(ctx, each) for each in among))
        return all(any(kind.matches(ctx, each) for each in chosen) for kind in present)
