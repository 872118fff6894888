"""614.1a: the event that a replacement effect waits for, as in "if you would draw a card"."""

from typing import Any, Final

from msgspec.structs import replace

from events.values import Bindings, Step, Zone
from server.cards.notation.objects.groups import Each, any_member
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import EACH_PLAYER, Remembered, any_one_of
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.english import indefinite, listed
from server.rules.actions.library import cards_drawn
from server.rules.actions.zone_changes import as_entered
from server.rules.core.context import Context
from server.rules.core.keys import built_alike
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import (
    BeginStep,
    BeginTurn,
    ByPlayer,
    Draw,
    Drawing,
    GainLife,
    LoseGame,
    LoseLife,
    Milling,
    Move,
    Proposal,
    PutCounters,
    Searching,
)
from server.rules.layers.copiable import as_it_would_enter

# What the event binds, for whatever happens instead. Its amount is `THAT_MUCH`.
ITS_OBJECT: Final = Remembered("replaced object")
ITS_PLAYER: Final = Remembered("replaced player", "that player")
ITS_SOURCE: Final = Remembered("replaced source", "that source")

_DEEDS: Final[dict[str, type[ByPlayer]]] = {
    "draw a card": Draw,
    "draw cards": Drawing,
    "gain life": GainLife,
    "lose life": LoseLife,
    "mill cards": Milling,
    "search a library": Searching,
    "lose the game": LoseGame,
    "begin a turn": BeginTurn,
}


class Would(Node, frozen=True):
    @property
    def watches(self) -> type[Proposal]:
        raise NotImplementedError

    def covers(self, ctx: Context, proposal: Any) -> bool:
        raise NotImplementedError

    def bindings(self, proposal: Any) -> Bindings:
        affected = (proposal.affected,)
        return {ITS_OBJECT.name: affected, ITS_PLAYER.name: affected, ThatMuch.name: getattr(proposal, "amount", 1)}

    def cancel(self, ctx: Context, proposal: Any) -> None:
        proposal.cancelled = True

    def one_event(self, words: Words) -> str:
        """As it follows "if"."""
        return self.describe(words)

    def context(self, ctx: Context, proposal: Proposal) -> Context:
        return ctx.with_values(ctx.values | self.bindings(proposal))


class Only(Would, frozen=True):
    """The `condition` knows what the event binds."""

    event: Would
    condition: Condition

    @property
    def watches(self) -> type[Proposal]:
        return self.event.watches

    def covers(self, ctx: Context, proposal: Proposal) -> bool:
        return self.event.covers(ctx, proposal) and self.condition.holds(self.context(ctx, proposal))

    def bindings(self, proposal: Proposal) -> Bindings:
        return self.event.bindings(proposal)

    def cancel(self, ctx: Context, proposal: Proposal) -> None:
        self.event.cancel(ctx, proposal)

    def describe(self, words: Words) -> str:
        event, condition = self.event.one_event(words), self.condition.describe(words)
        return f"{event} and {condition.replace('that much is', 'the amount is')}"


class PlayerWould(Would, frozen=True):
    """`deed` is one of `_DEEDS`."""

    who: Selector
    deed: str

    @property
    def watches(self) -> type[Proposal]:
        return _DEEDS[self.deed]

    def covers(self, ctx: Context, proposal: Any) -> bool:
        return proposal.seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} would {self.deed}"


class WouldBeginStep(PlayerWould, frozen=True):
    step: Step

    @property
    def watches(self) -> type[Proposal]:
        return BeginStep

    def covers(self, ctx: Context, proposal: BeginStep) -> bool:
        return proposal.step == self.step and super().covers(ctx, proposal)


class WouldBeginExtraTurn(PlayerWould, frozen=True):
    @property
    def watches(self) -> type[Proposal]:
        return BeginTurn

    def covers(self, ctx: Context, proposal: BeginTurn) -> bool:
        return proposal.extra and super().covers(ctx, proposal)


