"""613.1b, 613.1f, 613.11: what continuous effects do to an object's controller, abilities and restrictions."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.values import Bound
from server.cards.notation.words.english import agreeing, listed, uninflected
from server.rules.combat.attacking import IGNORES_DEFENDER
from server.rules.combat.combat_damage import STRIKES_WITH_TOUGHNESS
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.characteristics import Characteristics, without_keywords
from server.rules.core.model.parts import Intent, Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import GRANTEE, Words, conjoined
from server.rules.turn.untapping import MAY_STAY_TAPPED

_SPELLED_OUT: Final = {
    IGNORES_DEFENDER: "can attack as though it didn't have defender",
    MAY_STAY_TAPPED: "may be left tapped during its controller's untap step",
    STRIKES_WITH_TOUGHNESS: "assigns combat damage equal to its toughness rather than its power",
}


def name_abilities(abilities: Sequence[Ability], words: Words) -> str:
    texts = [each.label if isinstance(each, Keyword) else f'"{each.describe(Words(GRANTEE))}"' for each in abilities]
    return conjoined(texts)


class Grant(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    abilities: tuple[Ability, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        """What is `measured` are the keywords that the object could not have as the effect began (113.11)."""
        given = without_keywords(self.abilities, measured.split(",")) if isinstance(measured, str) else self.abilities
        traits.set_abilities(traits.abilities + given)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} {name_abilities(self.abilities, words)}"

    def change(self, words: Words, plural: bool) -> str:
        return f"{agreeing('gain', plural)} {name_abilities(self.abilities, words)}"


def grant(*abilities: Ability) -> Grant:
    return Grant(abilities)


class LoseAllAbilities(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    removes_abilities: ClassVar[bool] = True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities(())

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('lose', plural)} all abilities"

    @property
    def intent(self) -> Intent:
        return "harm"


class LoseKeywords(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    removes_abilities: ClassVar[bool] = True
    names: tuple[str, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities(without_keywords(traits.abilities, self.names))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('lose', plural)} {listed(self.names, 'and')}"

    @property
    def intent(self) -> Intent:
        return "help" if self.names == ("defender",) else "harm"


class UnderYourControl(Modification, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    layer: ClassVar[Layer] = Layer.CONTROL

    def measure(self, ctx: Context) -> Bound:
        return ctx.controller

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        assert isinstance(measured, int)
        traits.controller = measured

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} under your control"

    @property
    def intent(self) -> Intent:
        return "harm"


class Restrict(Modification, frozen=True):
    """One of the restrictions and requirements that the rules look for, each named by its own words."""

    layer: ClassVar[Layer] = Layer.RULES
    restriction: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if self.restriction not in traits.restrictions:
            traits.restrictions += (self.restriction,)

    def predicate(self, words: Words, plural: bool) -> str:
        text = _SPELLED_OUT.get(self.restriction, self.restriction)
        if not plural:
            return text
        return uninflected(text).replace(" it ", " they ").replace(" its ", " their ")

    @property
    def intent(self) -> Intent:
        return "help" if self.restriction.startswith(("can't be", "can ", "may ", "assigns combat")) else "harm"
