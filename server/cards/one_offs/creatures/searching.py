"""Creatures that take over other players' searches."""

from collections.abc import Sequence

from events.state import GameObject
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.effects.choices.search import TakesFinds
from server.cards.notation.objects.filters import LAND
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.one_offs.index import one_off
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability
from server.rules.core.model.words import Words
from server.rules.core.player_control import PlayerControl
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect


class ControlsSearches(PlayerControl, frozen=True):
    def since(self, ctx: Context, seat: int, *, searching: bool) -> int | None:
        return ctx.source.timestamp if searching and seat != ctx.controller else None

    def describe(self, words: Words) -> str:
        return "An opponent who searches their own library is under your control meanwhile."


class ExilesFinds(TakesFinds, frozen=True):
    leave: Ability

    def take(self, ctx: Context, cards: Sequence[GameObject]) -> Play[None]:
        exiled = yield from move_all(ctx.game, cards, "exile", "exile")
        if exiled:
            start_effect(ctx, self.leave, "", {AFFECTED: tuple(card.id for card in exiled)})

    def describe(self, words: Words) -> str:
        return f"What an opponent finds in a search of their own library is exiled. {self.leave.describe(words)}"


_playing = MayPlayFrom(THE_AFFECTED, lands=LAND, terms=CastTerms(any_mana="color"))
one_off("Opposition Agent", "865395c1b8fb 453ef0e269f9", ControlsSearches(), ExilesFinds(_playing))
