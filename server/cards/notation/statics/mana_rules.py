"""605.1b, 106.6, 106.7: triggered mana abilities, restrictions on mana, and the mana that permanents could produce."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.effects.mana import AddMana, Listed
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import Host
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability, Keyword, Resolving
from server.rules.core.model.mana_abilities import Mana, ManaAbility, ManaBonus, ManaRestriction
from server.rules.core.model.words import Words, sentence


class WhenTappedForMana(ManaBonus, frozen=True):
    """With no `mana`, it adds one of a type that the permanent made."""

    subject: Host | Filter
    mana: Mana | None = None

    def options(self, ctx: Context, permanent: GameObject, made: str, spent: bool) -> tuple[str, ...]:
        if isinstance(self.subject, Host):
            # A permanent that was sacrificed for the mana is no longer enchanted as the mana is made.
            triggers = not spent and ctx.source.attached_to == permanent.id
        else:
            triggers = self.subject.matches(ctx, permanent)
        if not triggers:
            return ()
        return tuple(dict.fromkeys(made)) if self.mana is None else self.mana.options(ctx)

    def describe(self, words: Words) -> str:
        subject = self.subject
        what = subject.describe(words) if isinstance(subject, Host) else indefinite(subject.phrase(words))
        mana = "one mana of a type that it produced" if self.mana is None else self.mana.describe(words)
        return sentence(f"whenever {what} is tapped for mana, its controller adds an additional {mana}")


class OnlyToCast(ManaRestriction, frozen=True):
    filter: Filter

    def allows(self, ctx: Context, spell: GameObject | None) -> bool:
        return spell is not None and self.filter.matches(ctx, spell)

    def describe(self, words: Words) -> str:
        return f"Spend this mana only to cast {self.filter.phrase(words, plural=True, head='spell')}."


class NotToCast(ManaRestriction, frozen=True):
    filter: Filter

    def allows(self, ctx: Context, spell: GameObject | None) -> bool:
        return spell is None or not self.filter.matches(ctx, spell)

    def describe(self, words: Words) -> str:
        return f"This mana can't be spent to cast {self.filter.phrase(words, plural=True, head='spell')}."


def _mana_of(abilities: Iterable[Ability]) -> Iterator[tuple[str, ...] | Mana]:
    """Whether or not the abilities are mana abilities, or can be activated."""
    for ability in abilities:
        if isinstance(ability, ManaAbility):
            yield ability.outputs
        elif isinstance(ability, Keyword):
            yield from _mana_of(ability.parts)
        elif isinstance(ability, Resolving):
            yield from (each.mana for each in ability.effect.walk(stop_at=Ability) if isinstance(each, AddMana))


class CouldProduce(Listed, frozen=True):
    """106.7: one mana of those `types`. Permanents that only ask about each other give nothing."""

    asking: ClassVar[str] = "asking"
    group: Each
    types: str

    def options(self, ctx: Context) -> tuple[str, ...]:
        game, asking, made = ctx.game, (*ctx.bound(self.asking), ctx.source.id), ""
        group = [each for each in ctx.objects(self.group) if each.id not in asking]
        for each in group:
            # What one of the group could give through another is counted at that other.
            theirs = Context(game, each, game.controller(each), {self.asking: (*asking, *(o.id for o in group))})
            for mana in _mana_of(game.traits(each).abilities):
                made += "".join(mana if isinstance(mana, tuple) else mana.options(theirs))
        return tuple(each for each in self.types if each in made)

    def describe(self, words: Words) -> str:
        what = "color" if self.types == COLORS else "type"
        return f"one mana of any {what} that {indefinite(self.group.phrase(words))} could produce"
