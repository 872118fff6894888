"""401.4, 401.7: putting cards at a place in a library, whether or not they are in it already."""

from typing import ClassVar, Final

from events.state import GameObject
from events.values import Option
from server.cards.notation.objects.groups import owners_zone, taken
from server.cards.notation.objects.references import MOVED, You
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.words.english import ORDINALS, counted, does, listed
from server.rules.actions.library import arrange, choose_order, top_cards
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

BOTTOM: Final = -1


def _place(depth: int) -> str:
    return "on the bottom" if depth == BOTTOM else f"{ORDINALS[depth]} from the top" if depth else "on top"


class PutInLibrary(Effect, frozen=True):
    """`depths` are the places that `actor` chooses from, each as the number of cards above it, or `BOTTOM`.

    `order` is "in any order", which `actor` chooses, or "in a random order". With none, the owner chooses (401.4).
    """

    subject: Selector
    depths: tuple[int, ...]
    actor: Selector
    order: str = ""

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.objects(self.subject))

    def run(self, ctx: Context) -> Play[None]:
        game, cards, actors = ctx.game, ctx.objects(self.subject), ctx.known_players(self.actor)
        if not cards or not actors:
            return
        ask: Ask[int] = Ask(game, actors[0], "modes", ctx.source, "a place in the library")
        for number, depth in enumerate(self.depths, 1):
            ask.add(Option(f"mode{number}", "mode", value=number, text=sentence(f"put it {_place(depth)}")), depth)
        ask.outlives = lambda: any(map(game.exists, cards))
        depth = yield from ask.one()
        moves = [Move(card, "library", "put", bottom=depth == BOTTOM, depth=max(depth, 0)) for card in cards]
        inside = [card for card in cards if card.zone == "library"]
        MOVED.bind(ctx, arrived := (yield from move(game, moves)))
        # They are ordered only now, since the order of the moves is public.
        for owner in game.apnap():
            theirs = [c for c in inside + arrived if c.owner == owner and c.zone == "library" and game.exists(c)]
            if len(theirs) > 1 or any(card in inside for card in theirs):
                ordered = yield from self._order(ctx, actors[0] if self.order or inside else owner, theirs, depth)
                if depth == BOTTOM:
                    arrange(game, owner, bottom=ordered)
                else:
                    others = [card for card in top_cards(game, owner, depth + len(ordered)) if card not in ordered]
                    arrange(game, owner, others[:depth] + ordered)

    def _order(self, ctx: Context, seat: int, cards: list[GameObject], depth: int) -> Play[list[GameObject]]:
        if self.order == "in a random order":
            return ctx.game.in_zone(ctx.game.at_random([card.id for card in cards]))
        return (yield from choose_order(ctx.game, seat, cards, "bottom" if depth == BOTTOM else "top", ctx.source))

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        from_graveyard = isinstance(target, Targeted) and target.objects and target.objects.zone == "graveyard"
        return "help" if from_graveyard and self.depths == (0,) else "harm", None

    def describe(self, words: Words) -> str:
        subject, library = taken(self.subject, words), owners_zone(self.subject, "library", words)
        if self.depths in ((0,), (BOTTOM,)):
            text = f"put {subject} {_place(self.depths[0])} of {library}"
        else:
            text = f"put {subject} into {library} {listed([_place(depth) for depth in self.depths], 'or')}"
        if len(self.depths) > 1 and not isinstance(self.actor, You):
            return f"{text}, as {does(self.actor, 'choose', words)}"
        return f"{text} {self.order}".rstrip()


class PutBeneath(Effect, frozen=True):
    """401.7: with too few cards above it, it is on the bottom."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    count: Number

    def run(self, ctx: Context) -> Play[None]:
        moves = [Move(each, "library", "put", depth=ctx.count(self.count)) for each in ctx.objects(self.subject)]
        MOVED.bind(ctx, (yield from move(ctx.game, moves)))

    def describe(self, words: Words) -> str:
        subject, library = taken(self.subject, words), owners_zone(self.subject, "library", words)
        return f"put {subject} into {library} just beneath the top {counted(self.count, 'card', words)}"