class PastTheDrawForTheTurn(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state, (seat,) = ctx.game.state, ITS_PLAYER.select(ctx)
        in_their_step = (state.active, state.step) == (seat, "draw")
        return not in_their_step or cards_drawn(ctx.game, seat, state.memory.this_turn.draw_step_id) > 0

    def describe(self, words: Words) -> str:
        return "it is not the first of that player's draw step"


class WouldMove(Would, frozen=True):
    """What fits as it is now, from any of `origins` or from anywhere, to the `destination` of `whose` or to any."""

    filter: Filter
    origins: tuple[Zone, ...] = ()
    destination: Zone | None = "graveyard"
    whose: Selector = EACH_PLAYER
    reason: str = ""

    @property
    def watches(self) -> type[Proposal]:
        return Move

    def covers(self, ctx: Context, proposal: Move) -> bool:
        each = proposal.subject
        if self.destination not in (None, proposal.destination) or (self.origins and each.zone not in self.origins):
            return False
        if self.destination == "battlefield" and (
            proposal.face_down in ("manifest", "cloak") or proposal.reason == "play"
        ):
            # 701.40a, 712.12: it is turned face down, or to the face that is played, before it moves.
            each = as_it_would_enter(ctx.game, proposal)
        return (
            self.reason in ("", proposal.reason)
            and each.owner in self.whose.select(ctx)
            and self.filter.matches(ctx, each)
        )

    def bindings(self, proposal: Move) -> Bindings:
        return {ITS_OBJECT.name: (proposal.subject.id,), ITS_PLAYER.name: (proposal.subject.owner,)}

    def describe(self, words: Words) -> str:
        subject, who = any_that_is(self.filter, words), any_one_of(self.whose, words)
        if self.reason:
            return f"{who} would {self.reason} {subject}"
        if self.destination is None:
            return f"{subject} would leave the battlefield"
        if self.destination == "battlefield":
            return f"{subject} would enter from {listed([indefinite(each) for each in self.origins], 'or')}"
        if self.origins and built_alike(self.whose, EACH_PLAYER):
            return f"{subject} would die"
        whose = {"you": "your", "a player": "a"}.get(who, f"{who}'s")
        return f"{subject} would be put into {whose} graveyard from {'the battlefield' if self.origins else 'anywhere'}"


def selects_once_entered(ctx: Context, selector: Selector, proposal: Move) -> bool:
    """614.12: whether it will be among them as it is on the battlefield."""
    trial, permanent = as_entered(ctx.game, proposal)
    source = trial.state.find(ctx.source.id) or ctx.source
    if selector.includes(Context(trial, source, ctx.controller, ctx.values), permanent):
        return True
    # 306.5b, 616.1f: a planeswalker's loyalty is yet to come, and may make it a creature.
    loyalty = 0 if "loyalty" in proposal.counters else trial.face(permanent).characteristics.loyalty
    if not loyalty:
        return False
    return selects_once_entered(ctx, selector, replace(proposal, counters={**proposal.counters, "loyalty": loyalty}))


class WouldEnter(Would, frozen=True):
    among: Each
    uncast: bool = False

    @property
    def watches(self) -> type[Proposal]:
        return Move

    def covers(self, ctx: Context, proposal: Move) -> bool:
        each = proposal.subject
        was_cast = each.zone == "stack" and each.casting is not None
        if proposal.destination != "battlefield" or (self.uncast and was_cast):
            return False
        return selects_once_entered(ctx, self.among, proposal)

    def describe(self, words: Words) -> str:
        return f"{any_member(self.among, words)} {'that was not cast ' * self.uncast}would enter"


class WouldGetCounters(Would, frozen=True):
    """Of one kind or of any. It may matter which player puts them, or that an effect does."""

    bearers: Selector
    counter: str = ""
    by: Selector | None = None
    by_effect: bool = False

    @property
    def watches(self) -> type[Proposal]:
        return PutCounters

    def covers(self, ctx: Context, proposal: PutCounters) -> bool:
        if self.counter not in ("", proposal.counter) or (self.by_effect and not proposal.by_effect):
            return False
        if self.by is not None and proposal.by not in self.by.select(ctx):
            return False
        if proposal.entering is None:
            return proposal.target in self.bearers.select(ctx)
        if self.bearers.is_source:
            return proposal.entering.subject is ctx.source
        return selects_once_entered(ctx, self.bearers, proposal.entering)

    def describe(self, words: Words) -> str:
        bearer, counters = any_member(self.bearers, words), f"{self.counter} counters".strip()
        by = "an effect" if self.by_effect else self.by and any_one_of(self.by, words)
        return f"{by} would put {counters} on {bearer}" if by else f"{bearer} would get {counters}"
