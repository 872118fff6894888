"""701.19c: effects that keep regeneration shields from applying."""

from events.state import GameObject
from server.cards.notation.english import indefinite
from server.cards.notation.matching import Filter
from server.cards.notation.qualities import Among
from server.rules.context import Context
from server.rules.model.node import Words, sentence
from server.rules.moving import RegenerationBan


class CantBeRegenerated(RegenerationBan, frozen=True):
    filter: Filter

    def covers(self, ctx: Context, permanent: GameObject) -> bool:
        return self.filter.matches(ctx, permanent)

    def describe(self, words: Words) -> str:
        subject = self.filter.phrase(words)
        return sentence(f"{subject if isinstance(self.filter, Among) else indefinite(subject)} can't be regenerated")
