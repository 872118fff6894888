"""601.2h: the mana that was spent to cast a spell."""

from typing import ClassVar

from server.cards.notation.objects.references import SELF
from server.cards.notation.words.counting import Counting, Quantity, is_one
from server.cards.notation.words.english import COLOR_NAMES
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS, SNOW
from server.rules.core.model.parts import CountsMana, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.mana.makers import CountsMakers
from server.rules.mana.paying import MANA_SPENT
from server.rules.mana.snow import SNOW_SPENT


def _spent(ctx: Context, spell: Selector, name: str = MANA_SPENT) -> str:
    """707.10: none was spent on a copy. 400.7d: a permanent remembers its spell's."""
    cast = (each.link for each in ctx.known(spell) if each.kind == "card" or each.casting is not None)
    return "".join(str(link.values.get(name, "")) for link in cast if link is not None)


class ManaSpentOn(Quantity, CountsMana, frozen=True):
    """Of one type, or with no `kind` of all. `enough` is how much of that type the card asks for."""

    spell: Selector
    kind: str = ""
    enough: int = 0

    @property
    def wish(self) -> str:
        return self.kind * self.enough if self.spell.is_source else ""

    def value(self, ctx: Context) -> int:
        spent = _spent(ctx, self.spell)
        return spent.count(self.kind) if self.kind else len(spent)

    def describe(self, words: Words) -> str:
        return f"the amount of {self._mana} spent to cast {self.spell.describe(words)}"

    def at_least(self, number: int, words: Words) -> str:
        mana = self._mana if number == 1 else f"at least {spelled(number)} {self._mana}"
        return f"{mana} was spent to cast {self.spell.describe(words)}"

    @property
    def _mana(self) -> str:
        return f"{COLOR_NAMES.get(self.kind, 'colorless')} mana" if self.kind else "mana"


class ColorsSpentOn(Counting, CountsMana, frozen=True):
    spell: Selector

    @property
    def wish(self) -> str:
        return COLORS if self.spell.is_source else ""

    def value(self, ctx: Context) -> int:
        return len(set(_spent(ctx, self.spell)).intersection(COLORS))

    def things(self, words: Words, plural: bool) -> str:
        return f"color{'s' * plural} of mana spent to cast {self.spell.describe(words)}"


class SnowSpent(Counting, CountsMana, frozen=True):
    """107.4h: on the source."""

    @property
    def wish(self) -> str:
        return SNOW

    def value(self, ctx: Context) -> int:
        return len(_spent(ctx, SELF, SNOW_SPENT))

    def things(self, words: Words, plural: bool) -> str:
        return f"mana from {'snow sources' if plural else 'a snow source'} spent to cast {words.itself}"

    def fact(self, quantity: str, words: Words) -> str:
        return f"{'' if is_one(quantity) else f'{quantity} '}snow mana was spent to cast {words.itself}"


class ArtifactManaSpent(Counting, CountsMakers, frozen=True):
    """On a spell of this turn, or the one that a permanent was. With `treasures`, only the mana that those made."""

    sight: ClassVar[Sight] = Sight.STATE
    spell: Selector
    treasures: bool

    def value(self, ctx: Context) -> int:
        return sum(self.on(ctx, each) for each in self.spell.select(ctx))

    def on(self, ctx: Context, spell: int) -> int:
        history = ctx.game.state.memory.this_turn
        was = next((old for old, new, reason in history.moves if new == spell and reason == "resolve"), spell)
        return history.artifact_mana_spent.get(was, (0, 0))[self.treasures]

    def things(self, words: Words, plural: bool) -> str:
        return (
            f"mana from {'a Treasure' if self.treasures else 'an artifact'} spent to cast {self.spell.describe(words)}"
        )

    def fact(self, quantity: str, words: Words) -> str:
        return (
            f"{'' if is_one(quantity) else f'{quantity} '}{self.things(words, False).replace(' spent', ' was spent')}"
        )
