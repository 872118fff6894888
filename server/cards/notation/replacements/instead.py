"""614.1a: what a replacement effect does about its event: another action, another zone or another amount."""

import re
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import HIDDEN_ZONES, Bindings, Zone
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import EXILED_WITH, Put
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.replacements.would import (
    ITS_OBJECT,
    ITS_PLAYER,
    ITS_SOURCE,
    Would,
    WouldEnter,
    WouldGetCounters,
)
from server.cards.notation.values.amounts import Tally, ThatMuch
from server.cards.notation.words.english import figure
from server.rules.actions.damage import prevent
from server.rules.actions.library import reveal, shuffle
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Number
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import (
    Acting,
    Damage,
    Drawing,
    GainLife,
    LoseLife,
    Milling,
    Move,
    Proposal,
    PutCounters,
    Sequel,
)
from server.rules.core.questions import Play
from server.rules.effects.replacement import OwnDeparture, Prohibition, instance, tell_applied

PREVENTED: Final = Tally("damage prevented")
_PER_EVENT: Final = (ITS_OBJECT.name, ITS_PLAYER.name, ITS_SOURCE.name)


class Waiting(Replacement, frozen=True):
    event: Would

    @property
    def watches(self) -> type:
        return self.event.watches

    @property
    def is_about_itself(self) -> bool:
        return isinstance(self.event, WouldGetCounters) and self.event.bearers.is_source

    def applies(self, ctx: Context, proposal: Proposal) -> bool:
        return self.event.covers(ctx, proposal)


class Cant(Waiting, Prohibition, frozen=True):
    """614.17."""

    def amend(self, ctx: Context, proposal: Proposal) -> None:
        tell_applied(ctx, proposal, forbade=True)
        proposal.cancelled = True

    def describe(self, words: Words) -> str:
        return sentence(self.event.one_event(words).replace(" would ", " can't ", 1))


class Resize(Waiting, frozen=True):
    """The event's amount, which is `THAT_MUCH`, becomes `amount`."""

    amount: Number

    def amend(
        self, ctx: Context, proposal: Acting | Damage | Drawing | GainLife | LoseLife | Milling | PutCounters
    ) -> None:
        if not isinstance(proposal, Damage | GainLife):
            tell_applied(ctx, proposal)
        # Whatever it comes to is held to its own limit as it happens.
        amount = self.amount if isinstance(self.amount, int) else self.amount.value(self.event.context(ctx, proposal))
        proposal.amount = max(0, amount)
        proposal.cancelled = proposal.amount == 0

    def describe(self, words: Words) -> str:
        event, amount = self.event.one_event(words), figure(self.amount, words).replace("plus -", "minus ")
        return sentence(f"if {event}, the amount is {amount} instead")


class Reroute(Node, frozen=True):
    """Where a move leads instead. What it becomes there is bound as `name`. `linked` is as in `Put`."""

    zone: Zone
    counter: str = ""
    counters: Number = 0
    depth: int = 0
    shuffles: bool = False
    reveals: bool = False
    name: str = ""
    linked: bool = False

    def steer(self, ctx: Context, move: Move, values: Bindings) -> None:
        game = ctx.game

        def arrived(card: GameObject) -> None:
            values[self.name] = (card.id,)
            if self.shuffles and card.zone == "library":
                shuffle(game, card.owner)
            if self.linked and card.zone == "exile":
                EXILED_WITH.set(game, card.id, (ctx.source.id,))

        if self.reveals and move.subject.zone in HIDDEN_ZONES:
            reveal(game, [move.subject])
        move.destination, move.marks, move.face_down, move.seen_by = self.zone, {}, "", ()
        move.counters = {self.counter: ctx.count(self.counters)} if self.counter else {}
        move.bottom, move.depth = self.shuffles or self.depth == BOTTOM, max(0, self.depth)
        move.afterwards = [*move.afterwards, arrived]
        # A token would cease to exist there.
        move.cancelled = move.subject.id == PROPOSED

    def describe(self, words: Words) -> str:
        if self.shuffles:
            return f"{'reveal it and ' * self.reveals}shuffle it into its owner's library"
        if self.zone == "library":
            return PutInLibrary(ITS_OBJECT, (self.depth,), YOU).describe(words)
        return Put(ITS_OBJECT, self.zone, counter=self.counter, counters=self.counters).describe(words)


