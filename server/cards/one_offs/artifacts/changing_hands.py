"""Artifacts that go to an opponent."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.effects.control import GainControl
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.objects.references import SELF, THE_AFFECTED, THE_PLAYER
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


class UnblockedAttackOnYou(Trigger, frozen=True):
    """Binds the attacking player as `THE_PLAYER`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.BlockersDeclared,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.BlockersDeclared)
        state = ctx.game.state
        on_you = {each.attacker for each in state.combat.attacks.values() if each.target == ctx.controller}
        if event.seat == ctx.controller and on_you.difference(state.combat.blocked):
            yield {THE_PLAYER.name: (state.active,)}

    def describe(self, words: Words) -> str:
        return "whenever any of an opponent's creatures that attack you go unblocked"


_taking = GainControl(SELF, Continuous(THE_AFFECTED, (UnderYourControl(),)), "", THE_PLAYER)
one_off("Coveted Jewel", "31957cf2f4da", when(UnblockedAttackOnYou(), DrawCards(3, THE_PLAYER), _taking, Untap(SELF)))
