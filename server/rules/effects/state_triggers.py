"""603.8: abilities that trigger on a state of the game, and the static abilities that act on one without the stack."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from events.state import GameObject
from events.values import Bindings, Ongoing
from events.vocabulary import Event
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Condition, Trigger
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


class AnyTime(RuleEffect, frozen=True):
    """It acts at once, even during a resolution, and before triggers are looked for, as ascend does (702.131b)."""

    def enforce(self, ctx: Context) -> None:
        raise NotImplementedError


class StateBasedRule(RuleEffect, frozen=True):
    """704.5: a state-based action that only an object with this ability can call for."""

    def perform(self, ctx: Context) -> bool:
        """Tells whether there was anything to do."""
        raise NotImplementedError


class StateBasedMove(RuleEffect, frozen=True):
    """704.6: a state-based action by which a card's owner may move it."""

    def is_due(self, ctx: Context) -> bool:
        raise NotImplementedError

    def choose(self, ctx: Context) -> Play[Move | None]:
        raise NotImplementedError


def pending_abilities(game: Game) -> Iterator[tuple[int | None, int, Ability | None]]:
    """The source, controller and ability of all that has triggered or been activated, and is yet to leave the stack."""
    pending: list[Ongoing | GameObject] = [*game.state.triggered.values(), *game.in_zone(game.state.stack)]
    for each in pending:
        if each.link is not None and each.link.ability:
            yield each.source, each.controller, game.catalogue.ability(each.link.ability)


class WhenItIsSo(Trigger, frozen=True):
    """It is asked once after every action, under the heading of events as such."""

    watches: ClassVar[tuple[type[Event], ...]] = (Event,)
    condition: Condition

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if not self.condition.holds(ctx):
            return ()
        own = (ability for source, _, ability in pending_abilities(ctx.game) if source == ctx.source.id)
        return () if any(getattr(ability, "trigger", None) is self for ability in own) else [{}]

    def describe(self, words: Words) -> str:
        return f"when {self.condition.describe(words)}"
