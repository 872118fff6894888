"""701.19c: effects that keep regeneration shields from applying."""

from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.words.english import indefinite
from server.rules.actions.zone_changes import RegenerationBan
from server.rules.core.context import Context
from server.rules.core.model.node import Words, sentence


class CantBeRegenerated(RegenerationBan, frozen=True):
    filter: Filter

    def covers(self, ctx: Context, permanent: GameObject) -> bool:
        return self.filter.matches(ctx, permanent)

    def describe(self, words: Words) -> str:
        subject = self.filter.phrase(words)
        return sentence(f"{subject if isinstance(self.filter, Among) else indefinite(subject)} can't be regenerated")
