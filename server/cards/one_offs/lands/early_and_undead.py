"""A land that begins the game in play, and one that casts creatures from the graveyard."""

from __future__ import annotations

from functools import partial
from typing import Final

from server.cards.notation.building import activated, static
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms, EntersAfterwards
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import CARD, CREATURE, SPELL
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import THE_AFFECTED, YOU
from server.cards.notation.replacements.entering import Manner
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.one_offs.index import one_off
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import OpeningAction
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


class _BeginsIfNotFirst(OpeningAction, frozen=True):
    counter: str

    def available(self, ctx: Context) -> bool:
        return ctx.game.state.starting_seat != ctx.controller

    def take(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        for land in (
            yield from move(game, [Move(ctx.source, "battlefield", "put", "103.6a", counters={self.counter: 1})])
        ):
            cards = yield from pick_objects(game, seat, "exile", partial(game.hand, seat), land)
            yield from move_all(game, cards, "exile", "exile")

    def describe(self, words: Words) -> str:
        return (
            "Unless you take the first turn, you may put this card from your opening hand onto the battlefield with"
            f" a {self.counter} counter, and then exile a card from your hand."
        )


one_off("Gemstone Caverns", "b39b93a8d323", _BeginsIfNotFirst("luck"))

_AS_A_VAMPIRE: Final = CastTerms(
    riders=(EntersAfterwards(Manner(counter="finality", count=1)), static(THE_AFFECTED, AddTypes((), ("Vampire",))))
)
one_off(
    "The Tomb of Aclazotz",
    "b72902ec40cc",
    activated(
        TAP,
        Lasting(
            MayPlayFrom(Each(CARD, "graveyard", YOU), CREATURE & SPELL, None, _AS_A_VAMPIRE, "once"), "end_of_turn"
        ),
    ),
)
