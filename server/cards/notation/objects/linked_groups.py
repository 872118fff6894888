"""607: groups that go by what another ability of the same object did, or by how its spell was paid for."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import Itself, Remembered
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words
from server.rules.effects.last_known import attack_of

CONVOKED: Final = Remembered("convoked", "them")


class Convoked(Suffix, frozen=True):
    """702.51c: it was tapped to pay for the source, or for the spell that the source was."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        source = ctx.source
        tapped = source.link.values.get(CONVOKED.name) if source.link and source.casting else None
        return isinstance(tapped, tuple) and each.id in tapped

    def describe(self, words: Words) -> str:
        return f"that convoked {words.itself}"


class ControllerControls(Suffix, frozen=True):
    filter: Filter

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any(self.filter.matches(ctx, other) for other in ctx.game.permanents(ctx.game.controller(each)))

    def describe(self, words: Words) -> str:
        return f"whose controller controls {indefinite(self.filter.phrase(words))}"


class Attacked(Selector, frozen=True):
    """The player or planeswalker that the creature attacks, or attacked as it left."""

    creature: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        attacks = (attack_of(ctx.game, each) for each in self.creature.select(ctx))
        targets = [each.target for each in attacks if each is not None and each.target is not None]
        found = ctx.game.state.find
        return [each for each in targets if (one := found(each)) is None or "Planeswalker" in one.traits.types]

    def describe(self, words: Words) -> str:
        return f"the player or planeswalker that {self.creature.describe(words)} is attacking"


class ThisEmblem(Itself, frozen=True):
    def describe(self, words: Words) -> str:
        return "this emblem"
