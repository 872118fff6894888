"""Permanents that answer a discard, redirect it or forbid it."""

from server.cards.notation.building import when
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import YOU
from server.cards.notation.replacements.discarding import WouldBeMadeToDiscard, caused_by_an_opponent
from server.cards.notation.replacements.discarding_to_library import DiscardsMayGoOnTop
from server.cards.notation.replacements.instead import Cant
from server.cards.notation.statics.prohibitions import OpponentsCantCause
from server.cards.notation.triggers.players import MadeToDiscard
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import ActionRestriction
from server.rules.core.model.words import Words

one_off("Spiritual Focus", "5507cfc26941", when(MadeToDiscard(YOU, CARD), GainsLife(2), May(DrawCards())))

one_off("Library of Leng", "49dc0f5a82eb", DiscardsMayGoOnTop())


class _NoDiscardsOffered(ActionRestriction, frozen=True):
    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        return (action, seat) == ("discard", ctx.controller) and caused_by_an_opponent(ctx)

    def describe(self, words: Words) -> str:
        return "Nor can you choose to discard for one."


one_off(
    "Tamiyo, Collector of Tales",
    "5efe1bdb3cfa",
    OpponentsCantCause("sacrifice"),
    Cant(WouldBeMadeToDiscard(CARD)),
    _NoDiscardsOffered(),
)
