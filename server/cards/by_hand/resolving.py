"""As a card that is played by hand resolves or enters, its controller takes actions until they are done."""

from collections.abc import Callable, Sequence
from typing import Final

from events import vocabulary as ev
from events.changes import Change
from events.state import GameObject
from events.values import HIDDEN_ZONES, Option
from server.cards.by_hand.actions import carry_out, shows_hidden_cards
from server.cards.by_hand.asking import AskChange, approved, consented
from server.rules.actions.library import reveal
from server.rules.by_hand import plain_changes
from server.rules.by_hand.checking import checked
from server.rules.by_hand.kinds import ACTIONS, ENTER, Shape, refuse
from server.rules.core.context import Context
from server.rules.core.model.copying import EntersAs
from server.rules.core.model.parts import Effect, Target
from server.rules.core.model.words import Words
from server.rules.core.player_control import decider
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.core.refusal import Refused
from server.rules.effects.triggers import settle
from server.rules.layers.copiable import as_it_would_enter, copiable_values

DONE: Final = Option("done", "done")
MOST_ACTIONS: Final = 100
MOST_REFUSALS: Final = 3
# Other objects may be moving at the same time, so nothing can be done that would move one.
_WHILE_MOVING: Final = ENTER | {kind: ACTIONS[kind] for kind in ("lose_life", "reveal")}


class AnyTargets(Target, frozen=True):
    """Which and how many the text allows is for the players to say. Hexproof and the like are enforced."""

    def candidates(self, ctx: Context) -> Sequence[int]:
        state = ctx.game.state
        graveyards = (each for player in state.players for each in player.graveyard)
        return [*ctx.game.apnap(), *state.battlefield, *state.stack, *graveyards, *state.exile]

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, len(self.candidates(ctx))

    def describe(self, words: Words) -> str:
        return "the targets that its text calls for"


class CarriedOutByHand(Effect, frozen=True):
    targets: AnyTargets | None = None

    def run(self, ctx: Context) -> Play[None]:
        return _Resolution(ctx, ctx.source, ACTIONS).run()

    def describe(self, words: Words) -> str:
        return "carry it out by hand"


def carried_out(text: str) -> CarriedOutByHand:
    return CarriedOutByHand(AnyTargets() if "target" in text.lower() else None)


class EntersByHand(EntersAs, frozen=True):
    def shape(self, ctx: Context, proposal: Move) -> Play[Callable[[], None] | None]:
        game, subject = ctx.game, proposal.subject
        if subject.zone in HIDDEN_ZONES:
            reveal(game, [subject])
        entering = as_it_would_enter(game, proposal)
        game.describe(entering.definition)
        shapes = ENTER | ACTIONS if proposal.reason == "resolve" else _WHILE_MOVING
        yield from _Resolution(ctx, entering, shapes, proposal).run()
        proposal.cancelled |= proposal.went_with_a_player(game.state)
        return None

    def describe(self, words: Words) -> str:
        return ""


class _Resolution:
    def __init__(self, ctx: Context, card: GameObject, shapes: dict[str, Shape], entering: Move | None = None) -> None:
        self._ctx, self._card, self._shapes, self._entering = ctx, card, shapes, entering
        self._refusals = 0

    def run(self) -> Play[None]:
        ctx, game, name = self._ctx, self._ctx.game, self._card.traits.name
        actor = None
        for _ in range(MOST_ACTIONS):
            ask = AskChange(game, ctx.controller, "by_hand", self._card, " ".join(self._shapes))
            ask.add(DONE, None)
            if (change := (yield from ask.change(self._checked))) is None:
                break
            change, person = self._checked(change), decider(game, ctx.controller)
            if shows_hidden_cards(game, change) and not (yield from self._is_allowed(person, change)):
                continue
            actor = person
            game.emit(ev.ActedByHand(actor, name, change, ctx.public_source, cause=game.cause))
            if change.kind == "enter":
                self._enter(change)
            else:
                yield from carry_out(ctx, change)
            settle(game)
        if actor is not None:
            yield from approved(game, actor, name)

    def _checked(self, change: Change) -> Change:
        game = self._ctx.game
        change = checked(game, change, self._shapes, self._ctx.controller)
        if self._refusals >= MOST_REFUSALS and shows_hidden_cards(game, change):
            refuse(f"Your opponents have refused {MOST_REFUSALS} times, so you cannot ask again for this card.")
        if self._entering is not None and self._entering.subject.id in change.objects and change.kind != "copy":
            refuse("It has not entered yet. Say how it does with enter.")
        if change.kind == "enter":
            if bool(change.counter) != (change.amount is not None):
                refuse("Counters need both their name and their amount.")
            if (change.power is None) != (change.toughness is None):
                refuse("A size needs both power and toughness.")
            if change.target is not None and change.target not in game.state.battlefield:
                refuse("The target is the permanent that it enters as a copy of.")
            if change == Change("enter"):
                refuse("Say how it enters: tapped, with counters, with a size, or as a copy of a target.")
        return change

    def _is_allowed(self, person: int, change: Change) -> Play[bool]:
        game = self._ctx.game
        if not (yield from consented(game, person, self._card.traits.name, change)):
            self._refusals += 1
            return False
        try:
            # A player may have left meanwhile.
            self._checked(change)
        except Refused:
            return False
        return not game.has_left(self._ctx.controller)

    def _enter(self, change: Change) -> None:
        game, move = self._ctx.game, self._entering
        assert move is not None
        move.tapped |= change.tapped
        if change.amount is not None:
            move.counters[change.counter] = change.amount
        if change.target is not None:
            move.layers = (*move.layers, copiable_values(game, game.state.objects[change.target]))
        if change.power is not None:
            size = Change("modify", power=change.power, toughness=change.toughness, base=True)
            move.afterwards.append(lambda new: plain_changes.start(Context(game, new, new.controller), size, (new.id,)))
