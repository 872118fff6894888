"""Oaths that offer something to a player whom a chosen opponent trails or leads."""

from collections.abc import Sequence

from server.cards.notation.building import when
from server.cards.notation.effects.binding import Naming, Picked, Picking
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, OpponentsOf, ThoseWho
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import EACH_PLAYER, THE_PLAYER
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import Count, HandSize
from server.cards.notation.values.conditions import Compares
from server.cards.one_offs.enchantments.libraries import RivalWithMoreCreatures
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words


class _Rival(RivalWithMoreCreatures, frozen=True):
    """One for whom, as `ONE_OF_THEM`, the condition holds."""

    condition: Condition
    text: str

    def candidates(self, ctx: Context) -> Sequence[int]:
        return ThoseWho(OpponentsOf(THE_PLAYER), self.condition).select(ctx)

    def describe(self, words: Words) -> str:
        return f"target player, of that player's choice, {self.text}"


def _oath(rival: _Rival, offer: Effect) -> Triggered:
    return when(BeginningOf("upkeep", EACH_PLAYER, of_a_player=True), Naming(rival), May(offer, who=THE_PLAYER))


_theirs, _own = (Each(CREATURE & CARD, "graveyard", who) for who in (ONE_OF_THEM, THE_PLAYER))
_fewer_dead = _Rival(Compares(Count(_theirs), Limit("<", Count(_own))), "with fewer creature cards in their graveyard")
_raised = Picked("raised", _own, who=THE_PLAYER)
one_off("Oath of Ghouls", "3145b301b4fd", _oath(_fewer_dead, Picking(_raised, to_hand(_raised), "return")))

_more_cards = _Rival(Compares(HandSize(ONE_OF_THEM), Limit(">", HandSize(THE_PLAYER))), "with more cards in hand")
one_off(
    "Oath of Scholars",
    "1032a1369c2a",
    _oath(_more_cards, steps(Discard(ANY_NUMBER, THE_PLAYER), DrawCards(3, THE_PLAYER))),
)
