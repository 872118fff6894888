"""701.44 and 701.50: a permanent explores or connives."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.filters import LAND
from server.cards.notation.replacements.discarding_to_library import discard_by_effect
from server.cards.notation.words.english import does, figure
from server.rules.actions.counters import put_counters
from server.rules.actions.keyword_actions import note_action, note_if_watched, propose_action
from server.rules.actions.library import choose_discards, draw, reveal, top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_may, ask_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, unless_outdated
from server.rules.effects.triggers import settle


class _OneAtATime(Effect, frozen=True):
    """One that has left the battlefield still does it, by its last known information."""

    intent: ClassVar[Intent] = "help"
    action: ClassVar[str]
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        game, waiting = ctx.game, ctx.known(self.subject)
        for seat in game.apnap():
            theirs = [each for each in waiting if each.controller == seat]
            while theirs and not game.has_left(seat):
                ask = ask_objects(game, seat, self.action, theirs, ctx.source)
                if (permanent := (yield from unless_outdated(game, ask.one()))) is None:
                    continue
                theirs.remove(permanent)
                if not (yield from propose_action(game, seat, self.action, permanent=permanent)):
                    continue
                yield from self.perform(ctx, seat, permanent)
                note_action(game, seat, self.action, permanent.id)
                settle(game)

    def perform(self, ctx: Context, seat: int, permanent: GameObject) -> Play[None]:
        raise NotImplementedError

    def describe(self, words: Words) -> str:
        return does(self.subject, self.action, words)


def _grow(ctx: Context, permanent: GameObject, count: int) -> Play[None]:
    if ctx.game.exists(permanent):
        yield from put_counters(ctx, permanent.id, "+1/+1", count)


class Explore(_OneAtATime, frozen=True):
    action: ClassVar[str] = "explore"

    def perform(self, ctx: Context, seat: int, permanent: GameObject) -> Play[None]:
        game = ctx.game
        reveal(game, cards := top_cards(game, seat, 1))
        for card in cards:
            note_if_watched(game, seat, f"explore a {'' if LAND.matches(ctx, card) else 'non'}land card", permanent.id)
        if cards and LAND.matches(ctx, cards[0]):
            yield from move_all(game, cards, "hand", "put")
            return
        yield from _grow(ctx, permanent, 1)
        if cards and (yield from ask_may(game, seat, ctx.source, f"put {cards[0].card} into your graveyard")):
            yield from move_all(game, cards, "graveyard", "put")


class Connive(_OneAtATime, frozen=True):
    action: ClassVar[str] = "connive"
    count: Number = 1

    def perform(self, ctx: Context, seat: int, permanent: GameObject) -> Play[None]:
        game, count = ctx.game, ctx.count(self.count)
        yield from draw(game, seat, count)
        discarded = yield from discard_by_effect(ctx, (yield from choose_discards(game, seat, count, ctx.source)))
        known = (card for card in map(game.state.find, discarded) if card is not None)
        yield from _grow(ctx, permanent, sum(not LAND.matches(ctx, card) for card in known))

    def describe(self, words: Words) -> str:
        return does(self.subject, "connive", words) + ("" if self.count == 1 else f" {figure(self.count, words)}")
