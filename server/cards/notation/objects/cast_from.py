"""601.2a: where a spell was cast from."""

from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.matching import Suffix
from server.rules.core.context import Context
from server.rules.core.model.words import Words


class CastOutOf(Suffix, frozen=True):
    zone: Zone

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.casting is not None and each.casting.zone == self.zone

    def describe(self, words: Words) -> str:
        return f"from {'' if self.zone == 'exile' else 'a '}{self.zone}"