def then_do(
    ability: Replacement, effect: Effect | None, ctx: Context, values: Bindings, *, once: bool = False
) -> Sequel:
    """It happens once for an event, or for each object or player of it that the effect is about.

    With `once` it ends the lasting effect, unless that was to prevent damage and could not (615.12).
    """
    game, ongoing = ctx.game, ctx.ongoing
    nodes = [] if effect is None else list(effect.walk(stop_at=Ability))
    about = {each.name for each in nodes if isinstance(each, Remembered)}
    if not any(isinstance(each, ThatMuch | Tally) for each in nodes):
        about.add(ITS_OBJECT.name)
        about.update([ITS_SOURCE.name] if any(getattr(each, "by", None) for each in ability.children()) else ())

    def run(values: Bindings) -> Play[None]:
        if once and ongoing is not None and ongoing.id in game.state.effects and values.get(PREVENTED.name, 1):
            game.emit(ev.EffectEnded(ongoing.id))
        if effect is not None and not game.has_left(ctx.controller):
            yield from effect.run(ctx.with_values(ctx.values | values))

    return Sequel((instance(ability, ctx), *(values.get(name) for name in _PER_EVENT if name in about)), values, run)


class Instead(Waiting, frozen=True):
    """The event does not happen, or its object goes `elsewhere`, or its damage is prevented. Then `effect` does.

    Its controller chooses whether one that is `optional` applies. A lasting one may apply only `once`.
    """

    effect: Effect | None = None
    elsewhere: Reroute | None = None
    prevents: bool = False
    optional: bool = False
    once: bool = False

    @property
    def commutes(self) -> bool:
        # How it would have entered makes no difference to what does not.
        return isinstance(self.event, WouldEnter) and self.effect is None and not self.optional

    def applies(self, ctx: Context, proposal: Proposal) -> bool:
        elsewhere = self.elsewhere
        if elsewhere and isinstance(proposal, Move) and proposal.destination == elsewhere.zone == "exile":
            return False
        return self.event.covers(ctx, proposal)

    def replace(self, ctx: Context, proposal: Proposal) -> Play[None]:
        if self.optional and not (yield from self._is_wanted(self.event.context(ctx, proposal), proposal.doing)):
            proposal.replaced_by, proposal.applied = proposal.replaced_by[:-1], proposal.applied[:-1]
            return
        values = self.event.bindings(proposal)
        if self.elsewhere is not None and isinstance(proposal, Move):
            self.elsewhere.steer(ctx, proposal, values)
        elif self.prevents and isinstance(proposal, Damage):
            values[PREVENTED.name] = prevent(ctx.game, proposal, proposal.amount)
        else:
            tell_applied(ctx, proposal)
            self.event.cancel(ctx, proposal)
        if self.effect is not None or self.once:
            proposal.sequels += (then_do(self, self.effect, ctx, values, once=self.once),)

    def _is_wanted(self, ctx: Context, doing: str) -> Play[bool]:
        effect, outcome = self.effect, self._outcome(ctx.words()).removeprefix("you ")
        text = f"{outcome} instead of {doing}" if outcome else f"skip {doing}"
        return ask_may(
            ctx.game, ctx.controller, ctx.source, text, possible=not effect or effect.possible(ctx) is not False
        )

    def _outcome(self, words: Words) -> str:
        parts = [self.elsewhere.describe(words)] if self.elsewhere else ["prevent that damage"] * self.prevents
        return " and ".join([*parts, *([clause(self.effect, words)] if self.effect else ())])

    def describe(self, words: Words) -> str:
        event = f"{'the next time' if self.once else 'if'} {self.event.one_event(words)}"
        outcome = self._outcome(words)
        if self.optional:
            outcome = f"you may instead {outcome.removeprefix('you ')}" if outcome else "you may skip that"
        elif not self.prevents:
            is_long = re.search('[,."]', outcome)
            outcome = f"instead {outcome}" if is_long else f"{outcome} instead" if outcome else "that doesn't happen"
        return sentence(f"{event}, {outcome}")


class ThisInstead(OwnDeparture, Instead, frozen=True):
    """For its own card, wherever that is."""


def exile_instead(event: Would) -> Instead:
    return Instead(event, elsewhere=Reroute("exile"))
